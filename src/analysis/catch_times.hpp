#pragma once

#include "sim/stage.hpp"

namespace ledgehound {

enum class Guards {
    Unaware,  ///< As the level places them.
    Hunting,  ///< The alarm has worked its doors, and every guard knows where the player is.
};

/// How long the player is left standing at each place.
inline constexpr Tick kCatchPatience = 20 * kTicksPerSecond;
/// A level with more separate stretches of ground is not measured.
inline constexpr int kMostCatchSurfaces = 1'000;

/// A stretch of ground, and what came of standing in its middle.
struct CatchTime {
    Vec2 from;
    Vec2 to;
    Tick ticks = kNever;  ///< Until the first hit.
};

/// `level` as it is measured: with those guards, and no exit to leave by.
Level level_to_measure(Level level, Guards guards);

/// Plays the stage once for each tile or so of ground, with the player starting there and pressing
/// nothing. Ground that moves, or where she is hurt with no guards about, is left out. Nothing if
/// the level is too large.
std::optional<std::vector<CatchTime>> catch_times(const std::shared_ptr<const Stage>& stage,
                                                  const OnProgress& progress = {});

}  // namespace ledgehound
