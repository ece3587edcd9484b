find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(nimber_tests ${test_sources})
target_include_directories(nimber_tests PRIVATE . ../src)
# The tests' own code is not worth optimising; compiling it is most of a test run.
target_compile_options(nimber_tests PRIVATE -Og)
target_link_libraries(nimber_tests PRIVATE nimber_library Boost::headers GTest::gtest_main)
gtest_discover_tests(nimber_tests DISCOVERY_TIMEOUT 60)
