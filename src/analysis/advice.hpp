#pragma once

#include <memory>

#include "sim/stage.hpp"

namespace ledgehound {

/// Something in a level that loads, but will not play as meant.
struct Advice {
    std::string place;  ///< In the file, such as "enemies[2].at". Empty for a stretch of ground.
    std::string message;
    Vec2 at;  ///< In the level.
};

/// Characters in walls or over pits, an exit or pickup out of reach, a place that the player can
/// never leave, an enemy that can never get at her. It bakes the graphs that it needs and may
/// search for a second or more, so an editor should call it off the drawing thread. `earlier` is
/// the stage advised on before an edit, which makes the bakes quicker.
///
/// Unknown keys are not here: `read_level` leaves those in its `Document`, which may be made from
/// text as well as from a file.
std::vector<Advice> advise(const std::shared_ptr<const Stage>& stage,
                           const OnProgress& progress = {}, const Stage* earlier = nullptr);

}  // namespace ledgehound
