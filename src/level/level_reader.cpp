#include "level/level_reader.hpp"

#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/spelling.hpp"
#include "level/terrain_reader.hpp"

namespace ledgehound {
namespace {

constexpr std::array<std::string_view, 2> kFacings{"left", "right"};

Cast read_level_cast(const Node& definitions, const Cast& shipped) {
    Cast cast = extend_cast(shipped, definitions);
    for (const auto& [name, node] : definitions.members()) {
        if (cast.contains(name) && !shipped.contains(name))
            cast[name].spelling = node.path().substr(definitions.path().size() + 1);
    }
    return cast;
}

Vec2 read_place(const Node& node) {
    return node.required("at", "a point [x, y]").point();
}

Spawn read_spawn(const Node& node, const Cast& cast, std::string_view archetype) {
    return {read_archetype_name(node["archetype"], cast, archetype), read_place(node),
            node["facing"].choice(kFacings, "facing").value_or(1) == 0 ? -1 : 1,
            node["relentless"].flag(), node["boss"].flag()};
}

/// The box around the tiles and all terrain, wherever it moves.
std::optional<Box> natural_bounds(const Level& level) {
    std::optional<Box> bounds;
    if (!level.tiles.empty() && !level.tiles[0].empty()) {
        bounds = tile_bounds(level.tiles);
    }
    for (const Piece& piece : level.terrain) {
        bounds = bounds.value_or(piece.range()).joined(piece.range());
    }
    return bounds;
}

void read_characters(const Node& root, Level& level) {
    const Node player = root.required("player", R"({"at": [x, y]})");
    if (player.object({"at", "archetype", "facing"})) {
        level.player = read_spawn(player, level.cast, "hero");
    }
    for (const Node& enemy : root["enemies"].items(limits::kEnemies)) {
        if (enemy.object({"archetype", "at", "facing", "relentless", "boss"})) {
            level.enemies.push_back(read_spawn(enemy, level.cast, "grunt"));
        }
    }
}

void read_levers(const Node& node, Level& level) {
    std::vector<std::string_view> doors;
    for (const Piece& piece : level.terrain) {
        if (piece.door) doors.push_back(piece.door->name);
    }
    std::ranges::sort(doors);
    doors.erase(std::unique(doors.begin(), doors.end()), doors.end());
    for (const Node& item : node.items()) {
        if (!item.object({"at", "doors"})) continue;
        Lever lever{read_place(item), {}};
        for (const Node& name : item.required("doors", "a list of door names").items()) {
            if (const auto door = name.sorted_choice(doors, "door"))
                lever.doors.emplace_back(doors[*door]);
        }
        level.levers.push_back(std::move(lever));
    }
}

void read_markers(const Node& root, Level& level) {
    if (root["exit"].object({"at"})) level.exit = read_place(root["exit"]);
    for (const Node& item : root["checkpoints"].items()) {
        if (item.object({"at"})) level.checkpoints.push_back(read_place(item));
    }
    for (const Node& item : root["pickups"].items()) {
        if (!item.object({"kind", "at"})) continue;
        level.pickups.push_back(
            {item["kind"].choice(kPickupNames, "kind", PickupKind::Coin), read_place(item)});
    }
    for (const Node& item : root["hints"].items()) {
        if (!item.object({"at", "text"})) continue;
        level.hints.push_back({read_place(item), item.required("text", "text in quotes").text()});
    }
}

std::optional<Arena> read_arena(const Node& node, const Cast& cast) {
    if (!node.object({"gates", "roster", "first", "growth", "rest"})) return {};
    Arena arena;
    for (const Node& gate : node["gates"].items()) arena.gates.push_back(gate.point());
    for (const Node& name : node["roster"].items()) {
        arena.roster.push_back(read_archetype_name(name, cast, "grunt"));
    }
    if (arena.gates.empty() || arena.roster.empty()) {
        node.error(R"(expected at least one point in "gates" and one archetype in "roster")");
    }
    arena.first = node["first"].whole({1, limits::kEnemies}, arena.first);
    arena.growth = node["growth"].number({0, 1000}, arena.growth);
    arena.rest = node["rest"].number({0, limits::kSeconds}, arena.rest);
    return arena;
}

}  // namespace

Level read_level(Document& document, const Cast& shipped) {
    const Node root = document.root();
    Level level;
    // A newer format may mean anything, so nothing more is said about it.
    if (root.readable_version(limits::kFormatVersion) &&
        root.object({"version", "name", "theme", "tiles", "terrain", "bounds", "player", "enemies",
                     "exit", "checkpoints", "pickups", "levers", "hints", "arena", "archetypes"})) {
        level.name = root["name"].text();
        level.theme = lower_case(root["theme"].text());
        level.tiles = read_tiles(root["tiles"]);
        level.terrain = read_terrain(root["terrain"]);
        if (!document.has_errors() && !has_ground(level.tiles, level.terrain)) {
            root["tiles"].error(
                R"(the level has no ground; expected some in "tiles" or "terrain")");
        }
        level.bounds = read_rect(root["bounds"]).value_or(natural_bounds(level).value_or(Box{}));
        level.cast = read_level_cast(root["archetypes"], shipped);
        read_characters(root, level);
        read_markers(root, level);
        read_levers(root["levers"], level);
        level.arena = read_arena(root["arena"], level.cast);
    }
    document.finish();
    return level;
}

Level load_level(const std::filesystem::path& file, const Cast& shipped) {
    Document document(file);
    Level level = read_level(document, shipped);
    for (const Problem& warning : document.finish()) log::warn(warning.text());
    return level;
}

}  // namespace ledgehound
