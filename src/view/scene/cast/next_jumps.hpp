#pragma once

#include "view/scene/moment.hpp"

namespace ledgehound {

/// Faint dots along the jumps that the nearest few of these chasers are about to make.
void paint_next_jumps(const Moment& moment, std::span<const Enemy* const> enemies);

}  // namespace ledgehound
