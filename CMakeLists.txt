cmake_minimum_required(VERSION 3.25)
project(gwimun VERSION 0.1.0 DESCRIPTION "A Korean folk-horror survival game" LANGUAGES CXX)

option(GWIMUN_SIM_ONLY "Build only gwimun-sim, which needs no window, sound or font" OFF)
option(GWIMUN_TESTS "Build the tests and benchmarks" OFF)
option(GWIMUN_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# A fused multiply-add rounds differently, which would make a run depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
include(cmake/layers.cmake)

if(GWIMUN_TESTS)
    enable_testing()
    set(FEEL_BUILD_TESTS ON)
endif()
add_subdirectory(libs/feel)
add_subdirectory(src)
if(GWIMUN_TESTS)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
