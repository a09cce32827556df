#include "import/furnisher.hpp"
#include "import/links.hpp"
#include "import/start.hpp"
#include "level/json_text.hpp"
#include "level/level_writer.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

constexpr double kPlayerHeight = 1.5;  ///< In tiles, about.
constexpr double kSmallBody = 0.9;

/// The text of the first of the map's properties that has one of `keys`.
std::optional<std::string> map_text(const Draft& draft, std::string_view keys) {
    for (Property* property : draft.properties) {
        if (!is_among(key_of(property->name), keys) || property->values.empty()) continue;
        property->used = true;
        return property->value();
    }
    return {};
}

/// In pixels, or zero if the map does not show it.
double player_height(const Draft& draft) {
    const Object* player = player_of(draft);
    const double own = player ? player->box.size().y : draft.player_height;
    if (own > 0 || !draft.lacks_files) return own;

    // Her sprite may be in a file that is missing. The others are drawn to the same scale.
    std::vector<double> heights;
    const double her_height = info_of(ThingKind::Player).outline.size().y;
    for (const Object& object : draft.objects()) {
        if (!object.pictured) continue;
        if (object.verdict.is(ThingKind::Enemy)) heights.push_back(object.box.size().y);
        if (object.verdict.is(ThingKind::Exit)) {
            heights.push_back(object.box.size().y * her_height / 2);
        }
    }
    std::ranges::sort(heights);
    return heights.empty() ? 0 : heights[heights.size() / 2];
}

/// A cell to a tile, unless the map says otherwise, or the player is drawn so large that the jumps
/// must be too.
double natural_scale(Draft& draft) {
    if (const auto given = map_text(draft, " pixelspertile ")) {
        const auto pixels = number_in(*given);
        if (pixels && kCellSize.contains(*pixels)) return *pixels;
        draft.warn("the map",
                   "property \"pixels_per_tile\" is left out: expected a number from 1 to 100000");
    }
    const double cells = player_height(draft) / draft.cell.y;
    return draft.cell.y * (cells > 3 ? std::floor(cells / kPlayerHeight) : 1);
}

void add_start(Level& level, Draft& draft, const Layout& layout, const Cast& cast) {
    const ThingStore& store = info_of(ThingKind::Player).store;
    store.add(level, {{}, store.defaults()});
    const auto best = best_start(level, cast.at(level.player.archetype).movement);
    level.player.at = rounded(best ? *best : layout.first_floor().value_or(level.bounds.min));
    draft.notes.emplace_back(
        best ? "Found no player, so she starts where most of the floor is in reach."
             : "Found no player, so she starts on the first floor from the left.");
}

}  // namespace

Imported write_level(Draft& draft, std::optional<double> scale, const Cast& cast) {
    const double natural = natural_scale(draft);
    const Layout layout(draft, scale.value_or(natural));
    LevelCast level_cast(draft, cast);
    Level level{.name = as_utf8(map_text(draft, " name title levelname ").value_or(draft.name)),
                .theme = lower_case(map_text(draft, " theme ").value_or("")),
                .tiles = layout.tiles()};
    furnish(level, draft, layout, level_cast);

    Box bounds = layout.bounds();
    for (const Piece& piece : level.terrain) {
        const Box wider = bounds.joined(piece.range());
        if (piece.move && !draft.bounds && is_within_limits(wider.grown(1))) bounds = wider;
    }
    level.bounds = {rounded(bounds.min), rounded(bounds.min) + rounded(bounds.size())};
    const std::string pixels = json_text(layout.scale());
    draft.notes.push_back("The level is " + std::to_string(std::llround(bounds.size().x)) + " x " +
                          std::to_string(std::llround(bounds.size().y)) + " tiles, at " +
                          pixels.substr(0, pixels.size() - (pixels.ends_with(".0") ? 2 : 0)) +
                          " pixels to a tile.");

    const double height = player_height(draft) / layout.scale();
    if (height > 0 && height < 1.01 && layout.has_low_passage()) {
        level_cast.shorten({"hero", "grunt"}, kSmallBody);
        draft.notes.emplace_back(
            "The hero and grunts are shortened to fit passages one tile high.");
    }
    const Cast whole_cast = level_cast.resolved();
    if (level.player.archetype.empty()) add_start(level, draft, layout, whole_cast);
    if (!level.exit && !level.arena)
        draft.notes.emplace_back("Found no exit, so the level is a sandbox.");

    nlohmann::ordered_json file = level_json(level, {});
    if (!level_cast.definitions().empty()) file["archetypes"] = level_cast.definitions();
    return {.text = tidy_json(file), .scale = layout.scale()};
}

}  // namespace ledgehound::importing
