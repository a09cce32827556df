#pragma once

#include "movement/gait.hpp"
#include "nav/graph/surface.hpp"
#include "physics/terrain.hpp"

namespace ledgehound {

// Ground is exposed where something that moves or vanishes can touch a body that stands there. The
// rest is shelter, where a body can wait for ever and walk about without looking at the clock.
//
//                  | crusher |       saw: <----------->
//       shelter    |    v    | shelter                  shelter
//     ============-------------=======-----------------========

/// Whether the piece changes with no lever thrown, or moves what stands on it.
bool is_dynamic(const Piece& piece);

/// Whether a dynamic piece ever touches a body that is anywhere in `room`, with its feet in `feet`.
bool is_exposed(const Terrain& terrain, const Box& room, const Box& feet);

/// The sheltered x of a surface. One that reaches an end of the surface goes on beyond it.
Spans find_shelters(const Terrain& terrain, const Gait& gait, const Surface& surface);

}  // namespace ledgehound
