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

/// Things in walls, over pits or out of reach, names that lead nowhere, places that the player can
/// never leave, and enemies out of the game: see docs/checking.md. It bakes the graphs that it
/// needs and may search for seconds, so an editor should call it off the drawing thread. `earlier`
/// is the stage advised on before an edit, which makes the bakes quicker.
///
/// Unknown keys are not here: `read_level` leaves those in its `Document`, which may be made from
/// text as well as from a file.
std::vector<Advice> advise(const std::shared_ptr<const Stage>& stage,
                           const OnProgress& progress = {}, const Stage* earlier = nullptr);

}  // namespace ledgehound
