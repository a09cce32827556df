#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// Buttons that take the player to the exit with no enemies about, throwing levers as needed, or
/// nothing if no way is found. It plays the real world with the player's own graph and the enemies'
/// follower, so what it returns always wins.
std::optional<Inputs> solve(const std::shared_ptr<const Stage>& stage);

/// The same, to take one of the level's pickups instead of leaving.
std::optional<Inputs> fetch(const std::shared_ptr<const Stage>& stage, std::size_t pickup);

/// Buttons that win with the enemies present, on seed 0 and with no assists. Any boss is slain,
/// and as few hits are taken as it can manage. `heartbeat` is told 0 many times a second, since
/// a search cannot know its share, so that it can abandon the work.
std::optional<Inputs> solve_with_enemies(const std::shared_ptr<const Stage>& stage,
                                         Difficulty difficulty = Difficulty::Normal,
                                         const OnProgress& heartbeat = {});

}  // namespace ledgehound
