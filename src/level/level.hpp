#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/polygon.hpp"
#include "level/archetype.hpp"
#include "level/pickup_kinds.hpp"
#include "level/prop_kinds.hpp"
#include "level/terrain_kinds.hpp"

namespace ledgehound {

/// Out through the offsets in `by`, each from the piece's own place, and back.
struct Path {
    std::vector<Vec2> by;
    double speed = 2;
    double pause = 0;

    bool operator==(const Path&) const = default;
};

struct Blink {
    double on = 1;
    double off = 1;

    bool operator==(const Blink&) const = default;
};

/// Gives way `delay` after it is stood on.
struct Crumble {
    double delay = 0.6;
    double respawn = 3;  ///< Zero for never.

    bool operator==(const Crumble&) const = default;
};

/// Levers that name it switch it between there and gone.
struct Door {
    std::string name;
    bool open = false;

    bool operator==(const Door&) const = default;
};

/// One piece of terrain.
struct Piece {
    Material material = Material::Solid;
    Polygon polygon;  ///< Simple and clockwise.
    std::optional<Path> move;
    double spin = 0;  ///< Degrees a second, clockwise.
    std::optional<Blink> blink;
    std::optional<Crumble> crumble;
    std::optional<Door> door;
    double spring = 0;    ///< How high it throws a body that stands on it, in tiles.
    double conveyor = 0;  ///< How fast it carries one, in tiles a second rightward.

    bool moves() const { return move || spin != 0; }
    bool switches() const { return blink || crumble || door; }
    /// Whether it moves what stands on it.
    bool propels() const { return spring > 0 || conveyor != 0; }
    /// The box around every place that it reaches.
    Box range() const;
    bool operator==(const Piece&) const = default;
};

struct Spawn {
    std::string archetype;
    Vec2 at;
    int facing = 1;
    bool relentless = false;
    bool boss = false;  ///< The exit stays shut while it lives.
    std::vector<Vec2> patrol;
    double pause = 1.5;  ///< Seconds at each point of that.
    /// If above zero, it is not there until the player comes this near, after any alarm.
    double reserve = 0;
    bool warded = false;  ///< It cannot be hurt until the player is at the last checkpoint.
};

struct Lever {
    Vec2 at;
    std::vector<std::string> doors;
};

/// How far above its point a pickup floats, in tiles.
inline constexpr double kPickupHeight = 0.5;

struct Pickup {
    PickupKind kind = PickupKind::Coin;
    Vec2 at;                         ///< Where feet would be: it floats above.
    std::vector<std::string> doors;  ///< That a key unlocks.
};

/// Works its doors while anyone stands on it, and for `hold` seconds after.
struct Plate {
    Vec2 at;
    std::vector<std::string> doors;
    double hold = 3;
};

/// The nearest guard within `range` who is sure of the player runs to it, and raises the alarm.
struct Bell {
    Vec2 at;
    double range = 20;
};

/// Once raised, it stays so.
struct Alarm {
    bool relic = true;  ///< Taking the relic raises it.
    std::vector<std::string> doors;
    double interval = 5;  ///< Seconds between its calls, which tell guards where the player is.
    double range = 30;    ///< Of those calls, from the player.
};

/// A drawing of the theme's, in nobody's way.
struct Scenery {
    Vec2 at;
    std::string name;
    double scale = 1;
    bool flip = false;
    bool front = false;  ///< Of the characters. If not, it is behind the terrain.
    int columns = 1;     ///< Of copies side by side, rightward from this one.
    int rows = 1;        ///< The same, upward.
};

enum class ExitNeed { Nothing, Relic };
inline constexpr std::array<std::string_view, 2> kExitNeedNames{"nothing", "relic"};

/// Something that makes a noise when it is disturbed. It is in nobody's way.
struct Prop {
    static constexpr Vec2 kPotSize{0.7, 0.8};
    static constexpr Vec2 kLanternSize{0.5, 0.65};
    static constexpr double kChainWidth = 0.3;

    PropKind kind = PropKind::Pot;
    Vec2 at;            ///< The middle of a pot's foot, or the hook of what hangs.
    double length = 2;  ///< From the hook to its lowest point, in tiles.
    double loudness = 1;

    const PropInfo& info() const { return kPropKinds[static_cast<std::size_t>(kind)]; }
    /// What can be struck of it, at rest. A lantern's chain is no part of that.
    Box box() const;
};

/// Text shown in the world. `{jump}` and the like stand for the player's current keys.
struct Hint {
    Vec2 at;
    std::string text;
};

/// Endless waves. Each has `growth` more enemies than the last, and one more kind of the roster.
struct Arena {
    std::vector<Vec2> gates;
    std::vector<std::string> roster;
    int first = 2;
    double growth = 1;
    double rest = 3;       ///< Seconds between waves.
    double stall = 10;     ///< Seconds in which nothing happens, after which a wave is called off.
    int wave_points = 50;  ///< For clearing one, times its number.
    int kill_points = 10;  ///< For each point of a slain enemy's full health.
    int coin_points = 25;
};

/// A level as loaded and validated: every name in it resolves.
struct Level {
    std::string name;
    std::string theme;               ///< Empty for the default.
    std::vector<std::string> tiles;  ///< Rows of equal length, of `tile_symbols`.
    std::vector<Piece> terrain;
    Box bounds;
    Spawn player;
    std::vector<Spawn> enemies;
    std::optional<Vec2> exit;
    std::vector<Vec2> checkpoints;
    std::vector<Pickup> pickups;
    std::vector<Lever> levers;
    std::vector<Prop> props;
    std::vector<Hint> hints;
    std::optional<Arena> arena;
    ExitNeed exit_needs = ExitNeed::Nothing;
    std::vector<Plate> plates;
    std::vector<Bell> bells;
    std::vector<Vec2> hiding_places;
    std::vector<Scenery> scenery;
    std::optional<Alarm> alarm;
    double par = 0;  ///< The time to beat for a medal, in seconds, or zero for none.
    Cast cast;       ///< The shipped archetypes and the level's own.
};

/// The names of the doors that keys, plates and the alarm work.
std::vector<std::string_view> doors_worked_without_levers(const Level& level);

/// The tiles as pieces, with runs of like tiles merged into rectangles.
std::vector<Piece> tile_pieces(const std::vector<std::string>& tiles);

}  // namespace ledgehound
