# Installs the game, and describes the Debian packages of it and of the library.

# data_folder() expects the data in ../share/games/ledgehound from the program. Without `games`, a
# prefix of ~/.local would put the shipped levels over the player's own.
cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH above_program)
cmake_path(APPEND above_program share/games/ledgehound OUTPUT_VARIABLE data_folder)

install(TARGETS ledgehound COMPONENT game)
install(DIRECTORY assets levels DESTINATION "${data_folder}" COMPONENT game
        PATTERN desktop EXCLUDE)
install(FILES assets/desktop/ledgehound.desktop
        DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
install(FILES assets/desktop/ledgehound.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
add_custom_command(TARGET ledgehound POST_BUILD
                   COMMAND ledgehound manual > ledgehound.6
                   COMMAND gzip -9nf ledgehound.6
                   BYPRODUCTS ledgehound.6.gz)
install(FILES "${PROJECT_BINARY_DIR}/ledgehound.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6"
        COMPONENT game)
install(FILES README.md CHANGELOG.md TYPE DOC COMPONENT game)
install(DIRECTORY docs TYPE DOC COMPONENT game)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Ledgehound project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer whose enemies go wherever their legs allow")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME ledgehound)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-lato, fonts-vollkorn, hicolor-icon-theme")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
set(CPACK_DEBIAN_GAME_DESCRIPTION
    "Outwit guards who press your buttons, on your controller, along jumps worked
out from the level's geometry. With a campaign, an arena and a level editor.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libledgehound-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libbox2d-dev (>= 2.4), libbox2d-dev (<< 3), libspdlog-dev, nlohmann-json3-dev (>= 3.10)")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "The terrain, character controller, jump graph and enemy mind, as static
libraries and a CMake package that need no window.")

include(CPack)
