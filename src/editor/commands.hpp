#pragma once

#include <map>

#include "editor/shapes.hpp"
#include "level/level.hpp"

// The changes that can be made to a document. Whatever a command adds becomes the selection.
namespace ledgehound::editor {

/// The starter level with nothing in it but a floor, the player and the exit.
LevelDocument empty_room();

/// The grid grows to hold them. To grow up or left it moves the whole level: see
/// `LevelDocument::shift`.
void paint(LevelDocument& document, const std::map<Cell, char>& tiles);
/// `variety` is an enemy's archetype, a pickup's kind or the name of scenery. The player and the
/// exit move instead.
void add_marker(LevelDocument& document, ThingKind kind, Vec2 at, const std::string& variety = "");
/// Gives the object at `home` each required field of `usual` that it lacks.
void start_fields(LevelDocument& document, const Address& home, const FieldValues& usual);
void add_piece(LevelDocument& document, Material material, const Points& outline, bool rect);
/// It loses the keys that the material cannot have.
void set_material(LevelDocument& document, Thing piece, Material material);
/// Gives an area these corners, or as a `rect`, which a ladder always is, the box around them.
void reshape(LevelDocument& document, Thing thing, const Points& outline, bool rect);
/// A piece's path or an enemy's patrol, as in `Shape::stops`. With no stops it has none.
void set_path(LevelDocument& document, Thing thing, const Points& stops);
/// Whatever works it follows the new name. With none it is no longer a door.
void name_door(LevelDocument& document, Thing piece, const std::optional<std::string>& name);
/// Call before changing a key of an archetype, so that a shipped one keeps its other values.
void start_tuning(LevelDocument& document, const std::string& archetype);
/// One of the level's own. Whatever used it uses its base instead.
void remove_archetype(LevelDocument& document, const std::string& name);

// These act on the selection. With tiles in it, moves are by whole tiles.
void move(LevelDocument& document, Vec2 by);
/// The player stays, since a level needs one.
void remove(LevelDocument& document);
/// Adds what is selected in `source`, but for the things that a level has only one of.
void paste(LevelDocument& document, const LevelDocument& source, Vec2 by);

}  // namespace ledgehound::editor
