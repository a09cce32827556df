#include "view/scene/ghost.hpp"

#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/figure.hpp"

namespace ledgehound {
namespace {

constexpr double kGhostOpacity = 0.4;

Stance ghost_stance(Support support, Vec2 velocity, const Movement& movement) {
    if (support == Support::Ladder) return Stance::Climb;
    if (support == Support::Wall) return Stance::Hang;
    const double speed = std::abs(velocity.x);
    if (speed > 1.5 * movement.run_speed) return Stance::Dash;
    if (support == Support::Air) return velocity.y < 0 ? Stance::Jump : Stance::Fall;
    if (speed > 1.1 * movement.walk_speed) return Stance::Run;
    return speed > 0.5 ? Stance::Walk : Stance::Idle;
}

}  // namespace

void paint_ghost(const Moment& moment, const RunPath& track) {
    const World& world = moment.world;
    const bool ticking = world.outcome() == Outcome::Playing;
    const double tick = world.score().ticks - (ticking ? 1 - moment.alpha : 0);
    const double left = std::min(1 - (tick - track.length()) / kFadeTicks, 1.0);
    const Footprint print = track.at(tick);
    if (left <= 0 || !moment.sees(print.at, 3)) return;

    const Archetype& archetype = world.player().archetype();
    const Rig& rig = rig_of(archetype);
    const Vec2 step = track.at(tick + 1).at - print.at;
    const Vec2 velocity = length(step) > 1 ? Vec2{} : step / kTickSeconds;
    const Stance stance = ghost_stance(print.support, velocity, archetype.movement);
    const double stride = stride_of(rig, archetype.movement, stance);
    double phase = moment.seconds();
    if (stance == Stance::Run || stance == Stance::Walk) phase = print.at.x * print.facing / stride;
    if (stance == Stance::Climb) phase = climb_phase(print.at, stride);
    const Figure figure{&rig,
                        posture_of(rig, stance, phase, moment.seconds()),
                        {-std::abs(velocity.x), -velocity.y},
                        moment.seconds()};

    Painter& painter = moment.painter;
    const Vec2 size = fit(rig, archetype.movement);
    const Within feet(painter, painter.frame.at(print.at).scaled(size.x * print.facing, size.y));
    painter.opacity = kGhostOpacity * left;
    painter.tint = faded(ink::kSpirit, 0.8);
    figure.paint(painter, false);
}

}  // namespace ledgehound
