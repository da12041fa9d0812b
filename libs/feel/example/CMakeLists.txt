cmake_minimum_required(VERSION 3.23)
project(feel_example LANGUAGES CXX)

find_package(feel REQUIRED)
add_executable(feel_example main.cpp)
target_link_libraries(feel_example PRIVATE feel::feel)
