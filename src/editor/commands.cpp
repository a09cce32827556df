#include "editor/commands.hpp"

#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "level/terrain_reader.hpp"

namespace ledgehound::editor {
namespace {

Vec2 whole(Vec2 v) {
    return {std::round(v.x), std::round(v.y)};
}

Cell moved(Cell cell, Vec2 by) {
    return cell_at(box_of(cell).centre() + by);
}

void move_thing(Sheet& sheet, Thing thing, Vec2 by) {
    if (by == Vec2{}) return;
    Shape shape = shape_of(sheet, thing);
    for (Vec2& point : shape.points) point += by;
    if (shape.is_area()) return reshape(sheet, thing, shape.points, shape.rect);
    sheet.set(place_of(thing), shape.points[0]);
}

/// Selects a new one at the end of its list, for the caller to fill in.
Thing append(Sheet& sheet, Kind kind) {
    if (kind == Kind::Gate && !sheet.has({"arena", "roster"})) {
        sheet.set({"arena", "roster"}, Texts{"grunt"});
    }
    const Thing thing{kind, is_listed(kind) ? sheet.size(home_of(kind)) : 0};
    sheet.selection.things.insert(thing);
    return thing;
}

/// Adds the selected tiles of `source`, moved, to `tiles`. Returns their new cells.
std::set<Cell> carry_tiles(const Sheet& source, Vec2 by, std::map<Cell, char>& tiles) {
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

void shift_level(Sheet& sheet, Vec2 by) {
    if (by == Vec2{}) return;
    for (const Shape& shape : shapes_of(sheet)) move_thing(sheet, shape.thing, by);
    std::set<Cell> cells;
    for (const Cell& cell : sheet.selection.cells) cells.insert(moved(cell, by));
    sheet.selection.cells = cells;
    sheet.shift += by;
}

/// Levers let go of the doors of `before` that are gone, and take hold of `heir` if there is one.
void rewire(Sheet& sheet, const Texts& before, const std::optional<std::string>& heir = {}) {
    const Texts doors = door_names(sheet);
    const auto lost = [&](const std::string& name) {
        return std::ranges::count(before, lower_case(name)) >
               std::ranges::count(doors, lower_case(name));
    };
    for (std::size_t i = 0; i < sheet.size({"levers"}); ++i) {
        Texts names = sheet.texts({"levers", i, "doors"});
        if (std::erase_if(names, lost) == 0) continue;
        if (heir && std::ranges::count(names, *heir) == 0) names.push_back(*heir);
        sheet.set({"levers", i, "doors"}, names);
    }
}

}  // namespace

void paint(Sheet& sheet, const std::map<Cell, char>& tiles) {
    if (tiles.empty()) return;
    Texts rows = sheet.texts({"tiles"});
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
    if (!rows.empty()) sheet.set({"tiles"}, rows);
    shift_level(sheet, -grid.min);
}

void add_marker(Sheet& sheet, Kind kind, Vec2 at, const std::string& variety) {
    sheet.selection = {};
    const Thing thing = append(sheet, kind);
    const Address home = address_of(thing);
    if (!variety.empty()) sheet.set(home / (kind == Kind::Enemy ? "archetype" : "kind"), variety);
    sheet.set(place_of(thing), at);
    if (kind == Kind::Hint) sheet.set(home / "text", std::string("{jump} to jump"));
    if (kind == Kind::Lever) {
        const Texts doors = door_names(sheet);
        sheet.set(home / "doors", doors.size() == 1 ? doors : Texts{});
    }
}

void add_piece(Sheet& sheet, Material material, const Points& outline, bool rect) {
    sheet.selection = {};
    const Thing piece = append(sheet, Kind::Piece);
    if (material != Material::Solid) {
        sheet.set(address_of(piece) / "kind",
                  std::string(kMaterialNames[static_cast<std::size_t>(material)]));
    }
    reshape(sheet, piece, outline, rect);
}

void reshape(Sheet& sheet, Thing thing, const Points& outline, bool rect) {
    const Address polygon = address_of(thing) / "polygon";
    sheet.erase(rect ? polygon : rect_of(thing));
    if (!rect) return sheet.set(polygon, outline);
    const Box box = bounds_of(outline);
    sheet.set(rect_of(thing), Numbers{box.min.x, box.min.y, box.size().x, box.size().y});
}

void set_path(Sheet& sheet, Thing piece, const Points& stops) {
    if (stops.empty()) return sheet.erase(address_of(piece) / "move");
    sheet.set(address_of(piece) / "move" / "by", stops);
}

void name_door(Sheet& sheet, Thing piece, const std::optional<std::string>& name) {
    const Texts before = door_names(sheet);
    if (name) {
        sheet.set(address_of(piece) / "door" / "name", *name);
    } else {
        sheet.erase(address_of(piece) / "door");
    }
    rewire(sheet, before, name);
}

void remove_archetype(Sheet& sheet, const std::string& name) {
    const std::string base = sheet.text({"archetypes", name, "base"}, "grunt");
    sheet.erase({"archetypes", name});
    std::vector<Address> uses{{"player", "archetype"}};
    for (std::size_t i = 0; i < sheet.size({"enemies"}); ++i) {
        uses.push_back({"enemies", i, "archetype"});
    }
    for (std::size_t i = 0; i < sheet.size({"arena", "roster"}); ++i) {
        uses.push_back({"arena", "roster", i});
    }
    for (const std::string& other : sheet.keys({"archetypes"})) {
        uses.push_back({"archetypes", other, "base"});
    }
    for (const Address& use : uses) {
        if (lower_case(sheet.text(use)) == name) sheet.set(use, base);
    }
}

void move(Sheet& sheet, Vec2 by) {
    if (!sheet.selection.cells.empty()) by = whole(by);
    for (const Thing thing : sheet.selection.things) move_thing(sheet, thing, by);
    std::map<Cell, char> tiles = blanks(sheet.selection.cells);
    sheet.selection.cells = carry_tiles(sheet, by, tiles);
    paint(sheet, tiles);
}

void remove(Sheet& sheet) {
    const Texts doors = door_names(sheet);
    const std::set<Thing>& things = sheet.selection.things;
    // From the last, so that each index still holds.
    std::for_each(things.rbegin(), things.rend(), [&](Thing thing) {
        if (thing.kind != Kind::Player) sheet.erase(address_of(thing));
        if (thing.kind == Kind::Gate && sheet.size(home_of(Kind::Gate)) == 0)
            sheet.erase({"arena"});
    });
    paint(sheet, blanks(sheet.selection.cells));
    rewire(sheet, doors);
    sheet.selection = {};
}

void paste(Sheet& sheet, const Sheet& source, Vec2 by) {
    if (!source.selection.cells.empty()) by = whole(by);
    sheet.selection = {};
    for (const Thing original : source.selection.things) {
        if (!is_listed(original.kind) && sheet.has(address_of(original))) continue;
        const Thing copy = append(sheet, original.kind);
        sheet.copy(address_of(copy), source, address_of(original));
        move_thing(sheet, copy, by);
    }
    std::map<Cell, char> tiles;
    sheet.selection.cells = carry_tiles(source, by, tiles);
    paint(sheet, tiles);
}

}  // namespace ledgehound::editor
