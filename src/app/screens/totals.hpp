#pragma once

#include "app/campaign.hpp"

namespace ledgehound {

class Canvas;

/// The whole campaign's time, coins and relics, in a row.
void draw_totals(Canvas& canvas, const Campaign::Totals& totals, Difficulty difficulty,
                 Vec2 centre);

}  // namespace ledgehound
