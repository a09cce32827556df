#pragma once

#include "sim/world.hpp"

namespace ledgehound::soak {

/// What play met with, to show that it was not idle.
struct Tally {
    long ticks = 0;
    long chasing = 0;  ///< Ticks with an enemy in CHASE.
    long riding = 0;   ///< Ticks with the player on a mechanism.
    long levers = 0;
    long kills = 0;
    long deaths = 0;
    long wins = 0;
    long retries = 0;
    long rewinds = 0;
};

struct Verdict {
    std::optional<std::string> fault;
    std::uint64_t hash = 0;  ///< Of every tick's state.
    /// Bytes of heap in use at the most, in each half of the play, the recording left out.
    std::array<std::size_t, 2> heap{};
};

/// A random level with mechanisms, a door and its lever, a checkpoint and a shipped kind of enemy.
Level random_soak_level(std::uint64_t seed);

/// Random play under the inspector's eye, now and then wound back and retraced. It ends at the
/// first fault. The same stage, seed and ticks always give the same verdict.
Verdict play_episode(const std::shared_ptr<const Stage>& stage, std::uint64_t seed, Tick ticks,
                     Tally& tally);

}  // namespace ledgehound::soak
