#pragma once

#include <gmock/gmock.h>

#include "sim/drill.hpp"

namespace ledgehound {

using Rows = std::vector<std::string>;

Level parse_level(const std::string& json);

/// A level from a picture. Beside the tiles, `P` is the player, `X` the exit and `g` a grunt that
/// faces left, each standing on the bottom of its cell. `more` is further keys, as JSON text.
Level level_of(Rows rows, const std::string& more = "");
std::shared_ptr<const Stage> stage_of(Rows rows, const std::string& more = "");
std::shared_ptr<const Stage> stage_of(Level level);

/// A shipped level, by its path under `levels`.
std::shared_ptr<const Stage> shipped_stage(const std::string& name);

/// `rows` empty rows `width` wide, on a solid floor.
Rows flat(int width, int rows);

void run(World& world, Tick ticks, Buttons buttons = {});

/// Steps until `done(world)`. False if that takes more than `limit` ticks.
template <typename Done>
bool run_until(World& world, Tick limit, Done done, Buttons buttons = {}) {
    for (Tick tick = 0; tick < limit && !done(world); ++tick) world.step(buttons);
    return done(world);
}

/// Steps until a `What` happens. False if that takes more than `limit` ticks.
template <typename What>
bool happens(World& world, Tick limit, Buttons buttons = {}) {
    const auto has_happened = [](const World& now) {
        return std::ranges::any_of(now.events(), [](const Event& e) { return e.is<What>(); });
    };
    return run_until(world, limit, has_happened, buttons);
}

/// How often a path turns from left to right, or back.
int reversals(const std::vector<Vec2>& path);

inline void PrintTo(Vec2 v, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << '(' << v.x << ", " << v.y << ')';
}

MATCHER_P2(IsNear, point, tolerance, "") {
    return distance(arg, point) <= tolerance;
}

}  // namespace ledgehound
