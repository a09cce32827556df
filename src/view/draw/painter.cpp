#include "view/draw/painter.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Context.hpp>

#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr double kFringe = 1;        ///< Pixels.
constexpr double kThinLine = 1.5;    ///< Pixels.
constexpr double kMostDashes = 500;  ///< On one line, however long.

Vec2 left_of(Vec2 along) {
    return {along.y, -along.x};
}

/// The step from a corner that moves both its sides out by one. Sharp corners get less.
Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
    const Vec2 in = left_of(normalized(corner - before));
    const Vec2 out = left_of(normalized(after - corner));
    return (in + out) / std::max(1 + dot(in, out), 0.5);
}

}  // namespace

Vec2 use_pixels(sf::RenderTarget& target) {
    const sf::Vector2f size(target.getSize());
    target.setView(sf::View({0, 0, size.x, size.y}));
    return {size.x, size.y};
}

void start_rasterizing() {
    static const sf::GlFunctionPointer kFlush = sf::Context::getFunction("glFlush");
    kFlush();
}

void Painter::gradient(const Box& box, Colour top, Colour bottom) {
    add_band(frame(box.min), frame({box.max.x, box.min.y}), toned(top),
             frame({box.min.x, box.max.y}), frame(box.max), toned(bottom));
}

void Painter::blend(const Corner& a, const Corner& b, const Corner& c) {
    for (const Corner& corner : {a, b, c}) add(frame(corner.at), toned(corner.colour));
}

void Painter::blend(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
    blend(a, b, c);
    blend(a, c, d);
}

void Painter::glow(Vec2 centre, double radius, Colour colour) {
    constexpr double kLargeGlow = 60;    // Pixels.
    constexpr double kInnerRing = 0.45;  // Of the radius. It fades faster within that.
    const int sides = radius * frame.scale() > kLargeGlow ? 20 : 10;
    const Colour dim = faded(colour, 0.35);
    const Colour none = faded(colour, 0);
    Vec2 a{radius, 0};
    for (int i = 1; i <= sides; ++i) {
        const Vec2 b = rotated({radius, 0}, 2 * kPi * i / sides);
        blend({centre, colour}, {centre + a * kInnerRing, dim}, {centre + b * kInnerRing, dim});
        blend({centre + a * kInnerRing, dim}, {centre + a, none}, {centre + b, none},
              {centre + b * kInnerRing, dim});
        a = b;
    }
}

void Painter::polygon(std::span<const Vec2> points, Colour colour) {
    for (const Vec2 point : points) shape_.push_back(frame(point));
    fill_shape(colour);
}

void Painter::rounded(const Box& box, double radius, Colour colour) {
    add_rounded(box, radius);
    fill_shape(colour);
}

void Painter::ellipse(Vec2 centre, Vec2 radii, Colour colour) {
    add_arc(centre, radii, 0, 2 * kPi, false);
    fill_shape(colour);
}

void Painter::limb(Vec2 a, Vec2 b, double radius_a, double radius_b, Colour colour) {
    const double heading = std::atan2(b.y - a.y, b.x - a.x);
    const double taper = (radius_a - radius_b) / std::max(distance(a, b), 1e-9);
    const double spread = std::acos(std::clamp(taper, -0.99, 0.99));
    add_arc(b, {radius_b, radius_b}, heading - spread, heading + spread);
    add_arc(a, {radius_a, radius_a}, heading + spread, heading + 2 * kPi - spread);
    fill_shape(colour);
}

void Painter::line(Vec2 a, Vec2 b, double width, Colour colour) {
    path(std::array{a, b}, width, colour);
}

void Painter::dashed(Vec2 a, Vec2 b, double width, double dash, Colour colour) {
    const double dashes = std::clamp(std::round(distance(a, b) / dash / 2), 1.0, kMostDashes);
    for (int i = 0; i < dashes; ++i) {
        line(lerp(a, b, (i + 0.22) / dashes), lerp(a, b, (i + 0.78) / dashes), width, colour);
    }
}

void Painter::path(std::span<const Vec2> points, double width, Colour colour, bool closed) {
    for (const Vec2 point : points) shape_.push_back(frame(point));
    stroke_shape(width, colour, closed);
}

void Painter::arc(Vec2 centre, double radius, double from, double to, double width, Colour colour) {
    add_arc(centre, {radius, radius}, from, to);
    stroke_shape(width, colour, false);
}

void Painter::rounded_outline(const Box& box, double radius, double width, Colour colour) {
    add_rounded(box, radius);
    stroke_shape(width, colour, true);
}

void Painter::ring(Vec2 centre, double radius, double width, Colour colour) {
    add_arc(centre, {radius, radius}, 0, 2 * kPi, false);
    stroke_shape(width, colour, true);
}

void Painter::stamp(const Painter& other) {
    for (const sf::Vertex& vertex : other.vertices_) {
        add(frame({vertex.position.x, vertex.position.y}), toned(vertex.color));
    }
}

template <typename ShareAt>
void Painter::mix_in(Colour colour, ShareAt share_at) {
    for (sf::Vertex& vertex : vertices_) {
        colour.a = vertex.color.a;
        vertex.color = mix(vertex.color, colour, share_at(vertex.position.y));
    }
}

void Painter::mist(double top, double bottom, Colour colour) {
    mix_in(colour, [&](double y) { return (y - top) / (bottom - top); });
}

void Painter::dim(double share) {
    if (share != 0) mix_in(ink::kNight, [&](double /*y*/) { return share; });
}

void Painter::draw(sf::RenderTarget& target, Vec2 offset, double scale) const {
    sf::Transform moved;
    moved.translate(static_cast<float>(offset.x), static_cast<float>(offset.y));
    moved.scale(static_cast<float>(scale), static_cast<float>(scale));
    sf::RenderStates states(moved);
    // Blending is most of what a software renderer spends on a pixel.
    const auto opaque = [](const sf::Vertex& vertex) { return vertex.color.a == 255; };
    if (std::ranges::all_of(vertices_, opaque)) states.blendMode = sf::BlendNone;
    target.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
}

void Painter::flush(sf::RenderTarget& target) {
    draw(target);
    clear();
}

Colour Painter::toned(Colour colour) const {
    if (tint.a > 0) colour = mix(colour, {tint.r, tint.g, tint.b, colour.a}, tint.a / 255.0);
    return opacity < 1 ? faded(colour, opacity) : colour;
}

void Painter::add(Vec2 pixel, Colour colour) {
    vertices_.emplace_back(sf::Vector2f(static_cast<float>(pixel.x), static_cast<float>(pixel.y)),
                           colour);
}

/// The quadrilateral between the sides a-b and c-d.
void Painter::add_band(Vec2 a, Vec2 b, Colour near, Vec2 c, Vec2 d, Colour far) {
    add(a, near);
    add(b, near);
    add(d, far);
    add(a, near);
    add(d, far);
    add(c, far);
}

void Painter::add_arc(Vec2 centre, Vec2 radii, double from, double to, bool with_end) {
    // Enough sides to stay within a third of a pixel of the curve.
    const double pixels = std::max(std::abs(radii.x), std::abs(radii.y)) * frame.scale();
    const double round = std::clamp(4 * std::sqrt(pixels), 5.0, 96.0);
    const int sides =
        std::max(1, static_cast<int>(std::ceil(round * std::abs(to - from) / 2 / kPi)));
    for (int i = 0; i < sides + (with_end ? 1 : 0); ++i) {
        const double angle = from + (to - from) * i / sides;
        shape_.push_back(
            frame(centre + Vec2{radii.x * std::cos(angle), radii.y * std::sin(angle)}));
    }
}

void Painter::add_rounded(const Box& box, double radius) {
    radius = std::min({radius, box.half().x * 0.99, box.half().y * 0.99});
    double from = kPi;
    for (const Vec2 hub : corners(box.grown(-radius))) {
        add_arc(hub, {radius, radius}, from, from + kPi / 2);
        from += kPi / 2;
    }
}

void Painter::swell_shape() {
    const Polygon thin = shape_;
    const double out = swell * sign(signed_area(thin));
    for (std::size_t i = 0, count = thin.size(); i < count; ++i) {
        shape_[i] += mitre(thin[(i + count - 1) % count], thin[i], thin[(i + 1) % count]) * out;
    }
}

void Painter::fill_shape(Colour colour) {
    if (swell > 0) swell_shape();
    colour = toned(colour);
    const std::size_t count = shape_.size();
    if (convex(shape_)) {
        for (std::size_t i = 2; i < count; ++i) {
            for (const Vec2 corner : {shape_[0], shape_[i - 1], shape_[i]}) add(corner, colour);
        }
    } else {
        for (const Triangle& triangle : triangulated(shape_)) {
            for (const Vec2 corner : triangle) add(corner, colour);
        }
    }
    if (smooth && count >= 3) {
        const double out = kFringe * sign(signed_area(shape_));
        Vec2 last = mitre(shape_[count - 2], shape_[count - 1], shape_[0]) * out;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 before = shape_[(i + count - 1) % count];
            const Vec2 step = mitre(before, shape_[i], shape_[(i + 1) % count]) * out;
            add_band(before, shape_[i], colour, before + last, shape_[i] + step, faded(colour, 0));
            last = step;
        }
    }
    shape_.clear();
}

void Painter::stroke_shape(double width, Colour colour, bool closed) {
    // The fringes make up one pixel of the width. A line thinner than that grows fainter instead.
    const double pixels = width * frame.scale() + 2 * swell;
    // One a little thicker is all fringe, which saves a third of its triangles.
    const double fringe = pixels <= kThinLine ? std::max(pixels, kFringe) : kFringe;
    const double core = smooth ? std::max(pixels - fringe, 0.0) / 2 : pixels / 2;
    colour = faded(toned(colour), smooth ? pixels / kFringe : 1);
    const std::size_t count = shape_.size();
    const auto step_at = [&](std::size_t i) {
        const bool first = i == 0 && !closed;
        const bool last = i == count - 1 && !closed;
        return mitre(shape_[first ? i : (i + count - 1) % count], shape_[i],
                     shape_[last ? i : (i + 1) % count]);
    };
    for (std::size_t i = closed ? 0 : 1; i < count; ++i) {
        const std::size_t before = (i + count - 1) % count;
        const auto band = [&, a = step_at(before), b = step_at(i)](double near, double far,
                                                                   Colour edge) {
            add_band(shape_[before] + a * near, shape_[i] + b * near, colour,
                     shape_[before] + a * far, shape_[i] + b * far, edge);
        };
        if (core > 0) band(-core, core, colour);
        if (!smooth) continue;
        band(core, core + fringe, faded(colour, 0));
        band(-core, -core - fringe, faded(colour, 0));
    }
    shape_.clear();
}

}  // namespace ledgehound
