find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
compile_by_folder(benchmarks)
target_include_directories(benchmarks PRIVATE ..)
target_compile_definitions(benchmarks PRIVATE LEDGEHOUND_RUNS="${PROJECT_SOURCE_DIR}/tests/runs")
target_link_libraries(benchmarks PRIVATE view box2d::box2d benchmark::benchmark)
