# Each test installs to a prefix of its own, moves it, and uses it as a stranger would.
foreach(part game library)
  add_test(NAME Installed.${part}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${part}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
endforeach()

# The test builds the example against the installed package. It is listed here to be linted.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_BINARY_DIR}/ledgehound" SYMBOLIC)
add_executable(example EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/docs/example/chase.cpp")
target_include_directories(example PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(example PRIVATE ARCHETYPES="archetypes.json")
target_link_libraries(example PRIVATE ai)
