#pragma once

#include <map>

#include "editor/shapes.hpp"
#include "level/level.hpp"

// The changes that can be made to a sheet. Whatever a command adds becomes the selection.
namespace ledgehound::editor {

/// The grid grows to hold them. To grow up or left it moves the whole level: see `Sheet::shift`.
void paint(Sheet& sheet, const std::map<Cell, char>& tiles);
/// `variety` is an enemy's archetype or a pickup's kind. The player and the exit move instead.
void add_marker(Sheet& sheet, Kind kind, Vec2 at, const std::string& variety = "");
void add_piece(Sheet& sheet, Material material, const Points& outline, bool rect);
/// Gives an area these corners, or as a `rect` the box around them.
void reshape(Sheet& sheet, Thing thing, const Points& outline, bool rect);
/// With no stops it stays still.
void set_path(Sheet& sheet, Thing piece, const Points& stops);
/// Its levers follow the new name. With none it is no longer a door.
void name_door(Sheet& sheet, Thing piece, const std::optional<std::string>& name);
/// One of the level's own. Whatever used it uses its base instead.
void remove_archetype(Sheet& sheet, const std::string& name);

// These act on the selection. With tiles in it, moves are by whole tiles.
void move(Sheet& sheet, Vec2 by);
/// The player stays, since a level needs her.
void remove(Sheet& sheet);
/// Adds what is selected in `source`, but for the things that a level has only one of.
void paste(Sheet& sheet, const Sheet& source, Vec2 by);

}  // namespace ledgehound::editor
