#include "import/furnisher.hpp"

#include "import/field_filler.hpp"
#include "import/links.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// An import looks this far down, in tiles, for the floor under a thing that stands.
constexpr double kShortDrop = 1;
/// And this far under a point of a patrol, which is often drawn at head height.
constexpr double kPatrolDrop = 3;

/// A path given as text, in tiles. Empty if there is none.
std::vector<Vec2> typed_path(const Object& object) {
    for (Property* property : object.properties) {
        if (!gives_path(*property) || property->reference) continue;
        const std::vector<double> numbers = numbers_in(property->value());
        if (numbers.empty() || numbers.size() % 2 != 0) continue;
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            points.push_back({numbers[i], numbers[i + 1]});
        property->used = true;
        return points;
    }
    return {};
}

bool fits_a_level(const std::vector<Vec2>& path) {
    return path.size() <= limits::kCorners && (path.empty() || is_within_limits(bounds_of(path)));
}

/// Takes from a piece what the level format does not let it have, and says what that was.
std::string drop_misfits(Piece& piece) {
    if (piece.material == Material::Ladder &&
        (piece.moves() || piece.switches() || piece.propels())) {
        piece = {piece.material, piece.polygon};
        return "a ladder stays as it is";
    }
    std::string dropped;
    if (piece.material == Material::Spikes && piece.propels()) {
        piece.spring = piece.conveyor = 0;
        dropped = "spikes are no spring or conveyor";
    }
    if (piece.door && piece.crumble) {
        piece.crumble.reset();
        dropped = "a door does not crumble";
    }
    if (piece.move && piece.move->by.empty()) {
        piece.move.reset();
        dropped = "it has no path, so it stays where it is; give it a property \"path\"";
    }
    if ((piece.move && !fits_a_level(piece.move->by)) || !is_within_limits(piece.range())) {
        piece.move.reset();
        piece.spin = 0;
        dropped = "its path is over a level's limits, so it stays where it is";
    }
    return dropped;
}

class Furnisher {
public:
    Furnisher(Level& level, Draft& draft, const Layout& layout, LevelCast& cast)
        : level_(level),
          draft_(draft),
          layout_(layout),
          cast_(cast),
          player_(player_of(draft)),
          exit_(exit_of(draft)) {}

    void furnish() {
        add_pieces();
        for (const Object& object : draft_.objects()) place(object);
        fill_level();
    }

private:
    void add_pieces() {
        const Object* last = nullptr;
        for (std::size_t i = 0; i < layout_.pieces().size(); ++i) {
            Piece piece = layout_.pieces()[i];
            const Object* owner = layout_.owners()[i];
            if (owner) fill_piece(piece, *owner);
            if (owner && owner != last) draft_.count(owner->source, name_of(piece, *owner));
            last = owner;
            if (piece.door) doors_.insert(piece.door->name);
            level_.terrain.push_back(std::move(piece));
        }
    }

    static std::string name_of(const Piece& piece, const Object& owner) {
        const Feature* feature = owner.verdict.feature;
        if (piece.door || piece.move) feature = feature_keyed(piece.door ? "door" : "move");
        const bool plain = !piece.moves() && !piece.switches() && !piece.propels();
        return std::string(feature && !plain ? feature->name : info_of(piece.material).name);
    }

    void fill_piece(Piece& piece, const Object& object) {
        FieldValues values = values_of(piece);
        FieldFiller filler(values, draft_, object.source);
        // Its material was judged from all that is known of it.
        filler.set("kind", std::string(info_of(piece.material).name));
        if (object.verdict.feature) filler.switch_on(*object.verdict.feature);
        if (!object.door.empty()) filler.set("door.name", object.door);
        if (const auto by = offsets_of(object); !by.empty()) filler.set("move.by", by);
        filler.fill(object.properties);
        assign(values, piece);
        if (object.door.empty()) piece.door.reset();
        if (const std::string why = drop_misfits(piece); !why.empty())
            draft_.warn(object.source, why);
    }

    std::vector<Vec2> offsets_of(const Object& object) const {
        if (object.stops.empty()) return typed_path(object);
        const Vec2 from =
            object.on_line ? object.stops[0].min : object.anchor.value_or(object.box).centre();
        std::vector<Vec2> by;
        for (const Box& stop : object.stops) {
            const Vec2 offset = rounded((stop.centre() - from) / layout_.scale());
            if (offset != (by.empty() ? Vec2{} : by.back())) by.push_back(offset);
        }
        return by;
    }

    std::vector<Vec2> patrol_of(const Object& object, Vec2 at) const {
        std::vector<Vec2> points;
        // LDtk draws a path from its entity, and one place is no round.
        if (!object.stops.empty() && !object.on_line &&
            (object.anchor || object.stops.size() == 1)) {
            points.push_back(at);
        }
        if (object.stops.size() > limits::kCorners) return std::vector<Vec2>(object.stops.size());
        for (const Box& stop : object.stops) points.push_back(rounded(standing(stop, kPatrolDrop)));
        if (points.size() > 2 && points.front() == points.back()) points.pop_back();
        for (const Vec2 point : points.empty() ? typed_path(object) : std::vector<Vec2>{}) {
            points.push_back(rounded(layout_.in_tiles(point * layout_.scale())));
        }
        return points;
    }

    /// `drop` is how far below the box its floor may be.
    Vec2 standing(const Box& pixels, double drop) const {
        const Box box = layout_.in_tiles(pixels);
        const Vec2 feet{box.centre().x, box.max.y};
        if (!is_within_limits(box)) return feet;
        const Span heights{std::min(box.min.y + 0.01, feet.y - 0.5), feet.y + drop};
        return layout_.floor_near(feet, heights).value_or(feet);
    }

    Vec2 point_for(const Object& object, const Placeable& thing, const std::string& variety) const {
        const Box box = layout_.in_tiles(object.box);
        switch (placement_of(thing.kind, variety)) {
            case Placement::Standing:
                return standing(object.box, kShortDrop);
            case Placement::Dropped:
                return standing(object.box, limits::kCoordinate);
            case Placement::Hovering: {
                // A point on a floor would be half sunk in it.
                const Vec2 under = box.centre() - kUp * kPickupHeight;
                return layout_.floor_near(under, {box.centre().y - 0.01, under.y}).value_or(under);
            }
            case Placement::Hanging:
                return {box.centre().x, box.min.y};
            case Placement::Free:
                break;
        }
        return thing.kind == ThingKind::Scenery ? Vec2{box.centre().x, box.max.y} : box.centre();
    }

    void place(const Object& object) {
        const Verdict& verdict = object.verdict;
        if (&object == player_) return add(object, *Verdict::of(ThingKind::Player).thing);
        if (&object == exit_) return add(object, *Verdict::of(ThingKind::Exit).thing);
        if (object.spent) return draft_.count(object.source, "path");
        if (is_terrain(verdict.meaning) || verdict.meaning == Meaning::Bounds) return;
        if (!is_marker(verdict.meaning)) return draft_.leave_out(object.source, verdict);
        if (verdict.meaning == Meaning::Door) {
            if (exit_ && verdict.basis > Basis::Name) {
                draft_.warn(object.source,
                            "no lever, key, plate or alarm works this door, so it is "
                            "left out; name it in the \"doors\" of one");
            }
            return draft_.leave_out(object.source, "a door that nothing opens");
        }
        if (!verdict.thing || !info_of(verdict.thing->kind).listed()) {
            return draft_.leave_out(object.source, "a level has one player and one exit");
        }
        add(object, *verdict.thing);
    }

    void add(const Object& object, const Placeable& thing) {
        const ThingInfo& info = info_of(thing.kind);
        ThingValues values{{}, info.store.defaults()};
        FieldValue* sort = variety_in(values.fields);
        const bool by_archetype = sort && sort->field->rules.names == Naming::Archetype;
        const std::string_view given = by_archetype ? object.verdict.archetype : thing.variety;
        if (sort && !given.empty()) sort->data = std::string(given);

        FieldFiller filler(values.fields, draft_, object.source);
        if (!object.text.empty() && filler.slot("text")) filler.set("text", object.text);
        if (by_archetype && object.verdict.asked() && !given.empty()) {
            filler.set(sort->field->key, std::string(given));
        }
        filler.fill(object.properties);
        const std::string name = sort ? std::get<std::string>(sort->data) : class_of(thing);
        values.at = rounded(point_for(object, thing, name));
        if (!is_within_limits({values.at, values.at})) {
            return draft_.leave_out(object.source, "past the coordinate limit");
        }
        if (!complete(filler, object, values.at)) return;

        if (++counts_[thing.kind] > info.most) {
            draft_.refuse("it is over the limit of " + std::to_string(info.most) + " " +
                          std::string(info.key));
        }
        if (info.form == ThingForm::Point) {
            points_[thing.kind].push_back(values.at);
        } else {
            info.store.add(level_, values);
        }
        draft_.count(object.source, name);
    }

    /// Sets the fields that tie it to other things. False if it lacks what it must have.
    bool complete(const FieldFiller& filler, const Object& object, Vec2 at) {
        for (const FieldFiller::Slot& slot : filler.slots()) {
            FieldData& data = slot.value->data;
            const FieldInfo& field = *slot.value->field;
            if (field.rules.names == Naming::Door) {
                data = existing(object.doors);
            } else if (field.rules.names == Naming::Archetype) {
                data = cast_.archetype_for(object, std::get<std::string>(data), &object == player_);
            } else if (auto* patrol = std::get_if<std::vector<Vec2>>(&data)) {
                *patrol = patrol_of(object, at);
                if (fits_a_level(*patrol)) continue;
                patrol->clear();
                draft_.warn(object.source, "its path is over a level's limits, and is left out");
            } else if (field.required() && !slot.filled) {
                draft_.leave_out(object.source, "it has no " + in_quotes(field.key));
                return false;
            }
        }
        return true;
    }

    /// A door may have been left out for its shape.
    std::vector<std::string> existing(std::vector<std::string> doors) const {
        std::erase_if(doors, [&](const std::string& name) { return !doors_.contains(name); });
        return doors;
    }

    void fill_level() {
        FieldValues values = values_of(level_);
        FieldFiller filler(values, draft_, "the map");
        for (const auto& [kind, points] : points_) {
            filler.set(std::string(info_of(kind).parent) + std::string(info_of(kind).key), points);
        }
        if (!draft_.alarm_doors.empty()) filler.set("alarm.doors", existing(draft_.alarm_doors));
        Properties own = draft_.properties;
        std::erase_if(own,
                      [](const Property* p) { return key_of(p->name).starts_with("archetypes"); });
        filler.fill(own);
        assign(values, level_);

        if (level_.arena && level_.arena->gates.empty()) {
            draft_.warn("the map", "its arena has no arena_gate, and is left out");
            level_.arena.reset();
        }
        if (!level_.arena) return;
        std::vector<std::string>& roster = level_.arena->roster;
        if (roster.empty()) roster = {"grunt"};
        if (roster.size() > limits::kListItems)
            draft_.refuse("its roster is over the limit of 100000");
        for (const std::string& name : roster) cast_.require(name, "the arena");
    }

    Level& level_;
    Draft& draft_;
    const Layout& layout_;
    LevelCast& cast_;
    const Object* player_;
    const Object* exit_;
    std::set<std::string> doors_;
    std::map<ThingKind, std::size_t> counts_;
    std::map<ThingKind, std::vector<Vec2>> points_;
};

}  // namespace

void furnish(Level& level, Draft& draft, const Layout& layout, LevelCast& cast) {
    Furnisher(level, draft, layout, cast).furnish();
}

}  // namespace ledgehound::importing
