#pragma once

#include "view/scene/art/theme.hpp"
#include "view/scene/ground/patch.hpp"

// The look of fixed ground. Each function paints only what belongs to `cell`, so that cells painted
// one by one fit together; `patch` must reach `kPatchMargin` beyond it.
namespace ledgehound {

/// Courses of stone, bright at the surface and fading into the depths.
void paint_masonry(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

/// A plain line of light along each edge.
void paint_rims(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

/// Teeth for a piece of spikes. A thin one points them away from the ground beside it.
void paint_spikes(Painter& painter, const Theme& theme, const Polygon& piece, const Patch& patch,
                  const Box& cell);

}  // namespace ledgehound
