find_package(benchmark REQUIRED)

add_executable(gwimun_bench endless_bench.cpp feel_bench.cpp field_bench.cpp frame_bench.cpp
    station_bench.cpp station_frame_bench.cpp)
target_link_libraries(gwimun_bench PRIVATE gwimun_tools gwimun_view gwimun_platform benchmark::benchmark_main)
set_target_properties(gwimun_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gwimun_warnings(gwimun_bench)
