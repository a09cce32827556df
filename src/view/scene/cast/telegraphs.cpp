#include "view/scene/cast/telegraphs.hpp"

#include "level/attack_kinds.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/cast/animation_state.hpp"

namespace ledgehound {
namespace {

constexpr double kSweepTicks = 9;
constexpr double kLungeMarkHeight = 0.3;  ///< Tiles.
constexpr double kThinContour = 0.018;

/// It turns white just before the blow.
Colour warning_colour(double progress) {
    return mix(kDanger, Colour::White, (progress - 0.7) * 5);
}

/// The curve of a character's swing, from where it starts at 0 to where it ends at 1. It is seen
/// from the feet, facing right.
Polygon crescent(const Character& character, Span part, double thickness) {
    constexpr int kSteps = 12;
    const int aim = character.action->aim;
    const Box zone = character.gait().strike_zone({}, 1, aim, character.archetype().melee);
    const Vec2 hub{0, aim == 0 ? zone.centre().y : -character.gait().height / 2};
    const Vec2 radii =
        aim == 0 ? Vec2{zone.size().x, zone.half().y * 1.05} : Vec2{zone.half().x, zone.size().y};
    const Vec2 degrees = aim == 0 ? Vec2{-95, 62} : Vec2{aim * 10.0, aim * 170.0};
    Polygon shape(std::size_t{2} * kSteps);
    for (int i = 0; i <= kSteps; ++i) {
        const double t = static_cast<double>(i) / kSteps;
        const double angle =
            radians(std::lerp(degrees.x, degrees.y, std::lerp(part.low, part.high, t)));
        const Vec2 out{radii.x * std::cos(angle), radii.y * std::sin(angle)};
        shape[i] = hub + out;
        if (i % kSteps == 0) continue;
        shape[shape.size() - i] = hub + out * (1 - thickness * std::sin(kPi * t * t));
    }
    return shape;
}

/// Arrowheads along the way that a lunge or a pounce will take the blow, which light up in turn.
void paint_lunge_path(Painter& painter, const Enemy& enemy, double progress) {
    constexpr int kHeads = 4;
    const auto* chase = std::get_if<Chase>(&enemy.mind.state());
    if (!chase || !chase->swing || !chase->swing->lunges || enemy.body.lunging > 0) return;
    const Attack& swing = enemy.archetype().melee;
    const Gait& gait = enemy.gait();
    const auto point = [&](double share) {
        const double t = swing.lunge_time * share;
        const double rise = swing.leap > 0 ? swing.leap * t - gait.gravity * t * t / 2 : 0;
        return Vec2{gait.width / 2 + swing.reach * share + swing.lunge * t,
                    -kLungeMarkHeight - std::max(rise, 0.0)};
    };
    for (int i = 1; i <= kHeads; ++i) {
        const double share = static_cast<double>(i) / kHeads;
        const Vec2 way = point(share) - point(share - 0.1);
        const Within head(painter, painter.frame.at(point(share)).turned(std::atan2(way.y, way.x)));
        painter.opacity = progress * 1.8 >= share ? 1 : 0.45;
        with_contour(
            painter,
            [&] {
                painter.polygon({{0, 0}, {-0.3, 0.17}, {-0.2, 0}, {-0.3, -0.17}},
                                warning_colour(progress));
            },
            kThinContour);
    }
}

/// The curve of the blow, which fills as it comes due.
void paint_cut(const Moment& moment, const Enemy& enemy, double progress) {
    Painter& painter = moment.painter;
    const Within feet(painter, painter.frame.at(moment.feet_of(enemy)).scaled(facing_of(enemy), 1));
    painter.polygon(crescent(enemy, {0, 1}, 0.26), faded(mix(ink::kNight, kDanger, 0.35), 0.7));
    with_contour(
        painter,
        [&] {
            painter.polygon(crescent(enemy, {0, progress}, 0.26 * progress),
                            warning_colour(progress));
        },
        kThinContour);
    paint_lunge_path(painter, enemy, progress);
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
        kThinContour);
}

void paint_portals(const Moment& moment, const Enemy& enemy, double progress) {
    for (const Vec2 end : {moment.feet_of(enemy), enemy.action->target}) {
        if (!moment.sees(end, 3)) continue;
        paint_portal(moment.painter, enemy.gait().box(end).centre(), enemy.gait().height * 0.55,
                     progress, rig_of(enemy.archetype()).accent);
    }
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
            return paint_cut(moment, enemy, progress);
    }
}

void paint_swing(const Moment& moment, const Character& character, const Figure& figure,
                 const Frame& body) {
    Painter& painter = moment.painter;
    const Action& action = *character.action;
    const bool player = character.id == kPlayerId;
    if (!action.winding_up()) {
        const double age = (action.age + moment.alpha - action.wind_up) / kSweepTicks;
        if (age >= 1) return;
        const Span part{0.7 * age * age, std::min(0.75 + age, 1.0)};
        painter.polygon(crescent(character, part, 0.5 * (1 - age)),
                        faded(player ? ink::kSpirit : kDanger, 0.55));
        return painter.polygon(crescent(character, part, 0.26 * (1 - age)), Colour::White);
    }
    if (player) return;

    const double progress = progress_of(action, moment.alpha);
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

}  // namespace ledgehound
