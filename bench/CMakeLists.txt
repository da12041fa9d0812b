find_package(benchmark REQUIRED)

add_executable(gwimun_bench endless_bench.cpp feel_bench.cpp field_bench.cpp frame_bench.cpp
    station_bench.cpp station_frame_bench.cpp)
target_link_libraries(gwimun_bench PRIVATE gwimun_tools gwimun_view gwimun_platform benchmark::benchmark_main)
set_target_properties(gwimun_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gwimun_warnings(gwimun_bench)

# Apart, so that only this links the libraries that the crowd is measured against.
find_library(GWIMUN_BOX2D box2d REQUIRED)
find_library(GWIMUN_CHIPMUNK chipmunk REQUIRED)
find_library(GWIMUN_DETOUR_CROWD DetourCrowd REQUIRED)
add_executable(gwimun_crowd_bench crowd_bench.cpp)
target_include_directories(gwimun_crowd_bench SYSTEM PRIVATE ${GWIMUN_RECAST_HEADERS})
target_link_libraries(gwimun_crowd_bench PRIVATE gwimun_tools benchmark::benchmark_main
    ${GWIMUN_BOX2D} ${GWIMUN_CHIPMUNK} ${GWIMUN_DETOUR_CROWD} ${GWIMUN_DETOUR})
set_target_properties(gwimun_crowd_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gwimun_warnings(gwimun_crowd_bench)
