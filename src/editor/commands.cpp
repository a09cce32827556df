#include "editor/commands.hpp"

#include "core/overloaded.hpp"
#include "level/cast_reader.hpp"
#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "level/terrain_reader.hpp"

namespace ledgehound::editor {
namespace {

/// Where a new path leads, until it is dragged.
constexpr Vec2 kFirstStop{4, 0};

Vec2 whole(Vec2 v) {
    return {std::round(v.x), std::round(v.y)};
}

Cell moved(Cell cell, Vec2 by) {
    return cell_at(box_of(cell).centre() + by);
}

void move_thing(LevelDocument& document, Thing thing, Vec2 by) {
    if (by == Vec2{}) return;
    Shape shape = shape_of(document, thing);
    for (Vec2& point : shape.points) point += by;
    if (shape.is_area()) return reshape(document, thing, shape.points, shape.rect);
    document.set(place_of(thing), shape.points[0]);
    if (!shape.stops.empty()) set_path(document, thing, shape.stops);
}

/// Makes the object that a kind's list is in, but for that list.
void start_parent(LevelDocument& document, const ThingInfo& info) {
    for (FieldValue& value : values_of(Level{})) {
        if (value.field->key != info.parent) continue;
        FieldValues& parts = std::get<FieldGroup>(value.data).parts;
        std::erase_if(parts, [&](const FieldValue& part) { return part.field->key == info.key; });
        start_fields(document, {std::string(info.parent)}, parts);
    }
}

/// Selects a new one at the end of its list, for the caller to fill in.
Thing append(LevelDocument& document, ThingKind kind) {
    const ThingInfo& info = info_of(kind);
    if (!info.parent.empty()) start_parent(document, info);
    const Thing thing{kind, info.listed() ? document.size(home_of(kind)) : 0};
    document.selection.things.insert(thing);
    return thing;
}

/// Adds the selected tiles of `source`, moved, to `tiles`. Returns their new cells.
std::set<Cell> carry_tiles(const LevelDocument& source, Vec2 by, std::map<Cell, char>& tiles) {
    const Texts rows = source.texts({"tiles"});
    std::set<Cell> cells;
    for (const Cell& cell : source.selection.cells) {
        tiles[*cells.insert(moved(cell, by)).first] = tile_at(rows, cell);
    }
    return cells;
}

std::map<Cell, char> blanks(const std::set<Cell>& cells) {
    std::map<Cell, char> tiles;
    for (const Cell& cell : cells) tiles[cell] = '.';
    return tiles;
}

void shift_level(LevelDocument& document, Vec2 by) {
    if (by == Vec2{}) return;
    for (const Shape& shape : shapes_of(document)) move_thing(document, shape.thing, by);
    std::set<Cell> cells;
    for (const Cell& cell : document.selection.cells) cells.insert(moved(cell, by));
    document.selection.cells = cells;
    document.shift += by;
}

/// Levers and the like let go of the doors of `before` that are gone, and take hold of `heir` if
/// there is one.
void rewire(LevelDocument& document, const Texts& before,
            const std::optional<std::string>& heir = {}) {
    const Texts doors = door_names(document);
    const auto lost = [&](const std::string& name) {
        return std::ranges::binary_search(before, lower_case(name)) &&
               !std::ranges::binary_search(doors, lower_case(name));
    };
    for (const Address& list : door_lists(document)) {
        Texts names = document.texts(list);
        if (std::erase_if(names, lost) == 0) continue;
        if (heir && std::ranges::count(names, *heir) == 0) names.push_back(*heir);
        document.set(list, names);
    }
}

}  // namespace

LevelDocument empty_room() {
    constexpr int kWidth = 40;
    constexpr int kFloor = 12;
    LevelDocument room = LevelDocument::starter();
    for (const ThingInfo& info : thing_kinds()) {
        if (info.listed()) room.erase(home_of(info.kind));
    }
    room.erase({"archetypes"});
    Texts rows(kFloor, std::string(kWidth, kEmptyTile));
    rows.insert(rows.end(), 2, std::string(kWidth, kTileKinds.front().symbol));
    room.set({"tiles"}, rows);
    room.set(place_of({ThingKind::Player}), Vec2{5, kFloor});
    room.set(place_of({ThingKind::Exit}), Vec2{kWidth - 2, kFloor});
    return room;
}

void paint(LevelDocument& document, const std::map<Cell, char>& tiles) {
    if (tiles.empty()) return;
    Texts rows = document.texts({"tiles"});
    const Box old = tile_bounds(rows);
    for (std::string& row : rows) {
        // No such byte is a tile, and to paint over part of a character would break the text.
        std::ranges::replace_if(
            row, [](char c) { return (c & 0x80) != 0; }, '?');
    }
    Box grid = old;
    for (const auto& [cell, tile] : tiles) {
        if (tile != '.') grid = grid.joined(box_of(cell));
    }
    if (grid.size().x * grid.size().y > limits::kTiles) return;

    const auto [left, up] = cell_at(-grid.min);
    const auto [width, height] = cell_at(grid.size());
    rows.insert(rows.begin(), up, "");
    document.shift_comments({"tiles"}, up);
    rows.resize(height);
    if (grid != old) {
        for (std::string& row : rows) row.insert(0, left, '.').resize(width, '.');
    }
    for (const auto& [cell, tile] : tiles) {
        const auto [x, y] = moved(cell, -grid.min);
        if (tile_at(rows, {x, y}) == tile) continue;
        if (x >= std::ssize(rows[y])) rows[y].resize(x + 1, '.');
        rows[y][x] = tile;
    }
    if (!rows.empty()) document.set({"tiles"}, rows);
    shift_level(document, -grid.min);
}

void add_marker(LevelDocument& document, ThingKind kind, Vec2 at, const std::string& variety) {
    document.selection = {};
    const Thing thing = append(document, kind);
    const Address home = address_of(thing);
    FieldValues usual = info_of(kind).store.defaults();
    if (const FieldValue* sort = variety_in(usual); sort && !variety.empty()) {
        document.set(home / std::string(sort->field->key), variety);
    }
    document.set(place_of(thing), at);
    start_fields(document, home, usual);
    if (kind != ThingKind::Pickup ||
        variety != kPickupNames[static_cast<std::size_t>(PickupKind::Key)])
        return;
    if (const Texts doors = door_names(document); doors.size() == 1)
        document.set(home / "doors", doors);
}

void start_fields(LevelDocument& document, const Address& home, const FieldValues& usual) {
    for (const FieldValue& value : usual) {
        const FieldInfo& field = *value.field;
        const Address at = home / std::string(field.key);
        if (!field.required() || document.has(at)) continue;
        const Overloaded start{
            [&](bool flag) { document.set(at, flag); },
            [&](int number) { document.set(at, static_cast<double>(number)); },
            [&](double number) { document.set(at, number); },
            [&](const std::string& text) { document.set(at, text); },
            [&](const Points&) { document.set(at, Points{kFirstStop}); },
            [&](const Texts&) {
                // The only door is surely the one that is meant.
                const Texts names = field.rules.names == Naming::Door
                                        ? door_names(document)
                                        : Texts{std::string(field.rules.initial)};
                document.set(at, names.size() == 1 ? names : Texts{});
            },
            [&](const FieldGroup& group) { start_fields(document, at, group.parts); }};
        std::visit(start, value.data);
    }
}

void add_piece(LevelDocument& document, Material material, const Points& outline, bool rect) {
    document.selection = {};
    const Thing piece = append(document, ThingKind::Piece);
    if (material != Material::Solid) {
        document.set(address_of(piece) / "kind", std::string(info_of(material).name));
    }
    reshape(document, piece, outline, rect);
}

void set_material(LevelDocument& document, Thing piece, Material material) {
    const Texts doors = door_names(document);
    document.set(address_of(piece) / "kind", std::string(info_of(material).name));
    for (const FieldValue& value : info_of(ThingKind::Piece).store.defaults()) {
        const std::string key(value.field->key);
        if (!takes_key(material, key)) document.erase(address_of(piece) / key);
    }
    rewire(document, doors);
    const Shape shape = shape_of(document, piece);
    if (material == Material::Ladder && !shape.rect) reshape(document, piece, shape.points, true);
}

void reshape(LevelDocument& document, Thing thing, const Points& outline, bool rect) {
    rect = rect ||
           (thing.kind == ThingKind::Piece && material_of(document, thing) == Material::Ladder);
    const Address polygon = address_of(thing) / "polygon";
    document.erase(rect ? polygon : rect_of(thing));
    if (!rect) return document.set(polygon, outline);
    const Box box = bounds_of(outline);
    document.set(rect_of(thing), Numbers{box.min.x, box.min.y, box.size().x, box.size().y});
}

void set_path(LevelDocument& document, Thing thing, const Points& stops) {
    const Address home = address_of(thing);
    const bool patrols = thing.kind == ThingKind::Enemy;
    if (stops.empty()) return document.erase(home / (patrols ? "patrol" : "move"));
    if (!patrols) return document.set(home / "move" / "by", stops);
    Points points = stops;
    for (Vec2& point : points) point += document.point(place_of(thing));
    document.set(home / "patrol", points);
}

void name_door(LevelDocument& document, Thing piece, const std::optional<std::string>& name) {
    const Texts before = door_names(document);
    if (name) {
        document.set(address_of(piece) / "door" / "name", *name);
    } else {
        document.erase(address_of(piece) / "door");
    }
    rewire(document, before, name);
}

void start_tuning(LevelDocument& document, const std::string& archetype) {
    if (document.has({"archetypes", archetype}) || is_tuned_by_name(archetype)) return;
    document.set({"archetypes", archetype, "base"}, archetype);
}

void remove_archetype(LevelDocument& document, const std::string& name) {
    const std::string base = document.text({"archetypes", name, "base"}, "grunt");
    document.erase({"archetypes", name});
    std::vector<Address> uses{{"player", "archetype"}};
    for (std::size_t i = 0; i < document.size({"enemies"}); ++i) {
        uses.push_back({"enemies", i, "archetype"});
    }
    for (std::size_t i = 0; i < document.size({"arena", "roster"}); ++i) {
        uses.push_back({"arena", "roster", i});
    }
    for (const std::string& other : document.keys({"archetypes"})) {
        uses.push_back({"archetypes", other, "base"});
        const Address phase{"archetypes", other, "next_phase"};
        if (lower_case(document.text(phase)) == name) document.erase(phase);
    }
    for (const Address& use : uses) {
        if (lower_case(document.text(use)) == name) document.set(use, base);
    }
}

void move(LevelDocument& document, Vec2 by) {
    if (!document.selection.cells.empty()) by = whole(by);
    for (const Thing thing : document.selection.things) move_thing(document, thing, by);
    std::map<Cell, char> tiles = blanks(document.selection.cells);
    document.selection.cells = carry_tiles(document, by, tiles);
    paint(document, tiles);
}

void remove(LevelDocument& document) {
    const Texts doors = door_names(document);
    const std::set<Thing>& things = document.selection.things;
    // From the last, so that each index still holds.
    std::for_each(things.rbegin(), things.rend(), [&](Thing thing) {
        const ThingInfo& info = info_of(thing.kind);
        if (!info.required) document.erase(address_of(thing));
        if (!info.parent.empty() && document.size(home_of(thing.kind)) == 0) {
            document.erase({std::string(info.parent)});
        }
    });
    paint(document, blanks(document.selection.cells));
    rewire(document, doors);
    document.selection = {};
}

void paste(LevelDocument& document, const LevelDocument& source, Vec2 by) {
    if (!source.selection.cells.empty()) by = whole(by);
    document.selection = {};
    for (const Thing original : source.selection.things) {
        if (!info_of(original.kind).listed() && document.has(address_of(original))) continue;
        const Thing copy = append(document, original.kind);
        document.copy(address_of(copy), source, address_of(original));
        move_thing(document, copy, by);
    }
    std::map<Cell, char> tiles;
    document.selection.cells = carry_tiles(source, by, tiles);
    paint(document, tiles);
}

}  // namespace ledgehound::editor
