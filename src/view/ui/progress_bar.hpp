#pragma once

#include <string_view>

#include "core/box.hpp"

namespace ledgehound {

class Canvas;

/// Shows long work. It stays out of sight for the first moments, so that short work shows nothing.
class ProgressBar {
public:
    /// `share` is from 0 to 1.
    void update(double seconds, double share);
    /// From 0 to 1, as it fades in.
    double opacity() const;

    /// In the middle of the screen, with a hound that runs after the thief along it.
    void draw_large(Canvas& canvas, std::string_view title) const;
    /// Near the bottom, out of the way of play.
    void draw_small(Canvas& canvas, std::string_view title) const;

private:
    void draw_track(Canvas& canvas, const Box& track) const;

    double age_ = 0;
    double filled_ = 0;  ///< Eases after the share, which comes in steps.
};

}  // namespace ledgehound
