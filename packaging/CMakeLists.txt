# cmake --install, and a .deb through cpack.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nimber)
install(TARGETS nimber)
install(TARGETS nimber_library EXPORT nimber INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/nimber TYPE INCLUDE)
install(EXPORT nimber NAMESPACE nimber:: FILE nimber-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(nimber-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES nimber-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/nimber-config-version.cmake
        DESTINATION ${package_dir})

install(FILES nimber.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash RENAME nimber
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion.zsh RENAME _nimber DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nimber project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Combinatorial game theory engine")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libedit2)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
include(CPack)
