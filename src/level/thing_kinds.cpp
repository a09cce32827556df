#include "level/thing_kinds.hpp"

#include <cassert>

#include "level/thing_fields.hpp"

namespace ledgehound {
namespace {

/// A thing is a bare point, or has one as `at`.
template <typename Thing>
auto& point_of(Thing& thing) {
    if constexpr (std::is_same_v<std::remove_const_t<Thing>, Vec2>) {
        return thing;
    } else {
        return thing.at;
    }
}

/// A level's member holds a list of things, perhaps one, or exactly one.
template <typename Thing>
std::span<const Thing> things_in(const std::vector<Thing>& list) {
    return list;
}
template <typename Thing>
std::span<const Thing> things_in(const std::optional<Thing>& thing) {
    return thing ? std::span(&*thing, 1) : std::span<const Thing>{};
}
template <typename Thing>
std::span<const Thing> things_in(const Thing& thing) {
    return {&thing, 1};
}

template <auto kMember, const auto& kFields>
constexpr ThingStore stored_in() {
    using Thing = OwnerOf<std::remove_cvref_t<decltype(kFields)>>;
    const auto add = [](Level& level, const ThingValues& values) {
        Thing thing;
        point_of(thing) = values.at;
        assign(kFields, values.fields, thing);
        if constexpr (requires { (level.*kMember).push_back(thing); }) {
            (level.*kMember).push_back(std::move(thing));
        } else {
            level.*kMember = std::move(thing);
        }
    };
    const auto all = [](const Level& level) {
        std::vector<ThingValues> things;
        for (const Thing& thing : things_in(level.*kMember)) {
            things.push_back({point_of(thing), values_of(kFields, thing)});
        }
        return things;
    };
    return {[] { return defaults_of(kFields); }, add, all};
}

constexpr ThingStore kExitStore{
    [] { return defaults_of(kExitFields); },
    [](Level& level, const ThingValues& values) {
        ExitEntry exit;
        assign(kExitFields, values.fields, exit);
        level.exit = values.at;
        level.exit_needs = exit.needs;
    },
    [](const Level& level) {
        std::vector<ThingValues> things;
        if (level.exit)
            things.push_back(
                {*level.exit, values_of(kExitFields, {*level.exit, level.exit_needs})});
        return things;
    }};

constexpr auto kThingKinds = std::to_array<ThingInfo>({
    {.kind = ThingKind::Bounds,
     .name = "bounds",
     .key = "bounds",
     .form = ThingForm::Area,
     .about = "Walls at its sides, open above, and death 6 tiles below. By default the box around "
              "all tiles and terrain.",
     .label = "Bounds"},

    {.kind = ThingKind::Piece,
     .name = "piece",
     .key = "terrain",
     .form = ThingForm::Area,
     .most = limits::kPieces,
     .about = "Free geometry, which may overlap itself and the tiles.",
     .store = {[] { return defaults_of(kPieceFields); }},
     .label = "Piece"},

    {.kind = ThingKind::Player,
     .name = "player",
     .key = "player",
     .required = true,
     .about = "Where the player starts.",
     .about_at = "The middle of its feet.",
     .store = stored_in<&Level::player, kPlayerFields>(),
     .label = "Hero",
     .hotkey = 'H',
     .outline = {{-0.45, -1.6}, {0.45, 0}},
     .placement = Placement::Dropped,
     .imported_by = {40, " player hero playerstart playerspawn "}},

    {.kind = ThingKind::Enemy,
     .name = "enemy",
     .key = "enemies",
     .most = limits::kEnemies,
     .about = "The enemies present at the start.",
     .about_at = "The middle of its feet.",
     .store = stored_in<&Level::enemies, kEnemyFields>(),
     .label = "Enemy",
     .hotkey = 'E',
     .outline = {{-0.55, -1.6}, {0.55, 0}},
     .imported_by = {20,
                     " enemy enemies mob monster foe baddie boss slime blob zombie skeleton"
                     " goblin "}},

    {.kind = ThingKind::Exit,
     .name = "exit",
     .key = "exit",
     .about = "Touching it wins. A level without one is a sandbox.",
     .store = kExitStore,
     .label = "Exit",
     .hotkey = 'X',
     .outline = {{-0.9, -2.4}, {0.9, 0}},
     .imported_by = {30, " exit goal finish levelend "}},

    {.kind = ThingKind::Checkpoint,
     .name = "checkpoint",
     .key = "checkpoints",
     .most = limits::kListItems,
     .about = "Each heals the player, who returns there after a death.",
     .store = stored_in<&Level::checkpoints, kNoFields>(),
     .label = "Checkpoint",
     .hotkey = 'K',
     .outline = {{-0.5, -1.8}, {0.5, 0}},
     .placement = Placement::Dropped,
     .imported_by = {10, " checkpoint savepoint respawn "}},

    // Each of `kPickupKinds` has its own tool and words.
    {.kind = ThingKind::Pickup,
     .name = "pickup",
     .key = "pickups",
     .most = limits::kListItems,
     .about = "Things to collect.",
     .about_at = "It floats half a tile above this.",
     .store = stored_in<&Level::pickups, kPickupFields>(),
     .label = "Pickup",
     .outline = {{-0.4, -0.9}, {0.4, 0}},
     .placement = Placement::Hovering},

    {.kind = ThingKind::Lever,
     .name = "lever",
     .key = "levers",
     .most = limits::kListItems,
     .about = "Striking one opens its shut doors and shuts its open ones.",
     .store = stored_in<&Level::levers, kLeverFields>(),
     .label = "Lever",
     .hotkey = 'L',
     .outline = {{-0.5, -1}, {0.5, 0}},
     .imported_by = {35, " lever switch "}},

    {.kind = ThingKind::Plate,
     .name = "plate",
     .key = "plates",
     .most = limits::kListItems,
     .about = "While the player or a guard stands on one, its shut doors are open and its open "
              "ones shut.",
     .store = stored_in<&Level::plates, kPlateFields>(),
     .label = "Plate",
     .hotkey = '8',
     .outline = {{-0.7, -0.3}, {0.7, 0}},
     .imported_by = {36, " plate pressureplate button "}},

    {.kind = ThingKind::Bell,
     .name = "bell",
     .key = "bells",
     .most = limits::kListItems,
     .about = "A guard who reaches one raises the alarm. The player's swing puts it out of use.",
     .store = stored_in<&Level::bells, kBellFields>(),
     .label = "Bell",
     .hotkey = '9',
     .outline = {{-0.6, -2.4}, {0.6, 0}},
     .imported_by = {73, " bell "}},

    {.kind = ThingKind::HidingPlace,
     .name = "hiding_place",
     .key = "hiding_places",
     .most = limits::kListItems,
     .about = "With `down` held at one, the player is hidden from guards who did not see that.",
     .store = stored_in<&Level::hiding_places, kNoFields>(),
     .label = "Hiding place",
     .hotkey = '0',
     .outline = {{-0.7, -1.9}, {0.7, 0}},
     .imported_by = {74, " hidingplace hideout "}},

    // So has each of `kPropKinds`.
    {.kind = ThingKind::Prop,
     .name = "prop",
     .key = "props",
     .most = limits::kListItems,
     .about = "Pots, chains and lanterns, whose noise draws guards.",
     .about_at = "The middle of a pot's foot, or the hook of a chain or a lantern.",
     .store = stored_in<&Level::props, kPropFields>(),
     .label = "Prop",
     .outline = {{-0.35, -0.8}, {0.35, 0}}},

    {.kind = ThingKind::Scenery,
     .name = "scenery",
     .key = "scenery",
     .most = limits::kListItems,
     .about = "Drawings, which are in nobody's way.",
     .about_at = "The middle of its foot, or of its top if it hangs.",
     .store = stored_in<&Level::scenery, kSceneryFields>(),
     .label = "Scenery",
     .hotkey = 'J',
     .outline = {{-0.6, -0.6}, {0.6, 0.6}},
     .placement = Placement::Free},

    {.kind = ThingKind::Hint,
     .name = "hint",
     .key = "hints",
     .most = limits::kListItems,
     .about = "Text shown in the level.",
     .about_at = "Where it shows.",
     .store = stored_in<&Level::hints, kHintFields>(),
     .label = "Hint",
     .hotkey = 'T',
     .outline = {{-2, -0.5}, {2, 0.5}},
     .placement = Placement::Free,
     .imported_by = {75, " hint sign "}},

    {.kind = ThingKind::Gate,
     .name = "gate",
     .parent = "arena",
     .key = "gates",
     .form = ThingForm::Point,
     .most = limits::kListItems,
     .label = "Arena gate",
     .hotkey = 'A',
     .outline = {{-0.7, -2}, {0.7, 0}}},
});
static_assert(in_enum_order(kThingKinds));

std::vector<Placeable> list_placeables() {
    std::vector<Placeable> all;
    for (const ThingInfo& thing : kThingKinds) {
        const auto add_each = [&](const auto& varieties) {
            for (const auto& each : varieties) {
                all.push_back(
                    {thing.kind, each.name, each.name, each.label, each.hotkey, each.imported_by});
            }
        };
        if (thing.kind == ThingKind::Pickup) {
            add_each(kPickupKinds);
        } else if (thing.kind == ThingKind::Prop) {
            add_each(kPropKinds);
        } else if (thing.form != ThingForm::Area) {
            all.push_back(
                {thing.kind, "", thing.name, thing.label, thing.hotkey, thing.imported_by});
        }
    }
    return all;
}

}  // namespace

std::span<const ThingInfo> thing_kinds() {
    return kThingKinds;
}

const ThingInfo& info_of(ThingKind kind) {
    assert(static_cast<std::size_t>(kind) < kThingKinds.size() && "a kind needs its row");
    return kThingKinds[static_cast<std::size_t>(kind)];
}

std::span<const Placeable> placeables() {
    static const std::vector<Placeable> all = list_placeables();
    return all;
}

Placement placement_of(ThingKind kind, std::string_view variety) {
    const auto* prop = std::ranges::find(kPropKinds, variety, &PropInfo::name);
    const bool hangs = kind == ThingKind::Prop && prop != kPropKinds.end() && prop->hangs;
    return hangs ? Placement::Hanging : info_of(kind).placement;
}

FieldValue* variety_in(FieldValues& values) {
    const auto found = std::ranges::find_if(
        values, [](const FieldValue& value) { return value.field->rules.variety; });
    return found == values.end() ? nullptr : &*found;
}

FieldValues values_of(const Piece& piece) {
    return values_of(kPieceFields, piece);
}

void assign(const FieldValues& values, Piece& piece) {
    assign(kPieceFields, values, piece);
}

FieldValues values_of(const Level& level) {
    return values_of(kLevelFields, level);
}

void assign(const FieldValues& values, Level& level) {
    assign(kLevelFields, values, level);
}

}  // namespace ledgehound
