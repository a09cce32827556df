#pragma once

#include "sim/world.hpp"

// Measures of how hard a level is.
namespace ledgehound {

using StagePointer = std::shared_ptr<const Stage>;

/// How many of `seeds` runs win unhurt when buttons that were found with no enemies about are
/// played with them.
int careless_wins(const StagePointer& stage, const Inputs& unopposed, int seeds);

/// The share of a run, from the taking of the relic to its end, in which a chaser is on screen.
double chased_share(const StagePointer& stage, const Inputs& run);

struct NewcomerRun {
    bool won = false;
    std::vector<Vec2> deaths;  ///< Where. Being stuck for long counts as one.
    int stalls = 0;            ///< Those of them that were that.
    int hits = 0;
};

/// The `LatePlayer` plays through, knowing what `solve` would do in what order, and stopping for a
/// second now and then. It retries from checkpoints, at most `retries` times.
NewcomerRun play_as_newcomer(const StagePointer& stage, std::uint64_t seed, int retries);

}  // namespace ledgehound
