#pragma once

#include <memory>

#include "replay/trace.hpp"
#include "view/draw/camera.hpp"

namespace sf {
class RenderTexture;
}

namespace ledgehound {

class Canvas;

/// A run played again, fast, as lines on a picture of the whole level.
class Recap {
public:
    /// `taken` is by pickup. `trace` must have the player in it.
    Recap(std::shared_ptr<const Stage> stage, Trace trace, std::vector<bool> taken);
    ~Recap();

    /// The tick that is shown this long after it began. It rests at the end, and starts again.
    double tick_at(double seconds) const;
    void draw(Canvas& canvas, const Box& area, double seconds);

private:
    void take_picture(Vec2 pixels);

    std::shared_ptr<const Stage> stage_;
    Trace trace_;
    std::vector<bool> taken_;
    Camera camera_;
    std::unique_ptr<sf::RenderTexture> picture_;  ///< Null until it is first drawn.
};

}  // namespace ledgehound
