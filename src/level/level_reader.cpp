#include "level/level_reader.hpp"

#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/field_reader.hpp"
#include "level/key_homes.hpp"
#include "level/spelling.hpp"
#include "level/terrain_reader.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound {
namespace {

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

/// They point into `level`.
KnownNames names_in(const Level& level) {
    KnownNames known{names_of(level.cast)};
    for (const Piece& piece : level.terrain) {
        if (piece.door) known.doors.push_back(piece.door->name);
    }
    std::ranges::sort(known.doors);
    known.doors.erase(std::unique(known.doors.begin(), known.doors.end()), known.doors.end());
    return known;
}

void read_things(const Node& root, const ThingInfo& kind, const KnownNames& known, Level& level) {
    const Node home = kind.required ? root.required(kind.key, R"({"at": [x, y]})") : root[kind.key];
    const FieldValues usual = kind.store.defaults();
    const std::vector<std::string_view> keys = keys_of(usual, {"at"});
    for (const Node& item : kind.listed() ? home.items(kind.most).to_vector() : std::vector{home}) {
        if (!item.object(keys, home_of_key)) continue;
        ThingValues thing{item.required("at", "a point [x, y]").point(), usual};
        read_fields(item, thing.fields, known);
        kind.store.add(level, thing);
    }
}

}  // namespace

Level read_level(Document& document, const Cast& shipped) {
    const Node root = document.root();
    Level level;
    // A newer format may mean anything, so nothing more is said about it.
    if (root.readable_version(limits::kFormatVersion) && root.object(level_keys(), home_of_key)) {
        level.name = root["name"].text();
        level.theme = lower_case(root["theme"].text());
        level.tiles = read_tiles(root["tiles"]);
        level.terrain = read_terrain(root["terrain"]);
        if (!document.has_errors() && !has_ground(level.tiles, level.terrain)) {
            root["tiles"].error(
                R"(the level has no ground; expected some in "tiles" or "terrain")");
        }
        level.bounds = read_rect(root["bounds"]).value_or(natural_bounds(level).value_or(Box{}));
        level.cast = extend_shipped_cast(shipped, root["archetypes"]);
        const KnownNames known = names_in(level);
        for (const ThingInfo& kind : thing_kinds()) {
            if (kind.form == ThingForm::Object) read_things(root, kind, known, level);
        }
        FieldValues values = values_of(level);
        read_fields(root, values, known);
        assign(values, level);
    }
    document.throw_errors();
    return level;
}

Level load_level(const std::filesystem::path& file, const Cast& shipped) {
    Document document(file, limits::kListItems);
    Level level = read_level(document, shipped);
    for (const Problem& warning : document.finish()) log::warn(warning.text());
    return level;
}

}  // namespace ledgehound
