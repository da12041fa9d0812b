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
    gwimun_precompile(${folder}_tests audio_tests <gmock/gmock.h> <gtest/gtest.h>)
    gtest_discover_tests(${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

gwimun_tests(audio gwimun_audio)
gwimun_tests(balance gwimun_balance)
target_sources(balance_tests PRIVATE support/process.cpp)
add_dependencies(balance_tests gwimun)
gwimun_tests(bots gwimun_tools)
target_sources(bots_tests PRIVATE rules/arena.cpp)
gwimun_tests(drawing gwimun_view gwimun_platform)
target_sources(drawing_tests PRIVATE station/precinct.cpp)
gwimun_tests(replay gwimun_replay)
# scripts/fuzz builds this with clang. It is a target so that the lint knows how to compile it.
add_library(replay_fuzz OBJECT EXCLUDE_FROM_ALL fuzz/replay_fuzz.cpp)
target_link_libraries(replay_fuzz PRIVATE gwimun_core)
gwimun_warnings(replay_fuzz)
# So is this, which only the builds without Recast use.
add_library(without_recast OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/baking/without_recast.cpp)
target_link_libraries(without_recast PRIVATE gwimun_content)
gwimun_warnings(without_recast)
gwimun_tests(rules gwimun_tools)
find_library(GWIMUN_DETOUR Detour REQUIRED)
gwimun_tests(station gwimun_tools gwimun_baking ${GWIMUN_DETOUR})
target_include_directories(station_tests SYSTEM PRIVATE ${GWIMUN_RECAST_HEADERS})
foreach(mode rules station)
    target_sources(${mode}_tests PRIVATE
        support/duel.cpp support/duels_test.cpp support/extremes.cpp support/tactics_test.cpp)
endforeach()
gwimun_tests(view gwimun_view gwimun_bots)
target_sources(view_tests PRIVATE station/precinct.cpp)
gwimun_tests(app gwimun_app SDL2::SDL2)
target_sources(app_tests PRIVATE support/process.cpp support/rig.cpp)
add_dependencies(app_tests gwimun)
gwimun_tests(tuning gwimun_app)
target_sources(tuning_tests PRIVATE support/process.cpp)
add_dependencies(tuning_tests gwimun)

add_test(NAME Determinism.WindowsGivesTheSameHashes COMMAND ${PROJECT_SOURCE_DIR}/scripts/cross-check $<TARGET_FILE:gwimun>)
set_tests_properties(Determinism.WindowsGivesTheSameHashes PROPERTIES TIMEOUT 2400) # It builds for Windows first.

set(check_specification -P ${PROJECT_SOURCE_DIR}/cmake/check_specification.cmake)
add_test(NAME Specification.NamesOnlyTestsThatExist
    COMMAND ${CMAKE_COMMAND} -DSPECIFICATION=${PROJECT_SOURCE_DIR}/docs/test-specification.md ${check_specification})
add_test(NAME Specification.AMissingTestIsNamed
    COMMAND ${CMAKE_COMMAND} -DSPECIFICATION=${CMAKE_CURRENT_SOURCE_DIR}/support/stale-specification.md ${check_specification})
set_tests_properties(Specification.AMissingTestIsNamed PROPERTIES
    PASS_REGULAR_EXPRESSION "no test Random.IsSplitMix\n.*neither a test nor a note")
