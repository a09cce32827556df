#include "view/scene/cast/cues.hpp"

#include "level/attack_kinds.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/cast/animation_state.hpp"

namespace ledgehound {
namespace {

const Colour kDanger = rgb(0xff5a48);
constexpr double kSweepTicks = 9;
constexpr int kMostPips = 10;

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

/// It turns white just before the blow.
Colour warning_colour(double progress) {
    return mix(kDanger, Colour::White, (progress - 0.7) * 5);
}

/// The curve of a blow that fills `zone`, from overhead at 0 to the floor at 1.
Polygon crescent(const Box& zone, Span part, double thickness) {
    constexpr int kSteps = 12;
    Polygon shape(std::size_t{2} * kSteps);
    for (int i = 0; i <= kSteps; ++i) {
        const double t = static_cast<double>(i) / kSteps;
        const double angle = radians(std::lerp(-95, 62, std::lerp(part.low, part.high, t)));
        const Vec2 out{zone.size().x * std::cos(angle), zone.half().y * 1.05 * std::sin(angle)};
        const Vec2 hub{0, zone.centre().y};
        shape[i] = hub + out;
        if (i % kSteps == 0) continue;
        shape[shape.size() - i] = hub + out * (1 - thickness * std::sin(kPi * t * t));
    }
    return shape;
}

void paint_portal(Painter& painter, Vec2 centre, double radius, double progress, Colour colour) {
    const Within place(painter, painter.frame.at(centre).turned(progress * 5));
    painter.glow({}, radius * 1.5, faded(colour, 0.6 * progress));
    for (int i = 0; i < 3; ++i) {
        const double from = 2 * kPi * i / 3;
        painter.arc({}, radius * (1.4 - 0.5 * progress), from, from + 1.5, 0.07, colour);
        painter.arc({}, radius * 0.6 * progress, -from - progress * 9, 1.2 - from - progress * 9,
                    0.05, ink::kPaper);
    }
}

void paint_aim(const Moment& moment, const Enemy& enemy, double progress) {
    const Vec2 from = enemy.gait().chest(moment.feet_of(enemy));
    const Vec2 heading = normalized(enemy.action->target - from);
    if (heading == Vec2{}) return;
    Vec2 to = from + heading * attack_of(enemy.archetype(), enemy.action->kind).reach;
    if (!moment.visible.overlaps(Box::spanning(from, to))) return;
    if (const auto hit = moment.world.probe().ray(from, to, {Material::Solid})) to = hit->point;
    Painter& painter = moment.painter;
    const Within growing(painter, painter.frame);
    painter.opacity = 0.35 + progress;
    with_contour(
        painter,
        [&] {
            painter.dashed(from, to, 0.03 + 0.02 * progress, 0.2, warning_colour(progress));
            painter.ring(enemy.action->target, 0.7 - 0.45 * progress, 0.04,
                         warning_colour(progress));
        },
        0.018);
}

void paint_arrow(Painter& painter) {
    painter.line({-0.75, 0}, {-0.1, 0}, 0.05, rgb(0xe8cfa0));
    painter.triangle({-0.2, -0.09}, {0.06, 0}, {-0.2, 0.09}, Colour::White);
    painter.polygon(
        {{-0.85, -0.1}, {-0.65, -0.1}, {-0.55, 0}, {-0.65, 0.1}, {-0.85, 0.1}, {-0.77, 0}},
        kDanger);
}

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

void paint_bolt(Painter& painter, Colour colour) {
    painter.glow({}, 0.7, faded(colour, 0.7));
    painter.limb({}, {-0.8, 0}, 0.17, 0.01, colour);
    painter.limb({}, {-0.3, 0}, 0.1, 0.02, Colour::White);
}

void paint_health(Painter& painter, const Enemy& enemy) {
    const int pips = std::min(enemy.archetype().health, kMostPips);
    const double full = static_cast<double>(enemy.health) * pips / enemy.archetype().health;
    painter.rounded(Box::around({}, {pips * 0.09 + 0.02, 0.06}), 0.05, faded(ink::kNight, 0.8));
    for (int i = 0; i < full; ++i) {
        painter.rect(Box::around({(i - (pips - 1) / 2.0) * 0.18, 0}, {0.07, 0.04}), kDanger);
    }
}

void paint_portals(const Moment& moment, const Enemy& enemy, double progress) {
    for (const Vec2 end : {moment.feet_of(enemy), enemy.action->target}) {
        if (!moment.sees(end, 3)) continue;
        paint_portal(moment.painter, enemy.gait().box(end).centre(), enemy.gait().height * 0.55,
                     progress, rig_named(enemy.archetype().look).accent);
    }
}

void paint_shot(const Moment& moment, const Missile& missile, Vec2 at) {
    Painter& painter = moment.painter;
    const Archetype& archetype = missile.role->archetype;
    const Within flight(
        painter, painter.frame.at(at).turned(std::atan2(missile.velocity.y, missile.velocity.x)));
    if (archetype.stationary) {
        paint_bolt(painter, rig_named(archetype.look).accent);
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

void paint_warning(const Moment& moment, const Enemy& enemy) {
    const Action& action = *enemy.action;
    if (!action.winding_up() || !enemy.alive()) return;
    const double progress = progress_of(action, moment.alpha);
    switch (action.kind) {
        case ActionKind::Ranged:
        case ActionKind::Pull:
            return paint_aim(moment, enemy, progress);
        case ActionKind::Teleport:
            return paint_portals(moment, enemy, progress);
        case ActionKind::Melee:
            return;  // `paint_swing` shows it, on the figure.
    }
}

void paint_swing(const Moment& moment, const Character& character, const Figure& figure,
                 const Frame& body) {
    Painter& painter = moment.painter;
    const Action& action = *character.action;
    if (action.kind == ActionKind::Ranged) return paint_nocked(moment, character);
    if (action.kind != ActionKind::Melee) return;
    const bool player = character.id == kPlayerId;
    const Box zone = character.gait().strike_zone({}, 1, character.archetype().melee.reach);
    if (!action.winding_up()) {
        const double age = (action.age + moment.alpha - action.wind_up) / kSweepTicks;
        if (age >= 1) return;
        const Span part{0.7 * age * age, std::min(0.75 + age, 1.0)};
        painter.polygon(crescent(zone, part, 0.5 * (1 - age)),
                        faded(player ? ink::kSpirit : kDanger, 0.55));
        return painter.polygon(crescent(zone, part, 0.26 * (1 - age)), Colour::White);
    }
    if (player) return;

    const double progress = progress_of(action, moment.alpha);
    painter.polygon(crescent(zone, {0, 1}, 0.14), faded(ink::kNight, 0.45));
    with_contour(
        painter,
        [&] {
            painter.polygon(crescent(zone, {0, progress}, 0.14 * progress),
                            warning_colour(progress));
        },
        0.018);
    const std::vector<Frame> bones = figure.frames(body);
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const auto& tip = figure.rig->bones[i].tip;
        if (!tip) continue;
        const Within glint(
            painter, Frame{bones[i](*tip)}.scaled(painter.frame.scale()).turned(progress * 2));
        painter.glow({}, 0.7 * progress, faded(kDanger, 0.8));
        painter.polygon(star({}, 0.08 + 0.34 * progress, 0.05, 4), Colour::White);
    }
}

void paint_mood(const Moment& moment, const Enemy& enemy) {
    if (!enemy.alive()) return;
    Painter& painter = moment.painter;
    const Within head(painter, moment.feet_of(enemy) - Vec2{0, enemy.gait().height * 1.12 + 0.2});
    if (enemy.health < enemy.archetype().health && !enemy.boss) paint_health(painter, enemy);

    const auto overriding = action_animation(enemy, &enemy.mind, moment.alpha);
    if (overriding && overriding->stance == Stance::Alert) {
        const double pop =
            1 + 0.6 * std::exp(-overriding->phase * 9) * std::sin(overriding->phase * 25);
        const Within mark(painter, painter.frame.at({0, -0.2}).scaled(pop));
        with_contour(painter, [&] {
            painter.limb({0, -0.6}, {0, -0.24}, 0.11, 0.05, ink::kGold);
            painter.circle({}, 0.08, ink::kGold);
        });
    } else if (overriding && overriding->stance == Stance::Search) {
        const Within mark(painter,
                          painter.frame.at({0, -0.2}).turned(0.2 * std::sin(moment.seconds() * 4)));
        with_contour(painter, [&] {
            painter.arc({0, -0.48}, 0.16, radians(180), radians(440), 0.11, ink::kPaper);
            painter.limb({0.02, -0.32}, {0, -0.2}, 0.045, 0.04, ink::kPaper);
            painter.circle({}, 0.06, ink::kPaper);
        });
    }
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
