cmake_minimum_required(VERSION 3.23)
project(feel VERSION 0.2.0 DESCRIPTION "Game-feel effects that are the same at every frame rate" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(FEEL_BUILD_TESTS "Build feel_tests, which needs GoogleTest" OFF)
option(FEEL_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})

add_library(feel STATIC
    src/camera.cpp
    src/doctor.cpp
    src/genre.cpp
    src/input_buffer.cpp
    src/jumping.cpp
    src/launch.cpp
    src/motion.cpp
    src/narration.cpp
    src/parameters.cpp
    src/particles.cpp
    src/recorder.cpp
    src/rhythm.cpp
    src/settings.cpp
    src/sound.cpp
    src/sprite.cpp
    src/time_scale.cpp
    src/touch.cpp
    src/tween.cpp)
add_library(feel::feel ALIAS feel)
target_include_directories(feel PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(feel PUBLIC cxx_std_20)
set_target_properties(feel PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Public, because the per-tick forms are inline and a fused multiply-add would change their bits.
target_compile_options(feel PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
if(COMMAND gwimun_warnings)
    gwimun_warnings(feel)
endif()

if(FEEL_INSTALL)
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/feel)
    write_basic_package_version_file(feel-config-version.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS feel EXPORT feel INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY include/feel TYPE INCLUDE)
    install(EXPORT feel FILE feel-config.cmake NAMESPACE feel:: DESTINATION ${package_dir})
    install(FILES ${PROJECT_BINARY_DIR}/feel-config-version.cmake DESTINATION ${package_dir})
endif()

if(FEEL_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
