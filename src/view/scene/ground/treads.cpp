#include "view/scene/ground/treads.hpp"

#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostThrows = 32;
constexpr double kBounceTicks = 40;
constexpr double kThrowReach = 0.7;  ///< Tiles from the feet at which a pad feels a throw.
constexpr double kLeastDepth = 0.25;
constexpr double kCleatSpacing = 0.5;
/// A side whose normal points up less than this has no tread.
constexpr double kLeastTreadLift = 0.25;

// These work along a side: x from its start, and y into the piece.

void paint_pad(Painter& painter, const Theme& theme, Span x, double depth, double squeeze) {
    constexpr int kTurns = 4;
    constexpr double kPlate = 0.13;
    // It flies out farther than there is room to press it in.
    const double top = squeeze * (squeeze > 0 ? depth - 1.5 * kPlate : 0.75);
    const double half = std::min(x.size() * 0.25, 0.25);
    painter.rect({{x.low, std::max(top, 0.0)}, {x.high, depth}}, faded(ink::kNight, 0.6));
    const auto turn = [&](int i) {
        return Vec2{x.middle() + (i % 2 == 0 ? -half : half),
                    std::lerp(top + kPlate, depth - 0.07, 1.0 * i / kTurns)};
    };
    const Colour steel = mix(theme.iron, ink::kPaper, 0.75);
    for (int i = 0; i < kTurns; ++i) painter.limb(turn(i), turn(i + 1), 0.045, 0.045, ink::kNight);
    for (const int first : {1, 0}) {
        for (int i = first; i < kTurns; i += 2)
            painter.limb(turn(i), turn(i + 1), 0.019, 0.019, shaded(steel, -0.45 * first));
    }
    const auto plate = [&](const Box& box, Colour colour) {
        painter.rounded(box.grown(0.03), 0.06, ink::kNight);
        painter.rounded(box, 0.03, colour);
    };
    plate({{x.low + 0.02, depth - 0.08}, {x.high - 0.02, depth}}, shaded(theme.iron, 0.2));
    plate({{x.low + 0.02, top}, {x.high - 0.02, top + kPlate}}, theme.brass);
    painter.line({x.low + 0.05, top + 0.03}, {x.high - 0.05, top + 0.03}, 0.04,
                 shaded(theme.brass, 0.55));
    painter.triangle({x.middle() - 0.12, top + kPlate}, {x.middle(), top + 0.02},
                     {x.middle() + 0.12, top + kPlate}, ink::kBlood);
}

/// `run` is how far the belt has gone.
void paint_belt(Painter& painter, const Theme& theme, double length, Span seen, double depth,
                double run, int way) {
    const double radius = std::min(depth, length) / 2;
    const Span straight{radius, length - radius};
    const Vec2 from{straight.clamp(seen.low), radius};
    const Vec2 to{straight.clamp(seen.high), radius};
    painter.limb(from, to, radius + 0.04, radius + 0.04, ink::kNight);
    painter.limb(from, to, radius, radius, shaded(theme.timber, -0.25));
    painter.limb(from, to, radius * 0.62, radius * 0.62, shaded(theme.iron, -0.55));

    const auto each_cleat = [&](double travel, const auto& visit) {
        const double first = travel + std::ceil((from.x - travel) / kCleatSpacing) * kCleatSpacing;
        for (int i = 0; first + i * kCleatSpacing < to.x; ++i) visit(first + i * kCleatSpacing);
    };
    each_cleat(run, [&](double x) {
        const double arm = radius * 0.45;
        const std::array<Vec2, 3> chevron{{{x - way * arm / 2, radius - arm},
                                           {x + way * arm / 2, radius},
                                           {x - way * arm / 2, radius + arm}}};
        painter.path(chevron, 0.055, theme.brass);
        painter.line({x - 0.07, 0.02}, {x + 0.07, 0.02}, 0.07, mix(theme.timber, theme.rim, 0.6));
    });
    each_cleat(-run, [&](double x) {
        painter.line({x - 0.07, 2 * radius - 0.02}, {x + 0.07, 2 * radius - 0.02}, 0.06,
                     theme.timber);
    });
    for (const double x : {straight.low, straight.high}) {
        if (!seen.contains(x)) continue;
        const Within roller(painter, painter.frame.at({x, radius}).turned(run / radius));
        painter.circle({}, radius * 0.85, ink::kNight);
        painter.circle({}, radius * 0.7, shaded(theme.iron, 0.35));
        painter.line({-radius * 0.7, 0}, {radius * 0.7, 0}, radius * 0.35, theme.brass);
    }
}

}  // namespace

void Treads::notice(const Event& event, Tick now) {
    if (!event.is<events::Sprung>()) return;
    if (throws_.size() == kMostThrows) throws_.pop_back();
    throws_.push_front({event.at, now});
}

double Treads::squeeze(const Moment& moment, const Mechanism& mechanism, Vec2 a, Vec2 b) const {
    for (const auto& last : throws_) {
        const double age = moment.tick() - last.tick;
        if (age > kBounceTicks) break;
        const Vec2 feet = mechanism.pose(last.tick).to_local(last.feet);
        if (distance(feet, nearest_on_segment(feet, a, b)) > kThrowReach) continue;
        // It is pressed in over the tick that the body lands in.
        return age < 0 ? 1 + age : std::cos(age * 0.62) * std::exp(-age / 9);
    }
    return 0;
}

void Treads::paint(const Moment& moment, const Mechanism& mechanism) const {
    const Piece& piece = mechanism.piece();
    Painter& painter = moment.painter;
    const double depth = std::clamp(bounds_of(piece.polygon).size().y, kLeastDepth, kDepth);
    const Vec2 middle = mechanism.pose(moment.tick()).to_local(moment.visible.centre());
    const Box view = Box{middle, middle}.grown(length(moment.visible.half()) + 1);
    for (const Edge& edge : mechanism.edges()) {
        const Span part = clipped(edge.a, edge.b, view);
        if (part.size() <= 0 || (piece.spin == 0 && -edge.normal.y < kLeastTreadLift)) continue;
        const double whole = distance(edge.a, edge.b);
        const Span seen{part.low * whole, part.high * whole};
        const Vec2 along = (edge.b - edge.a) / whole;
        const Within side(painter, painter.frame.placed({edge.a, along, -edge.normal}));

        const double pads = piece.spring > 0 ? std::max(std::round(whole), 1.0) : 0;
        for (int i = static_cast<int>(part.low * pads); i < part.high * pads; ++i) {
            const Span x{whole * i / pads, whole * (i + 1) / pads};
            paint_pad(painter, moment.theme, x, depth,
                      squeeze(moment, mechanism, edge.a + along * x.low, edge.a + along * x.high));
        }
        if (piece.conveyor == 0) continue;
        // The speed is sideways, so a slope's belt runs faster.
        const double speed = piece.conveyor / (piece.spin == 0 ? along.x : 1);
        const Within under_pads(painter, Vec2{0, pads > 0 ? depth : 0});
        paint_belt(painter, moment.theme, whole, seen, depth, speed * moment.seconds(),
                   sign(speed));
    }
}

}  // namespace ledgehound
