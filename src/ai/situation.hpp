#pragma once

#include "ai/forecast.hpp"
#include "ai/noise.hpp"
#include "ai/tactics/turns.hpp"

namespace ledgehound {

/// A chaser's part in its pack.
enum class PackRole : std::uint8_t {
    Trail,      ///< It follows on the target's heels.
    Flank,      ///< It goes round, to come from the other side.
    Intercept,  ///< It makes for a place on the target's way that it can get to first.
};
inline constexpr std::array<std::string_view, 3> kPackRoleNames{"trail", "flank", "intercept"};

/// A chaser's place among the others.
struct AttackSlot {
    /// Around the target: -1 and 1 are next to it, -2 and 2 behind those. Zero if it has none.
    int post = 0;
    int queue = 0;          ///< How many are ahead of it in waiting at the same point.
    bool crowding = false;  ///< It is running in another's footsteps.
    int searcher = 0;       ///< Which of the likely ways it takes if the target is lost.
    PackRole role = PackRole::Trail;
    /// Where the pack sends it. No place for one that trails a target which it can see.
    Goal meeting;
    std::optional<Vec2> bell;  ///< That it is to run and ring.
};
inline constexpr AttackSlot kNoSlot{};

/// What a mind is told each tick, beyond what it senses.
struct Situation {
    Agent agent;
    const Quarry& quarry;  ///< For its sight to test; only a relentless mind simply knows.
    bool busy = false;     ///< In a swing or a teleport.
    bool can_attack = true;
    const AttackSlot& slot = kNoSlot;
    bool can_pull = true;           ///< Its tentacle has a cooldown of its own.
    std::span<const Noise> noises;  ///< Of the last tick.
    Forecast* forecast = nullptr;   ///< Null for a target that is taken to stand still.
    const Turns* turns = nullptr;   ///< Null for one that fights alone.
    double pace = 1;                ///< See `pace_of`.

    Box quarry_after(Tick ticks) const {
        return forecast ? forecast->box_after(ticks, agent.probe) : quarry.box;
    }
};

/// An enemy's wind-up, which is never too short to be answered.
inline Tick announced_wind_up(const Attack& attack, double pace) {
    constexpr Tick kLeastWarning = 3 * kTicksPerSecond / 10 + 1;
    return std::max(to_ticks(attack.wind_up * pace), kLeastWarning);
}

}  // namespace ledgehound
