# Installs the layers that need no window, as the CMake package `ledgehound`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(layers platform core level physics movement nav ai sim)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ledgehound")
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/ledgehound")
set(cast_folder "${CMAKE_INSTALL_DATADIR}/libledgehound")

# The headers hold arithmetic too, which must round as the library's does.
target_compile_options(core INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
target_compile_features(core PUBLIC cxx_std_20)

foreach(layer IN LISTS layers)
  set_target_properties(${layer} PROPERTIES OUTPUT_NAME ledgehound_${layer})
  install(DIRECTORY src/${layer} DESTINATION "${header_folder}" COMPONENT library
          FILES_MATCHING PATTERN "*.hpp" PATTERN desktop EXCLUDE)
endforeach()

# Another program may well have a "core/log.hpp" of its own, so installed headers name each other
# as "ledgehound/core/log.hpp".
install(CODE "set(folder \"${header_folder}\")" COMPONENT library)
install(CODE [[
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  file(GLOB_RECURSE headers "$ENV{DESTDIR}${folder}/*.hpp")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX REPLACE "#include \"(ledgehound/)?" "#include \"ledgehound/" text "${text}")
    file(WRITE "${header}" "${text}")
  endforeach()
]] COMPONENT library)

install(TARGETS ${layers} EXPORT library ARCHIVE COMPONENT library
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT library NAMESPACE ledgehound:: FILE ledgehound-targets.cmake
        DESTINATION "${package_folder}" COMPONENT library)
install(FILES assets/archetypes.json DESTINATION "${cast_folder}" COMPONENT library)

configure_package_config_file(scripts/cmake/ledgehound-config.cmake.in ledgehound-config.cmake
                              INSTALL_DESTINATION "${package_folder}" PATH_VARS cast_folder)
write_basic_package_version_file(ledgehound-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/ledgehound-config.cmake"
              "${PROJECT_BINARY_DIR}/ledgehound-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)
