find_package(benchmark REQUIRED)

add_executable(gwimun_bench field_bench.cpp)
target_link_libraries(gwimun_bench PRIVATE gwimun_tools benchmark::benchmark_main)
set_target_properties(gwimun_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gwimun_warnings(gwimun_bench)
