#pragma once

#include "level/fields.hpp"
#include "level/level.hpp"

// Each kind of thing, described once for the loader, the writer, the schema, the editor and the
// importer. The table is in thing_kinds.cpp, and docs/extending.md says how to add to it.
namespace ledgehound {

/// Anything in a level but its tiles.
enum class ThingKind {
    Bounds,
    Piece,
    Player,
    Enemy,
    Exit,
    Checkpoint,
    Pickup,
    Lever,
    Plate,
    Bell,
    HidingPlace,
    Prop,
    Scenery,
    Hint,
    Gate
};

/// How a file gives a thing.
enum class ThingForm {
    Area,    ///< By its outline.
    Object,  ///< As an object, with its point in `at`.
    Point,   ///< As a bare point, in a list that is a field of its `parent`.
};

/// Where a thing goes when it is drawn roughly, in the editor or in an imported map.
enum class Placement {
    Standing,  ///< On the floor, if one is near.
    Dropped,   ///< The same, but an import looks down however far, as the player starts there.
    Hovering,  ///< Like `Standing`, but it shows `kPickupHeight` above its point.
    Hanging,   ///< Where it is put, and an import takes the middle of its top.
    Free,
};

/// One thing of any kind that has a point.
struct ThingValues {
    Vec2 at;
    FieldValues fields;
};

/// Where a `Level` keeps the things of one kind. Only an `Object` has `add` and `all`.
struct ThingStore {
    FieldValues (*defaults)() = [] { return FieldValues{}; };
    void (*add)(Level&, const ThingValues&) = nullptr;
    std::vector<ThingValues> (*all)(const Level&) = nullptr;
};

struct ThingInfo {
    ThingKind kind;
    std::string_view name;    ///< In messages, and in the importer's mappings.
    std::string_view parent;  ///< The object that holds `key`; empty for the level itself.
    std::string_view key;
    ThingForm form = ThingForm::Object;
    std::size_t most = 1;  ///< In a level. More than one makes a list.
    bool required = false;
    std::string_view about;
    std::string_view about_at = "The middle of its foot.";
    ThingStore store;

    std::string_view label;  ///< In the editor.
    char hotkey = 0;
    Box outline;  ///< What the pointer picks, around its point.
    Placement placement = Placement::Standing;
    ImportWords imported_by;

    bool listed() const { return most > 1; }
    double area() const { return outline.size().x * outline.size().y; }
};

/// In the order of `ThingKind`, which is also that of a file's keys and of the editor's tools.
std::span<const ThingInfo> thing_kinds();
const ThingInfo& info_of(ThingKind kind);

/// What a designer picks to put at a point: a kind of thing, or one kind of pickup or prop.
struct Placeable {
    ThingKind kind;
    std::string_view variety;  ///< Empty if the kind has none, or leaves it open.
    std::string_view name;
    std::string_view label;
    char hotkey;
    ImportWords imported_by;
};

std::span<const Placeable> placeables();

/// That of its kind, unless it is a prop that hangs.
Placement placement_of(ThingKind kind, std::string_view variety);

/// The field that tells one sort from another, such as an enemy's archetype. Null if none does.
FieldValue* variety_in(FieldValues& values);

/// A piece's fields, but for its outline.
FieldValues values_of(const Piece& piece);
void assign(const FieldValues& values, Piece& piece);

/// A level's own fields, such as its arena.
FieldValues values_of(const Level& level);
void assign(const FieldValues& values, Level& level);

}  // namespace ledgehound
