#pragma once

#include <SFML/Graphics/Vertex.hpp>

#include <span>
#include <vector>

#include "core/polygon.hpp"
#include "view/draw/colour.hpp"
#include "view/draw/frame.hpp"

namespace sf {
class RenderTarget;
}

namespace ledgehound {

/// Makes the target's coordinates its pixels, which everything in this folder assumes, and returns
/// its size. Call it at the start of a frame.
Vec2 use_pixels(sf::RenderTarget& target);

/// Has the driver begin on what has been drawn so far. A software renderer would wait for the whole
/// frame, with its other cores idle. Each call has a cost, so a few in a frame are best.
void start_rasterizing();

/// Gathers flat shapes as triangles, to be drawn in one call, later ones on top. Points and widths
/// are in the units of `frame`. Shapes get a fringe one pixel wide that fades out, which smooths
/// them at far less cost than multisampling does on a software renderer.
class Painter {
public:
    struct Corner {
        Vec2 at;
        Colour colour;
    };

    explicit Painter(const Frame& start = {}) : frame(start) {}

    // These have no fringe, so they can be laid side by side.
    void rect(const Box& box, Colour colour) { gradient(box, colour, colour); }
    void gradient(const Box& box, Colour top, Colour bottom);
    void blend(const Corner& a, const Corner& b, const Corner& c);
    void blend(const Corner& a, const Corner& b, const Corner& c, const Corner& d);
    /// A soft light: `colour` at the centre, fading to nothing at `radius`.
    void glow(Vec2 centre, double radius, Colour colour);

    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) { polygon({a, b, c}, colour); }
    /// Convex or concave, in either winding.
    void polygon(std::span<const Vec2> points, Colour colour);
    void polygon(std::initializer_list<Vec2> points, Colour colour) {
        polygon(std::span(points.begin(), points.end()), colour);
    }
    void rounded(const Box& box, double radius, Colour colour);
    void circle(Vec2 centre, double radius, Colour colour) {
        ellipse(centre, {radius, radius}, colour);
    }
    void ellipse(Vec2 centre, Vec2 radii, Colour colour);
    /// Two circles and all that lies between them.
    void limb(Vec2 a, Vec2 b, double radius_a, double radius_b, Colour colour);

    void line(Vec2 a, Vec2 b, double width, Colour colour);
    /// Dashes and gaps, each about `dash` long.
    void dashed(Vec2 a, Vec2 b, double width, double dash, Colour colour);
    void path(std::span<const Vec2> points, double width, Colour colour, bool closed = false);
    void outline(std::span<const Vec2> points, double width, Colour colour) {
        path(points, width, colour, true);
    }
    /// Clockwise between two angles, in radians from the x axis.
    void arc(Vec2 centre, double radius, double from, double to, double width, Colour colour);
    void rounded_outline(const Box& box, double radius, double width, Colour colour);
    void ring(Vec2 centre, double radius, double width, Colour colour);

    /// Adds what `other` has gathered, taking its pixels as points in this painter's frame.
    void stamp(const Painter& other);

    /// Mixes `colour` into what was gathered: not at all at pixel row `top`, wholly at `bottom`.
    void mist(double top, double bottom, Colour colour);
    /// Darkens what was gathered, by a `share` from 0 to 1. A dark sheet laid over it would look
    /// the same, but blending it is slow in a software renderer.
    void dim(double share);
    /// Call before gathering shapes that will be dimmed. Past a half they have too little contrast
    /// to need a fringe, and without one they need no blending.
    void prepare_to_dim(double share) { smooth = share < 0.5; }

    /// Draws what was gathered, scaled and then moved by `offset` pixels, and keeps it.
    void draw(sf::RenderTarget& target, Vec2 offset = {}, double scale = 1) const;
    /// Draws and forgets.
    void flush(sf::RenderTarget& target);
    void clear() { vertices_.clear(); }
    /// Both must be clear.
    void take_memory_of(Painter& other) { vertices_.swap(other.vertices_); }
    std::span<const sf::Vertex> vertices() const { return vertices_; }

    Frame frame;
    double opacity = 1;  ///< Scales that of every colour.
    /// Every colour is mixed with this one by its alpha, as for a flash.
    Colour tint{0, 0, 0, 0};
    bool smooth = true;  ///< False leaves out the fringe.
    double swell = 0;    ///< Pixels added all round each shape, as for a contour behind it.

private:
    template <typename ShareAt>
    void mix_in(Colour colour, ShareAt share_at);
    Colour toned(Colour colour) const;
    void add(Vec2 pixel, Colour colour);
    void add_band(Vec2 a, Vec2 b, Colour near, Vec2 c, Vec2 d, Colour far);
    void add_arc(Vec2 centre, Vec2 radii, double from, double to, bool with_end = true);
    void add_rounded(const Box& box, double radius);
    void swell_shape();
    void fill_shape(Colour colour);
    void stroke_shape(double width, Colour colour, bool closed);

    std::vector<sf::Vertex> vertices_;
    Polygon shape_;  ///< The one in hand, in pixels.
};

/// While it lasts, the painter works in another frame. It then gets back all its settings.
class Within {
public:
    Within(Painter& painter, const Frame& frame)
        : painter_(painter),
          frame_(painter.frame),
          opacity_(painter.opacity),
          tint_(painter.tint),
          smooth_(painter.smooth),
          swell_(painter.swell) {
        painter.frame = frame;
    }
    /// With the origin moved to `point`.
    Within(Painter& painter, Vec2 point) : Within(painter, painter.frame.at(point)) {}
    Within(const Within&) = delete;
    Within& operator=(const Within&) = delete;
    ~Within() {
        painter_.frame = frame_;
        painter_.opacity = opacity_;
        painter_.tint = tint_;
        painter_.smooth = smooth_;
        painter_.swell = swell_;
    }

private:
    Painter& painter_;
    Frame frame_;
    double opacity_;
    Colour tint_;
    bool smooth_;
    double swell_;
};

}  // namespace ledgehound
