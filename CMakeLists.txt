cmake_minimum_required(VERSION 3.22)
project(ledgehound VERSION 0.2.0 LANGUAGES CXX)

option(LEDGEHOUND_GAME "Build the game, and not only the headless library" ON)
option(LEDGEHOUND_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Vectorising a Vec2 passes it through memory, which costs far more than it saves.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fno-tree-slp-vectorize -DNDEBUG")

# Fused multiply-adds round differently, which would make runs differ between builds.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers)
# A new kind of thing does not compile until every switch that draws or plays one has its case.
add_compile_options(-Werror=switch)

find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# Compiles the sources of each folder as one file. Nearly all of a small file's compile time goes on
# the standard library's headers, which this reads once. Private names must differ within a folder.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" ABSOLUTE)
    get_filename_component(folder "${folder}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# One library a folder, so that the linker refuses a dependency that points the wrong way.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|platform/desktop/[^/]*)\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(${name} ${ARGN})
  compile_by_folder(${name})
endfunction()

add_layer(platform)
add_layer(core PRIVATE spdlog::spdlog)
add_layer(level PUBLIC core nlohmann_json::nlohmann_json PRIVATE platform)
add_layer(physics PUBLIC level PRIVATE box2d::box2d)
add_layer(movement PUBLIC physics)
add_layer(nav PUBLIC movement PRIVATE Threads::Threads)
add_layer(ai PUBLIC nav)
add_layer(sim PUBLIC ai)
include(scripts/cmake/install_library.cmake)
if(NOT LEDGEHOUND_GAME)
  return()
endif()

find_package(CLI11 2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86)
if(imgui_VERSION VERSION_GREATER_EQUAL 1.91)
  message(FATAL_ERROR "Dear ImGui ${imgui_VERSION} is too new: the editor needs 1.86 to 1.90, "
                      "since 1.91 drops the way that it is given keys. Put such a version's "
                      "imgui.pc in PKG_CONFIG_PATH, and configure a fresh build folder.")
endif()
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(xkbcommon REQUIRED IMPORTED_TARGET xkbcommon)
find_package(OpenAL REQUIRED)
find_package(SDL2 2.0.14 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(X11 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(STB_HEADERS stb/stb_image_write.h REQUIRED)

# The part of `platform` that only a window needs, which the headless library does without.
file(GLOB desktop_sources CONFIGURE_DEPENDS src/platform/desktop/*.cpp)
add_library(desktop OBJECT ${desktop_sources})
target_link_libraries(desktop PUBLIC platform
                      PRIVATE X11::X11 PkgConfig::pango PkgConfig::xkbcommon)

add_layer(import PUBLIC level PRIVATE nav OpenSSL::Crypto pugixml::pugixml ZLIB::ZLIB
          ${ZSTD_LIBRARY})
add_layer(replay PUBLIC sim PRIVATE ZLIB::ZLIB)
add_layer(analysis PUBLIC sim)
add_layer(editor PUBLIC analysis PRIVATE Threads::Threads)
add_layer(view PUBLIC editor replay sfml-graphics sfml-audio PRIVATE desktop PkgConfig::imgui
          ${OPENAL_LIBRARY} ${CMAKE_DL_LIBS})
add_layer(app PUBLIC view import replay platform PRIVATE CLI11::CLI11 OpenSSL::Crypto SDL2::SDL2)
target_include_directories(app SYSTEM PRIVATE ${STB_HEADERS})
target_compile_definitions(app PRIVATE LEDGEHOUND_VERSION="${PROJECT_VERSION}")

# These hold no inner loops, and compile a fifth quicker so.
foreach(layer import editor app)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(ledgehound src/app/main.cpp)
target_link_libraries(ledgehound PRIVATE app)

# The programs find their data beside them.
foreach(folder assets levels)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
endforeach()

include(scripts/cmake/install_game.cmake)

if(LEDGEHOUND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
