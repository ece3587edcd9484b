file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp)
add_executable(nimber_bench ${benchmark_sources})
unite_by_folder(nimber_bench)
target_include_directories(nimber_bench PRIVATE ../src)
target_compile_definitions(nimber_bench PRIVATE BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(nimber_bench PRIVATE nimber_library Boost::headers)

add_executable(empty_program empty/empty.cpp)
add_dependencies(nimber_bench nimber empty_program)
target_compile_definitions(nimber_bench PRIVATE NIMBER_PROGRAM="$<TARGET_FILE:nimber>"
                                                EMPTY_PROGRAM="$<TARGET_FILE:empty_program>")
