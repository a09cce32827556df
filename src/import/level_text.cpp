#include <nlohmann/json.hpp>

#include "import/layout.hpp"
#include "level/level_writer.hpp"

namespace ledgehound::importing {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kPlayerHeight = 1.5;  ///< In tiles, about.
constexpr double kSmallBody = 0.9;

/// An import looks this far down, in tiles, for the floor under a thing that stands.
constexpr double kShortDrop = 1;

Json number(double value) {
    return value == std::round(value) ? Json(std::llround(value)) : Json(value);
}

template <typename Wanted>
const Marker* first_of(const Draft& draft, Wanted wanted) {
    const auto found = std::ranges::find_if(draft.markers(), wanted, &Marker::verdict);
    return found == draft.markers().end() ? nullptr : &*found;
}

const Marker* first_of(const Draft& draft, ThingKind kind) {
    return first_of(draft, [&](const Verdict& verdict) { return verdict.is(kind); });
}

const Marker* player_of(const Draft& draft) {
    const auto is_start = [](const Verdict& verdict) { return verdict.meaning == Meaning::Start; };
    const Marker* player = first_of(draft, ThingKind::Player);
    return player ? player : first_of(draft, is_start);
}

const Marker* exit_of(const Draft& draft) {
    if (const Marker* exit = first_of(draft, ThingKind::Exit)) return exit;
    const auto is_door = [](const Verdict& verdict) { return verdict.meaning == Meaning::Door; };
    const auto doors = std::ranges::count_if(draft.markers(), is_door, &Marker::verdict);
    return doors == 1 ? first_of(draft, is_door) : nullptr;
}

/// A cell to a tile, unless the player is drawn so large that the jumps must be too.
double natural_scale(const Draft& draft) {
    const Marker* player = player_of(draft);
    const double cells = player ? player->box.size().y / draft.cell.y : 0;
    return draft.cell.y * (cells > 3 ? std::floor(cells / kPlayerHeight) : 1);
}

/// Puts the markers into a level, each on the floor that it was drawn on or over.
class Furnisher {
public:
    Furnisher(Draft& draft, const Layout& layout, Level& level)
        : draft_(draft),
          layout_(layout),
          level_(level),
          player_(player_of(draft)),
          exit_(exit_of(draft)) {}

    void furnish() {
        for (const Marker& marker : draft_.markers()) place(marker);
        if (!player_) {
            const ThingStore& store = info_of(ThingKind::Player).store;
            const Vec2 start = layout_.first_floor().value_or(layout_.bounds().min);
            store.add(level_, {rounded(start), store.defaults()});
            draft_.notes.emplace_back(
                "Found no player, so she starts on the first floor from the left.");
        }
        if (!exit_) draft_.notes.emplace_back("Found no exit, so the level is a sandbox.");
    }

    bool needs_small_bodies() const {
        const double height = player_ ? layout_.in_tiles(player_->box).size().y : 0;
        return height > 0 && height < 1.01 && layout_.has_low_passage();
    }

private:
    /// `drop` is how far below the marker its floor may be.
    Vec2 standing(const Marker& marker, double drop) const {
        const Box box = layout_.in_tiles(marker.box);
        const Vec2 feet{box.centre().x, box.max.y};
        const Span heights{std::min(box.min.y + 0.01, feet.y - 0.5), feet.y + drop};
        return layout_.floor_near(feet, heights).value_or(feet);
    }

    Vec2 point_for(const Marker& marker, Placement placement) const {
        const Vec2 centre = layout_.in_tiles(marker.box.centre());
        switch (placement) {
            case Placement::Standing:
                return standing(marker, kShortDrop);
            case Placement::Dropped:
                return standing(marker, limits::kCoordinate);
            case Placement::Hovering:
                return centre - kUp * kPickupHeight;
            case Placement::Hanging:
                return layout_.in_tiles(Vec2{marker.box.centre().x, marker.box.min.y});
            case Placement::Free:
                break;
        }
        return centre;
    }

    void place(const Marker& marker) {
        if (&marker == player_) return add(marker, *Verdict::of(ThingKind::Player).thing);
        if (&marker == exit_) return add(marker, *Verdict::of(ThingKind::Exit).thing);
        if (marker.verdict.meaning == Meaning::Door) {
            return draft_.leave_out(marker.source, "a door that may not be the exit");
        }
        const Placeable* thing = marker.verdict.thing;
        if (!thing || !info_of(thing->kind).listed()) {
            return draft_.leave_out(marker.source, "a level has one player and one exit");
        }
        add(marker, *thing);
    }

    void add(const Marker& marker, const Placeable& thing) {
        const ThingInfo& info = info_of(thing.kind);
        if (++counts_[thing.kind] > info.most) {
            draft_.refuse("it is over the limit of " + std::to_string(info.most) + " " +
                          std::string(info.key));
        }
        const Placement placement = placement_of(thing.kind, thing.variety);
        ThingValues values{rounded(point_for(marker, placement)), info.store.defaults()};
        std::string name(thing.name);
        if (FieldValue* sort = variety_in(values.fields)) {
            auto& variety = std::get<std::string>(sort->data);
            const bool by_archetype = sort->field->rules.names == Naming::Archetype;
            const std::string_view given = by_archetype ? marker.verdict.archetype : thing.variety;
            if (!given.empty()) variety = given;
            name = variety;
        }
        for (FieldValue& value : values.fields) {
            if (value.field->key == "text") value.data = marker.text;
        }
        info.store.add(level_, values);
        draft_.count(marker, name);
    }

    Draft& draft_;
    const Layout& layout_;
    Level& level_;
    const Marker* player_;
    const Marker* exit_;
    std::map<ThingKind, std::size_t> counts_;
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
    const Vec2 corner = rounded(layout.bounds().min);
    Level level{.name = Json::parse(name).get<std::string>(),
                .tiles = layout.tiles(),
                .terrain = layout.pieces(),
                .bounds = {corner, corner + rounded(size)}};
    Furnisher furnisher(draft, layout, level);
    furnisher.furnish();
    Json file = level_json(level, {});
    if (furnisher.needs_small_bodies()) {
        for (const char* archetype : {"hero", "grunt"}) {
            file["archetypes"][archetype]["movement"]["height"] = kSmallBody;
        }
        draft.notes.emplace_back(
            "The hero and grunts are shortened to fit passages one tile high.");
    }
    return tidy_json(file);
}

}  // namespace ledgehound::importing
