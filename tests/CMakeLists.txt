find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_path(VALIJSON_HEADERS valijson/validator.hpp REQUIRED)
include(GoogleTest)

# Apart from the rest, since the soak needs it and no test framework.
add_library(random_levels STATIC support/random_level.cpp)
target_include_directories(random_levels PUBLIC .)
target_link_libraries(random_levels PUBLIC level)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/random_level\\.cpp$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support SYSTEM PUBLIC ${VALIJSON_HEADERS})
target_link_libraries(test_support PUBLIC analysis random_levels GTest::gmock_main rapidcheck)
# The tests spend their time in the game's code; optimising their own only slows the build.
target_compile_options(test_support PUBLIC -O0)

# One program for the tests in the given folders.
function(add_suite name library)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(sources)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${library} test_support)
    compile_by_folder(${name})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
  endif()
endfunction()

add_suite(headless_tests editor core level import physics movement nav ai sim analysis replay
          editor)
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(install)
add_subdirectory(soak)
add_executable(chases chases/main.cpp)
target_link_libraries(chases PRIVATE sim random_levels)
add_test(NAME Chases.AreMadeAndJudged COMMAND chases 4)
set_tests_properties(Chases.AreMadeAndJudged PROPERTIES PASS_REGULAR_EXPRESSION "fixed ground: 4 of 4")
add_executable(playtest playtest/main.cpp)
target_link_libraries(playtest PRIVATE test_support)
target_link_libraries(headless_tests PRIVATE fuzz_targets soak_play)
target_compile_definitions(headless_tests PRIVATE LEDGEHOUND_FUZZ="${CMAKE_CURRENT_SOURCE_DIR}/fuzz"
                                                  LEDGEHOUND_RUNS="${CMAKE_CURRENT_SOURCE_DIR}/runs")
add_suite(view_tests view view)
add_suite(app_tests app app released)
target_compile_definitions(app_tests PRIVATE LEDGEHOUND_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released")
target_link_libraries(app_tests PRIVATE SDL2::SDL2)
