# Each test installs to a prefix of its own, moves it, and uses it as a stranger would.
foreach(part game library)
  add_test(NAME Installed.${part}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${part}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
endforeach()
