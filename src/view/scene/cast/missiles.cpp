#include "view/scene/cast/missiles.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/telegraphs.hpp"

namespace ledgehound {
namespace {

void paint_arrow(Painter& painter) {
    painter.line({-0.75, 0}, {-0.1, 0}, 0.05, rgb(0xe8cfa0));
    painter.triangle({-0.2, -0.09}, {0.06, 0}, {-0.2, 0.09}, Colour::White);
    painter.polygon(
        {{-0.85, -0.1}, {-0.65, -0.1}, {-0.55, 0}, {-0.65, 0.1}, {-0.85, 0.1}, {-0.77, 0}},
        kDanger);
}

void paint_bolt(Painter& painter, Colour colour) {
    painter.glow({}, 0.7, faded(colour, 0.7));
    painter.limb({}, {-0.8, 0}, 0.17, 0.01, colour);
    painter.limb({}, {-0.3, 0}, 0.1, 0.02, Colour::White);
}

void paint_shot(const Moment& moment, const Missile& missile, Vec2 at) {
    Painter& painter = moment.painter;
    const Archetype& archetype = missile.role->archetype;
    const Within flight(
        painter, painter.frame.at(at).turned(std::atan2(missile.velocity.y, missile.velocity.x)));
    if (archetype.stationary) {
        paint_bolt(painter, rig_of(archetype).accent);
    } else if (archetype.aims) {
        with_contour(painter, [&] { paint_arrow(painter); });
    } else {
        paint_snake(painter, moment.seconds());
    }
}

void paint_reach(const Moment& moment, const Missile& missile, Vec2 tip) {
    const Character* owner = moment.world.character(missile.owner);
    if (!owner || !owner->alive()) return;
    paint_tentacle(moment.painter, owner->gait().chest(moment.feet_of(*owner)), tip,
                   moment.seconds());
}

}  // namespace

void paint_nocked(const Moment& moment, const Character& archer) {
    if (!archer.action->winding_up() || !archer.archetype().aims || archer.archetype().stationary)
        return;
    const Vec2 line = archer.action->target - archer.chest();
    const Frame string = moment.painter.frame.at({0, -0.66 * archer.gait().height})
                             .turned(std::atan2(line.y, line.x * facing_of(archer)));
    const Within drawn(moment.painter,
                       string.at({0.9 - 0.25 * progress_of(*archer.action, moment.alpha), 0}));
    paint_arrow(moment.painter);
}

void paint_missiles(const Moment& moment) {
    for (const Missile& missile : moment.world.missiles()) {
        const Vec2 at = lerp(missile.previous, missile.position, moment.alpha);
        if (!moment.sees(at, 1 + missile.role->archetype.pull.reach)) continue;
        switch (missile.kind) {
            case ActionKind::Ranged:
                paint_shot(moment, missile, at);
                break;
            case ActionKind::Pull:
                paint_reach(moment, missile, at);
                break;
            case ActionKind::Melee:
            case ActionKind::Teleport:
                break;  // These have none.
        }
    }
}

void paint_snake(Painter& painter, double seconds) {
    const auto spine = [&](int i) {
        return Vec2{-0.1 * i, 0.13 * std::sin(i * 0.95 - seconds * 26) * std::min(i / 2.0, 1.0)};
    };
    with_contour(painter, [&] {
        for (int i = 10; i > 0; --i) {
            painter.limb(spine(i), spine(i - 1), 0.075 - 0.0006 * i * i, 0.08 - 0.0006 * i * i,
                         i % 3 == 0 ? ink::kGold : kSnake);
        }
        painter.limb({}, {0.13, 0}, 0.1, 0.055, kSnake);
    });
    painter.line({0.18, 0}, {0.32, 0.02}, 0.03, ink::kBlood);
    painter.circle({0.05, -0.03}, 0.02, ink::kNight);
}

void paint_tentacle(Painter& painter, Vec2 root, Vec2 tip, double seconds) {
    constexpr int kLinks = 16;
    const Vec2 heading = normalized(tip - root);
    const auto spine = [&](int i) {
        const double t = static_cast<double>(i) / kLinks;
        const double wave = 0.16 * std::sin(t * 9 - seconds * 22) * std::sin(t * kPi);
        return lerp(root, tip, t) + Vec2{-heading.y, heading.x} * wave;
    };
    const auto radius = [](int i) { return 0.12 - 0.08 * i / kLinks; };
    with_contour(painter, [&] {
        for (int i = 0; i < kLinks; ++i) {
            painter.limb(spine(i), spine(i + 1), radius(i), radius(i + 1), kTentacle);
        }
        painter.arc(tip + Vec2{0, -0.13}, 0.13, radians(-150), radians(130), 0.07, kTentacle);
    });
    for (int i = 1; i < kLinks; i += 2) {
        painter.circle(spine(i) + Vec2{0, radius(i) * 0.4}, radius(i) * 0.35, rgb(0xffd0f0));
    }
}

}  // namespace ledgehound
