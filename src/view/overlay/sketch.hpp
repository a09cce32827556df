#pragma once

#include "view/draw/camera.hpp"
#include "view/draw/painter.hpp"
#include "view/overlay/choices.hpp"
#include "view/overlay/labels.hpp"

namespace ledgehound::overlay {

/// Lengths on and off in turn, ending at the first zero. All zeros make a solid line.
using Dashes = std::array<double, 6>;

/// Widths and dashes are in the pixels of a 1280 by 720 window, whatever the zoom.
struct Pen {
    Colour colour;
    double width = 1;
    Dashes dashes{};

    Pen with(double new_width, double opacity) const {
        return {faded(colour, opacity), new_width, dashes};
    }
};

/// Each kind has its own dashes too, for those who cannot tell the colours apart.
Pen pen_for(LinkKind kind);
/// For closed links and switched-off surfaces.
inline const Pen kClosedPen{{160, 156, 178}, 1.5, {3, 4}};
inline const Pen kSurfacePen{{236, 240, 228}, 2.5};
inline const Pen kRejectedPen{{255, 104, 112}, 2.5, {7, 4}};

/// The size of one of the overlay's pixels. It has a floor, so that text stays legible.
inline double unit_for(Vec2 window) {
    return std::max(interface_scale(window), 0.8);
}

/// The point halfway along a line.
Vec2 midpoint(std::span<const Vec2> line);

/// With only the points that show.
std::vector<Vec2> simplified(std::span<const Vec2> line);

/// One frame of the overlay: marks at places in the world, and their labels.
class Sketch {
public:
    Sketch(const Camera& camera, double unit);

    /// What is in sight, in tiles.
    const Box& view() const { return view_; }
    /// A length in the overlay's pixels, as tiles.
    double tiles(double pixels) const { return pixels * unit_ / paint.frame.scale(); }

    void stroke(std::span<const Vec2> line, const Pen& pen);
    void segment(Vec2 a, Vec2 b, const Pen& pen) { stroke(std::array{a, b}, pen); }
    /// A stroke with a dot where it starts and a head where it ends.
    void arrow(std::span<const Vec2> line, const Pen& pen);
    /// An arrow with a glow, to stand out from a tangle.
    void bold_arrow(std::span<const Vec2> line, const Pen& pen);
    /// A faint wide band, to go behind a stroke.
    void glow(std::span<const Vec2> line, const Pen& pen);
    void cross(Vec2 at, double radius, const Pen& pen);
    void outline(const Box& box, const Pen& pen);
    /// The body's box, again and again along the path of its feet.
    void sweep(std::span<const Vec2> line, const Gait& gait, Colour colour);
    void label(std::string_view text, Vec2 at, Colour colour, Rank rank, bool filled = false);
    /// Over the peak of `line` if it has one, or else beside its middle.
    void name(std::string_view text, std::span<const Vec2> line, Colour colour, Rank rank);

    /// Draws the marks, and then the labels.
    void finish(sf::RenderTarget& target);

    Painter paint;  ///< In tiles.
    Labels labels;

private:
    void dash(Vec2 a, Vec2 b, double gone, const Pen& pen);

    Box view_;
    double unit_;
};

}  // namespace ledgehound::overlay
