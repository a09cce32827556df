cmake_minimum_required(VERSION 3.22)
project(chase LANGUAGES CXX)

find_package(ledgehound 0.1 REQUIRED)

add_executable(chase chase.cpp)
target_link_libraries(chase PRIVATE ledgehound::ai)
target_compile_definitions(chase PRIVATE ARCHETYPES="${ledgehound_ARCHETYPES}")
