#include <nlohmann/json.hpp>

#include "import/layout.hpp"
#include "level/level_writer.hpp"

namespace ledgehound::importing {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kPlayerHeight = 1.5;  ///< In tiles, about.
constexpr double kSmallBody = 0.9;

Json number(double value) {
    return value == std::round(value) ? Json(std::llround(value)) : Json(value);
}

Json point(Vec2 at) {
    return Json::array({number(rounded(at).x), number(rounded(at).y)});
}

Json rect(const Box& box) {
    Json numbers = point(box.min);
    for (const Json& side : point(box.size())) numbers.push_back(side);
    return numbers;
}

Json piece_json(const Piece& piece) {
    Json json = Json::object();
    if (piece.material != Material::Solid) {
        json["kind"] = kMaterialNames[static_cast<std::size_t>(piece.material)];
    }
    const Box box = bounds_of(piece.polygon);
    if (std::ranges::is_permutation(piece.polygon, corners(box)) &&
        std::min(box.size().x, box.size().y) > 0.01) {
        json["rect"] = rect(box);
    } else {
        for (const Vec2 corner : piece.polygon) json["polygon"].push_back(point(corner));
    }
    return json;
}

const Marker* first_of(const Draft& draft, Meaning meaning) {
    const auto found = std::ranges::find(draft.markers(), meaning,
                                         [](const Marker& m) { return m.verdict.meaning; });
    return found == draft.markers().end() ? nullptr : &*found;
}

const Marker* player_of(const Draft& draft) {
    const Marker* player = first_of(draft, Meaning::Player);
    return player ? player : first_of(draft, Meaning::Start);
}

const Marker* exit_of(const Draft& draft) {
    if (const Marker* exit = first_of(draft, Meaning::Exit)) return exit;
    const auto doors = std::ranges::count(draft.markers(), Meaning::Door,
                                          [](const Marker& m) { return m.verdict.meaning; });
    return doors == 1 ? first_of(draft, Meaning::Door) : nullptr;
}

/// A cell to a tile, unless the player is drawn so large that the jumps must be too.
double natural_scale(const Draft& draft) {
    const Marker* player = player_of(draft);
    const double cells = player ? player->box.size().y / draft.cell.y : 0;
    return draft.cell.y * (cells > 3 ? std::floor(cells / kPlayerHeight) : 1);
}

/// Writes the markers into a level, each on the floor that it was drawn on or over.
class Furnisher {
public:
    Furnisher(Draft& draft, const Layout& layout)
        : draft_(draft), layout_(layout), player_(player_of(draft)), exit_(exit_of(draft)) {}

    void furnish(Json& level) {
        for (const char* key : {"player", "enemies", "exit", "checkpoints", "pickups", "hints"}) {
            parts_[key] = nullptr;
        }
        for (const Marker& marker : draft_.markers()) place(marker);
        if (!player_) {
            parts_["player"]["at"] = point(layout_.first_floor().value_or(layout_.bounds().min));
            draft_.notes.emplace_back(
                "Found no player, so she starts on the first floor from the left.");
        }
        if (!exit_) draft_.notes.emplace_back("Found no exit, so the level is a sandbox.");
        for (const auto& part : parts_.items()) {
            if (!part.value().is_null()) level[part.key()] = part.value();
        }
        if (needs_small_bodies()) {
            for (const char* name : {"hero", "grunt"}) {
                level["archetypes"][name]["movement"]["height"] = kSmallBody;
            }
            draft_.notes.emplace_back(
                "The hero and grunts are shortened to fit passages one tile high.");
        }
    }

private:
    bool needs_small_bodies() const {
        const double height = player_ ? layout_.in_tiles(player_->box).size().y : 0;
        return height > 0 && height < 1.01 && layout_.has_low_passage();
    }

    /// `drop` is how far below the marker its floor may be.
    Json standing(const Marker& marker, double drop) const {
        const Box box = layout_.in_tiles(marker.box);
        const Vec2 feet{box.centre().x, box.max.y};
        const Span heights{std::min(box.min.y + 0.01, feet.y - 0.5), feet.y + drop};
        return point(layout_.floor_near(feet, heights).value_or(feet));
    }

    void place(const Marker& marker) {
        const Verdict& verdict = marker.verdict;
        const Vec2 centre = layout_.in_tiles(marker.box.centre());
        if (&marker == player_) {
            parts_["player"]["at"] = standing(marker, limits::kCoordinate);
            return draft_.count(marker, "player");
        }
        if (&marker == exit_) {
            parts_["exit"]["at"] = standing(marker, 1);
            return draft_.count(marker, "exit");
        }
        switch (verdict.meaning) {
            case Meaning::Enemy: {
                const std::string name = verdict.archetype.empty() ? "grunt" : verdict.archetype;
                append("enemies", {{"archetype", name}, {"at", standing(marker, 1)}});
                return draft_.count(marker, name);
            }
            case Meaning::Checkpoint:
                append("checkpoints", {{"at", standing(marker, limits::kCoordinate)}});
                return draft_.count(marker, "checkpoint");
            case Meaning::Coin:
            case Meaning::Relic:
            case Meaning::Heart: {
                // A pickup floats half a tile above its place.
                const std::string kind(kMeaningNames[static_cast<std::size_t>(verdict.meaning)]);
                append("pickups", {{"kind", kind}, {"at", point(centre - kUp * 0.5)}});
                return draft_.count(marker, kind);
            }
            case Meaning::Hint:
                append("hints", {{"at", point(centre)}, {"text", marker.text}});
                return draft_.count(marker, "hint");
            case Meaning::Door:
                return draft_.leave_out(marker.source, "a door that may not be the exit");
            default:
                return draft_.leave_out(marker.source, "a level has one player and one exit");
        }
    }

    void append(const char* key, Json item) {
        parts_[key].push_back(std::move(item));
        if (parts_["enemies"].size() > limits::kEnemies) {
            draft_.refuse("it is over the limit of 20000 enemies");
        }
    }

    Draft& draft_;
    const Layout& layout_;
    const Marker* player_;
    const Marker* exit_;
    Json parts_;
};

}  // namespace

std::string level_text(Draft& draft, std::optional<double> scale) {
    const double pixels = scale.value_or(natural_scale(draft));
    const Layout layout(draft, pixels);
    const Vec2 size = layout.bounds().size();
    draft.notes.push_back("The level is " + std::to_string(std::llround(size.x)) + " x " +
                          std::to_string(std::llround(size.y)) + " tiles, at " +
                          number(pixels).dump() + " pixels to a tile.");

    // The name may be a file's, which need not be UTF-8.
    const std::string name = Json(draft.name).dump(-1, ' ', false, Json::error_handler_t::replace);
    Json level{{"version", limits::kFormatVersion}, {"name", Json::parse(name)}};
    if (!layout.tiles().empty()) level["tiles"] = layout.tiles();
    for (const Piece& piece : layout.pieces()) level["terrain"].push_back(piece_json(piece));
    level["bounds"] = rect(layout.bounds());
    Furnisher(draft, layout).furnish(level);
    return tidy_json(level);
}

}  // namespace ledgehound::importing
