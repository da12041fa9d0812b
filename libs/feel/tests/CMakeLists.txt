find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(feel_tests allocation_test.cpp doctor_test.cpp effects_test.cpp golden_test.cpp property_test.cpp
    readme_test.cpp rules_test.cpp settings_test.cpp)
target_link_libraries(feel_tests PRIVATE feel::feel GTest::gtest_main)
# The time goes to compiling the assertions, not to running them.
target_compile_options(feel_tests PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-O0>)
# Read from the working directory, so that no path of this checkout ends up in the compile command.
gtest_discover_tests(feel_tests WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)

# Compiled here so that the examples cannot fall behind the headers.
add_library(feel_example_object OBJECT ../example/main.cpp ../example/plot.cpp ../example/tuning.cpp)
target_link_libraries(feel_example_object PRIVATE feel::feel)

if(COMMAND gwimun_warnings)
    gwimun_warnings(feel_tests)
    gwimun_warnings(feel_example_object)
endif()
