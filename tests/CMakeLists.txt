find_package(GTest REQUIRED)
find_package(SDL2 REQUIRED)
include(GoogleTest)

# Each folder of tests is one executable, named after it.
function(gwimun_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    # Tests run in the checkout's root, so that no path of it is in a compile command and clones share their caches.
    target_compile_definitions(${folder}_tests PRIVATE GWIMUN_SOURCE_DIR=".")
    target_compile_options(${folder}_tests PRIVATE -O0)
    gwimun_warnings(${folder}_tests)
    gtest_discover_tests(${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

gwimun_tests(audio gwimun_audio)
gwimun_tests(bots gwimun_tools)
gwimun_tests(drawing gwimun_view gwimun_platform)
gwimun_tests(rules gwimun_tools)
gwimun_tests(view gwimun_view gwimun_bots)
gwimun_tests(app gwimun_app SDL2::SDL2)
target_sources(app_tests PRIVATE support/process.cpp support/rig.cpp)
add_dependencies(app_tests gwimun)

add_test(NAME Determinism.WindowsGivesTheSameHashes COMMAND ${PROJECT_SOURCE_DIR}/scripts/cross-check $<TARGET_FILE:gwimun>)
