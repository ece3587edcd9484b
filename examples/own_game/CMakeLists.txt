cmake_minimum_required(VERSION 3.22)
project(own_game LANGUAGES CXX)

find_package(nimber REQUIRED)
add_executable(own_game own_game.cpp)
target_link_libraries(own_game PRIVATE nimber::nimber)
