#pragma once

#include "level/fields.hpp"
#include "level/level.hpp"
#include "level/limits.hpp"

// The keys of things and of pieces. Their defaults are those of the structs in level.hpp.
namespace ledgehound {

inline constexpr Span kAnyDuration{0, limits::kSeconds};
inline constexpr Span kAnyLength{0, limits::kListItems};
inline constexpr Span kOneOrMore{1, limits::kListItems};

/// For a thing that is only a point.
inline constexpr std::array<Field<Vec2>, 0> kNoFields{};

inline constexpr std::array<std::string_view, 2> kFacingNames{"left", "right"};
inline constexpr Field<Spawn> kFacingField{
    "facing",
    Accessor<Spawn>{[](const Spawn& spawn) -> FieldData {
                        return std::string(kFacingNames[spawn.facing < 0 ? 0 : 1]);
                    },
                    [](Spawn& spawn, const FieldData& data) {
                        spawn.facing = std::get<std::string>(data) == kFacingNames[0] ? -1 : 1;
                    },
                    kFacingNames},
    "Which way it looks at first."};

// clang-format off
inline constexpr auto kPlayerFields = std::to_array<Field<Spawn>>({
    {"archetype", &Spawn::archetype, "Any archetype can be played.",
     {.names = Naming::Archetype, .initial = "hero"}},
    kFacingField,
});

inline constexpr auto kEnemyFields = std::to_array<Field<Spawn>>({
    {"archetype", &Spawn::archetype, "A shipped archetype, or one from `archetypes`.",
     {.names = Naming::Archetype, .initial = "grunt", .variety = true}},
    kFacingField,
    {"relentless", &Spawn::relentless,
     "It starts out chasing, and always knows where the player is."},
    {"boss", &Spawn::boss, "The exit stays shut while it lives."},
    {"patrol", &Spawn::patrol, {0, limits::kCorners},
     "Points [x, y]. It walks from each to the next, and round again, by the graph."},
    {"pause", &Spawn::pause, kAnyDuration, "Seconds that it waits at each point of its patrol."},
    {"reserve", &Spawn::reserve, {0, limits::kCoordinate},
     "If not 0, it appears only when the player is this near, and any `alarm` is raised. In tiles."},
    {"warded", &Spawn::warded,
     "It cannot be hurt until the player has reached the last of `checkpoints`."},
});

inline constexpr auto kPickupFields = std::to_array<Field<Pickup>>({
    {"kind", choice_of<&Pickup::kind, kPickupNames>(),
     "Coins and relics are counted. A heart gives back 1 health. Claws give `wall_jump` and "
     "`ledge_grab`.", {.variety = true}},
    {"doors", &Pickup::doors, kAnyLength,
     "For a key: the doors that open as the player comes up to them with it.",
     {.names = Naming::Door}},
});

/// The exit, as a file gives it.
struct ExitEntry {
    Vec2 at;
    ExitNeed needs = ExitNeed::Nothing;
};

inline constexpr auto kExitFields = std::to_array<Field<ExitEntry>>({
    {"needs", choice_of<&ExitEntry::needs, kExitNeedNames>(),
     "With `relic`, it is shut until the player carries one."},
});

inline constexpr auto kPlateFields = std::to_array<Field<Plate>>({
    {"doors", &Plate::doors, kAnyLength, "The names of doors in `terrain`.",
     {.required = "a list of door names", .names = Naming::Door}},
    {"hold", &Plate::hold, kAnyDuration, "Seconds that it stays down after it is left."},
});

inline constexpr auto kBellFields = std::to_array<Field<Bell>>({
    {"range", &Bell::range, {0, 1000}, "How far a guard will run to ring it. In tiles."},
});

inline constexpr auto kSceneryFields = std::to_array<Field<Scenery>>({
    {"name", &Scenery::name, "One of the theme's drawings, or of those that all themes share.",
     {.initial = "banner", .variety = true}},
    {"scale", &Scenery::scale, {0.1, 20}, "The factor on its size."},
    {"flip", &Scenery::flip, "It is mirrored."},
    {"front", &Scenery::front, "It is in front of the characters, and not behind the terrain."},
    {"columns", &Scenery::columns, {1, 1000}, "Copies side by side, rightward from this one."},
    {"rows", &Scenery::rows, {1, 1000}, "Copies one on another, upward from this one."},
});

inline constexpr auto kAlarmFields = std::to_array<Field<Alarm>>({
    {"relic", &Alarm::relic, "Taking the relic raises it. If not, only a bell does."},
    {"doors", &Alarm::doors, kAnyLength, "The doors that it opens or shuts.", {.names = Naming::Door}},
    {"interval", &Alarm::interval, {0.5, limits::kSeconds},
     "Seconds between its calls, which tell guards where the player is, unless hidden."},
    {"range", &Alarm::range, {0, limits::kCoordinate}, "How far from the player guards hear those. In tiles."},
});

inline constexpr auto kLeverFields = std::to_array<Field<Lever>>({
    {"doors", &Lever::doors, kAnyLength, "The names of doors in `terrain`.",
     {.required = "a list of door names", .names = Naming::Door}},
});

inline constexpr auto kPropFields = std::to_array<Field<Prop>>({
    {"kind", choice_of<&Prop::kind, kPropNames>(),
     "A pot or a lantern breaks when the player strikes it. A chain rattles when it is struck or "
     "run through.", {.variety = true}},
    {"length", &Prop::length, {1, 12},
     "How far a chain or a lantern hangs below its hook. In tiles."},
    {"loudness", &Prop::loudness, {0, 10}, "How far its noise carries, as a share of a fight's."},
});

inline constexpr auto kHintFields = std::to_array<Field<Hint>>({
    {"text", &Hint::text, "{jump}, or any other button in braces, shows the player's key for it.",
     {.required = "text in quotes", .initial = "{jump} to jump"}},
});

inline constexpr auto kArenaFields = std::to_array<Field<Arena>>({
    {"gates", &Arena::gates, kOneOrMore, "Where enemies appear.",
     {.required = "a list of points"}},
    {"roster", &Arena::roster, kOneOrMore, "Archetypes. Each wave adds the next.",
     {.required = "a list of archetypes", .names = Naming::Archetype, .initial = "grunt"}},
    {"first", &Arena::first, {1, limits::kEnemies}, "Enemies in the first wave."},
    {"growth", &Arena::growth, {0, 1000}, "Enemies added with each wave."},
    {"rest", &Arena::rest, kAnyDuration, "Seconds between waves."},
    {"stall", &Arena::stall, {1, limits::kSeconds},
     "A wave is called off after this many seconds in which nobody is hurt and no enemy nears."},
    {"wave_points", &Arena::wave_points, {0, 1000}, "For a wave cleared, times its number."},
    {"kill_points", &Arena::kill_points, {0, 1000}, "For each point of a slain enemy's full health."},
    {"coin_points", &Arena::coin_points, {0, 1000}, "For a coin."},
});

inline constexpr auto kLevelFields = std::to_array<Field<Level>>({
    {"arena", optional_group_of<&Level::arena, kArenaFields>(), "Endless waves, with one life."},
    {"alarm", optional_group_of<&Level::alarm, kAlarmFields>(),
     "Raised by the relic or at a bell. It works doors, and calls out the guards in `reserve`."},
    {"par", &Level::par, kAnyDuration, "The time to beat for a medal, or 0 for none. In seconds."},
});

inline constexpr auto kPathFields = std::to_array<Field<Path>>({
    {"by", &Path::by, {0, limits::kCorners}, "Offsets [x, y], each from the piece's own place.",
     {.required = "a list of offsets, such as [[6, 0]]"}},
    {"speed", &Path::speed, {0.01, 60}, "In tiles a second."},
    {"pause", &Path::pause, kAnyDuration, "Seconds of rest at each end."},
});

inline constexpr auto kBlinkFields = std::to_array<Field<Blink>>({
    {"on", &Blink::on, {0.01, limits::kSeconds}, "Seconds there.", {.required = "seconds"}},
    {"off", &Blink::off, kAnyDuration, "Seconds gone.", {.required = "seconds"}},
});

inline constexpr auto kCrumbleFields = std::to_array<Field<Crumble>>({
    {"delay", &Crumble::delay, kAnyDuration, "Seconds until it goes."},
    {"respawn", &Crumble::respawn, kAnyDuration, "Seconds until it is back, or 0 for never."},
});

inline constexpr auto kDoorFields = std::to_array<Field<Door>>({
    {"name", &Door::name, "What levers call it. Pieces may share a name.",
     {.required = "a name for levers to use", .names = Naming::NewDoor}},
    {"open", &Door::open, "It starts out gone."},
});

inline constexpr auto kPieceFields = std::to_array<Field<Piece>>({
    {"kind", choice_of<&Piece::material, kMaterialNames>(),
     "A one-way can be jumped through from below. Spikes hurt and are not solid. A ladder is a "
     "plain `rect`, and is climbed."},
    {"spring", &Piece::spring, {0, 50},
     "Throws a body that comes to stand on it this high, or 0 for no spring. In tiles."},
    {"conveyor", &Piece::conveyor, {-60, 60},
     "Carries what stands on it, rightward if positive. In tiles a second."},
    {"spin", &Piece::spin, {-1440, 1440}, "Degrees a second, clockwise, about its centre.",
     {.coarse = true}},
    {"move", optional_group_of<&Piece::move, kPathFields>(),
     "Goes from its place through the offsets and back."},
    {"blink", optional_group_of<&Piece::blink, kBlinkFields>(), "Comes and goes, starting on."},
    {"crumble", optional_group_of<&Piece::crumble, kCrumbleFields>(),
     "Gives way when stood on. Not for a door."},
    {"door", optional_group_of<&Piece::door, kDoorFields>(),
     "Levers switch it between there and gone.", {.excludes = "crumble"}},
});
// clang-format on

}  // namespace ledgehound
