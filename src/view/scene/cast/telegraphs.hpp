#pragma once

#include "view/scene/cast/figure.hpp"
#include "view/scene/moment.hpp"

// What tells the player of an attack. Each has its own shape as well as colour.
namespace ledgehound {

inline const Colour kDanger = rgb(0xff5a48);

/// Runs `shapes` twice: swollen and dark, and then as it is.
template <typename Shapes>
void with_contour(Painter& painter, const Shapes& shapes, double width = 0.035) {
    {
        const Within dark(painter, painter.frame);
        painter.swell = width * painter.frame.scale();
        painter.tint = ink::kNight;
        shapes();
    }
    shapes();
}

/// For an enemy in an action: where its blow or shot will fall, or both ends of its teleport.
void paint_warning(const Moment& moment, const Enemy& enemy);

/// The glint of a wind-up, or the sweep of a blow. The painter must be at the character's feet and
/// face its way; `body` is the frame that the figure was painted in.
void paint_swing(const Moment& moment, const Character& character, const Figure& figure,
                 const Frame& body);

}  // namespace ledgehound
