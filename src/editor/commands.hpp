#pragma once

#include <map>

#include "editor/sheet.hpp"
#include "level/level.hpp"

// What a sheet holds, as shapes, and the changes that can be made to it. Whatever a command adds
// becomes the selection.
namespace ledgehound::editor {

/// A thing as the pointer meets it.
struct Shape {
    Thing thing;
    Points points;  ///< An area's corners, or the one place where a marker stands.
    Box box;
    bool rect = false;
    Points stops;  ///< Of its path, as offsets.

    bool is_area() const { return thing.kind == Kind::Piece || thing.kind == Kind::Bounds; }
};

std::string_view name_of(Kind kind);
/// The box that stands for a marker, around its place.
Box body_of(Kind kind);
Address address_of(Thing thing);
/// Where a marker's point is kept.
Address place_of(Thing thing);
/// What a problem's place, such as "enemies[2].at", belongs to.
std::optional<Thing> thing_at(std::string_view place);

Shape shape_of(const Sheet& sheet, Thing thing);
/// In the order of their things.
std::vector<Shape> shapes_of(const Sheet& sheet);
/// None if nothing is selected.
std::optional<Box> selected_box(const Sheet& sheet);
/// Each door's name, once.
Texts door_names(const Sheet& sheet);

Cell cell_at(Vec2 point);
Box box_of(Cell cell);
/// A dot where there is none.
char tile_at(const Texts& rows, Cell cell);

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

// These act on the selection. With tiles in it, moves are by whole tiles.
void move(Sheet& sheet, Vec2 by);
/// The player stays, since a level needs her.
void remove(Sheet& sheet);
/// Adds what is selected in `source`, but for the things that a level has only one of.
void paste(Sheet& sheet, const Sheet& source, Vec2 by);

}  // namespace ledgehound::editor
