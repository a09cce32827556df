#pragma once

#include "core/polygon.hpp"
#include "editor/level_document.hpp"

// What a document holds, as shapes.
namespace ledgehound::editor {

/// A thing as the pointer meets it.
struct Shape {
    Thing thing;
    Points points;  ///< An area's corners, or the one place where a marker stands.
    Box box;
    bool rect = false;
    Points stops;           ///< Of its path or patrol, as offsets from its `anchor`.
    bool can_move = false;  ///< Whether it may have a path.
    Placement placement = Placement::Free;  ///< Of a marker.

    bool is_area() const { return info_of(thing.kind).form == ThingForm::Area; }
    Vec2 anchor() const { return is_area() ? box.centre() : points[0]; }
};

/// Something to drag on the selected thing.
struct Handle {
    enum class Part { Corner, NewCorner, Stop, NewStop };

    Part part;
    std::size_t index;
    Vec2 at;
};

/// Of the list, or of the only one.
Address home_of(ThingKind kind);
Address address_of(Thing thing);
/// Where a marker's point is kept.
Address place_of(Thing thing);
/// Where an area's rectangle is kept.
Address rect_of(Thing area);
/// What a problem's place, such as "enemies[2].at", belongs to.
std::optional<Thing> thing_at(std::string_view place);

/// Of a prop that hangs, with room round its hook.
Box hanging_outline(double length);
Shape shape_of(const LevelDocument& document, Thing thing);
/// In the order of their things.
std::vector<Shape> shapes_of(const LevelDocument& document);
/// `reach` is how near to a handle counts as on it.
std::vector<Handle> handles_of(const Shape& shape, double reach);
/// None if nothing is selected.
std::optional<Box> selected_box(const LevelDocument& document);
/// Of a piece. A name that is no material counts as solid.
Material material_of(const LevelDocument& document, Thing piece);
/// Whether the loader lets a piece of this material have the key.
bool takes_key(Material material, std::string_view key);
/// The `doors` of every lever, plate and key, and of the alarm.
std::vector<Address> door_lists(const LevelDocument& document);
/// Each door's name, once, in lower case and in order.
Texts door_names(const LevelDocument& document);

Cell cell_at(Vec2 point);
Box box_of(Cell cell);
/// A dot where there is none.
char tile_at(const Texts& rows, Cell cell);

}  // namespace ledgehound::editor
