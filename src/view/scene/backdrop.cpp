#include "view/scene/backdrop.hpp"

#include "view/scene/art/random_at.hpp"

namespace ledgehound {
namespace {

constexpr double kOverhang = 7;   ///< No thing reaches farther sideways from its place.
constexpr double kMostSink = 12;  ///< Of a layer of depth 1, however high the camera climbs.
constexpr double kHalfSinkClimb = 18;
constexpr double kHorizon = 9.5;  ///< Where the sky reaches its last colour.
constexpr double kMoteSpacing = 1.3;
constexpr double kMoteDepth = 0.7;

/// Paints in units of which the window is `kBackdropHeight` tall, with x = 0 in its middle.
class Backdrop {
public:
    Backdrop(Vec2 window, Vec2 travel, double seconds)
        : painter_(Frame{{window.x / 2, 0}}.scaled(window.y / kBackdropHeight)),
          half_(window.x / window.y * kBackdropHeight / 2),
          travel_(travel),
          seconds_(seconds) {}

    void draw(sf::RenderTarget& target, const Theme& theme, double dimming) {
        const auto flush = [&] {
            painter_.dim(dimming);
            painter_.flush(target);
        };
        painter_.prepare_to_dim(dimming);
        sky(theme, covered_from(theme.layers));
        flush();
        heavens(theme);
        flush();
        for (std::size_t i = 0; i < theme.layers.size(); ++i) {
            silhouettes(theme.layers[i], i);
            flush();
            foot(theme.layers[i], covered_from(std::span(theme.layers).subspan(i + 1)));
            flush();
        }
        motes(theme.mote);
        flush();
    }

private:
    double base_of(const Layer& layer) const {
        const double climb = std::max(travel_.y, 0.0);
        return layer.base + layer.depth * kMostSink * climb / (climb + kHalfSinkClimb);
    }

    /// The height below which `layers` hide all behind them, which then need not be painted.
    double covered_from(std::span<const Layer> layers) const {
        double top = kBackdropHeight;
        for (const Layer& layer : layers) {
            if (layer.scatter == 0) top = std::min(top, base_of(layer));
        }
        return top;
    }

    /// Calls `visit(x, random)` for each place in an endless row that is within `margin` of view.
    template <typename Visit>
    void row(double scroll, double spacing, double margin, double salt, const Visit& visit) const {
        const auto first = std::llround(std::floor((scroll - half_ - margin) / spacing));
        for (auto i = first; i * spacing < scroll + half_ + margin; ++i) {
            visit(i * spacing - scroll, random_at({static_cast<double>(i), salt}));
        }
    }

    void sky(const Theme& theme, double bottom) {
        const double band = kHorizon / static_cast<double>(theme.sky.size() - 1);
        for (std::size_t i = 1; i < theme.sky.size(); ++i) {
            painter_.gradient({{-half_, band * (i - 1)}, {half_, band * i}}, theme.sky[i - 1],
                              theme.sky[i]);
        }
        if (bottom > kHorizon)
            painter_.rect({{-half_, kHorizon}, {half_, bottom}}, theme.sky.back());
    }

    void heavens(const Theme& theme) {
        Random random;
        for (int i = 0; i < theme.stars; ++i) {
            const Vec2 at{random.between(-half_, half_),
                          random.between(0, 7) * random.between(0.2, 1)};
            const double twinkle = 0.75 + 0.25 * std::sin(seconds_ * random.between(1, 3) + i);
            painter_.circle(at, random.between(0.002, 0.022),
                            faded(ink::kPaper, twinkle * (1 - at.y / 7)));
        }
        paint(painter_, theme.heavens);
    }

    void silhouettes(const Layer& layer, double salt) {
        const double base = base_of(layer);
        const double scroll = travel_.x * layer.depth - seconds_ * layer.drift;
        if (layer.ridge > 0) ridge(layer, base, scroll, salt);
        if (!layer.things.empty()) things(layer, base, scroll, salt);
        if (layer.scatter > 0) return;
        painter_.mist(painter_.frame({0, base - layer.height}).y, painter_.frame({0, base}).y,
                      layer.haze);
    }

    void foot(const Layer& layer, double bottom) {
        if (layer.scatter > 0 || bottom <= base_of(layer)) return;
        painter_.rect({{-half_, base_of(layer)}, {half_, bottom}}, layer.haze);
    }

    /// Peaks and valleys in turn, each peak with a face toward the light.
    void ridge(const Layer& layer, double base, double scroll, double salt) {
        const double step = std::max(layer.spacing, 1.6 * layer.ridge);
        row(scroll, step, 1.5 * step, -salt, [&](double x, Random random) {
            const double height = layer.ridge * random.between(0.5, 1);
            const Vec2 peak{x + random.between(-0.3, 0.3) * step, base - height};
            const Vec2 left{peak.x - step * random.between(0.8, 1.1), base};
            const Vec2 right{peak.x + step * random.between(0.8, 1.1), base};
            const Vec2 shoulder =
                lerp(peak, right, 0.35) + Vec2{0, height * random.between(0, 0.14)};
            const Vec2 notch = lerp(peak, left, 0.3) + Vec2{0, height * random.between(0, 0.12)};
            painter_.polygon({left, notch, peak, shoulder, right}, layer.colour);
            if (!layer.things.empty()) return;
            painter_.polygon({peak, shoulder, right, peak + Vec2{step * 0.1, height * 0.55},
                              peak + Vec2{step * 0.12, height * 0.35}},
                             shaded(layer.colour, 0.1));
        });
    }

    void things(const Layer& layer, double base, double scroll, double salt) {
        // Things of one size keep in step, as the bays of an arcade do.
        const double stray = layer.size.size() > 0 ? 0.35 * layer.spacing : 0;
        row(scroll, layer.spacing, kOverhang + stray, salt, [&](double x, Random random) {
            const Drawing& thing =
                layer.things[random.below(static_cast<int>(layer.things.size()))];
            const Vec2 at{x + random.between(-stray, stray),
                          base + random.between(-1, 1) * layer.scatter};
            const double size = random.between(layer.size.low, layer.size.high);
            const Box box = bounds_of(thing);
            if (at.x + box.max.x * size < -half_ - 1 || at.x + box.min.x * size > half_ + 1) return;
            const Within place(painter_, painter_.frame.at(at).scaled(size));
            paint(painter_, thing);
        });
    }

    void motes(Colour colour) {
        row(travel_.x * kMoteDepth, kMoteSpacing, 2, 99, [&](double x, Random random) {
            const double phase = random.between(0, 100) + seconds_ * random.between(0.3, 0.7);
            const double y = random.between(0, 99) + travel_.y * kMoteDepth - seconds_ * 0.12;
            const Vec2 at{x + std::sin(phase),
                          y - kBackdropHeight * std::floor(y / kBackdropHeight)};
            const double shine = std::sin(phase * 1.7);
            if (shine <= 0) return;
            painter_.glow(at, 0.2, faded(colour, 0.35 * shine));
            painter_.circle(at, 0.018, faded(colour, 0.8 * shine));
        });
    }

    Painter painter_;
    double half_;
    Vec2 travel_;
    double seconds_;
};

}  // namespace

void draw_backdrop(sf::RenderTarget& target, const Theme& theme, Vec2 travel, double seconds,
                   double dimming) {
    const Vec2 window = use_pixels(target);
    if (window.x > 0 && window.y > 0)
        Backdrop(window, travel, seconds).draw(target, theme, dimming);
}

}  // namespace ledgehound
