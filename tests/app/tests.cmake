find_package(SDL2 REQUIRED)

gwimun_tests(app gwimun_app SDL2::SDL2)
target_sources(app_tests PRIVATE support/process.cpp support/rig.cpp)
add_dependencies(app_tests gwimun)
