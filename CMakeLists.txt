cmake_minimum_required(VERSION 3.22)
project(ledgehound VERSION 0.1.0 LANGUAGES CXX)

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
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Fused multiply-adds round differently, which would make runs differ between builds.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers)

find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# One library a folder, so that the linker refuses a dependency that points the wrong way.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(core PRIVATE spdlog::spdlog)
add_layer(level PUBLIC core nlohmann_json::nlohmann_json)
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
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(X11 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_layer(import PUBLIC level PRIVATE OpenSSL::Crypto ZLIB::ZLIB ${ZSTD_LIBRARY})
add_layer(replay PUBLIC sim PRIVATE ZLIB::ZLIB)
add_layer(editor PUBLIC sim PRIVATE Threads::Threads)
add_layer(view PUBLIC editor sfml-graphics sfml-audio PRIVATE PkgConfig::imgui ${CMAKE_DL_LIBS})
add_layer(app PUBLIC view import replay PRIVATE CLI11::CLI11 X11::X11)
set_source_files_properties(src/app/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS LEDGEHOUND_VERSION="${PROJECT_VERSION}")

set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts)
find_file(TEXT_FONT Lato-Bold.ttf REQUIRED PATHS ${font_folders} PATH_SUFFIXES truetype/lato TTF)
find_file(DISPLAY_FONT Vollkorn-ExtraBold.ttf REQUIRED PATHS ${font_folders}
          PATH_SUFFIXES truetype/vollkorn TTF)
set_property(SOURCE src/view/draw/text.cpp src/view/editor/gui.cpp PROPERTY COMPILE_DEFINITIONS
             LEDGEHOUND_TEXT_FONT="${TEXT_FONT}" LEDGEHOUND_DISPLAY_FONT="${DISPLAY_FONT}")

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
