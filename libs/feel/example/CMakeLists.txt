# A project of its own. It uses the installed package, or with -DFEEL_GIT_URL=... fetches the library.
cmake_minimum_required(VERSION 3.23)
project(feel_example LANGUAGES CXX)

add_executable(feel_example main.cpp)
add_executable(feel_tuning tuning.cpp)
add_executable(feel_plot plot.cpp)

if(FEEL_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(feel GIT_REPOSITORY ${FEEL_GIT_URL} GIT_TAG main SOURCE_SUBDIR libs/feel)
    FetchContent_MakeAvailable(feel)
    target_link_libraries(feel_example PRIVATE feel::feel)
else()
    find_package(feel REQUIRED)
    target_link_libraries(feel_example PRIVATE feel::feel)
endif()
target_link_libraries(feel_tuning PRIVATE feel::feel)
target_link_libraries(feel_plot PRIVATE feel::feel)
