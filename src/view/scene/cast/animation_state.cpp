#include "view/scene/cast/animation_state.hpp"

#include "view/scene/cast/clinging.hpp"

namespace ledgehound {
namespace {

constexpr double kStill = 0.4;  ///< Tiles a second.
constexpr double kSearchTicks = 150;
constexpr double kSprungTicks = 26;
/// A pull-up from arm's length rises this much more than the body's height, in tiles.
constexpr double kPullUpSpare = 0.3;
/// A ledge that is caught later in a pull-up than this is too low to hang from.
constexpr double kHangPhase = 0.15;
/// A sideways move on a ladder works the limbs this much as hard as a climb.
constexpr double kSidestep = 0.6;

AnimationState on_ledge(const Body& body, const Gait& gait) {
    const double phase = 1 - (body.position.y - body.hold.y) / (gait.height + kPullUpSpare);
    if (body.hanging > 0 && phase < kHangPhase) return {Stance::Hang};
    return {Stance::PullUp, std::clamp(phase, 0.0, 1.0)};
}

AnimationState in_air(const Body& body, const Gait& gait) {
    if (body.wall.sliding) return {Stance::WallSlide};
    if (body.wall.push > 0)
        return {Stance::WallJump, 1 - to_seconds(body.wall.push) / gait.wall_jump_push};
    if (body.velocity.y >= 0) return {Stance::Fall};
    if (body.sprung > 0) return {Stance::Sprung, body.sprung / kSprungTicks};
    return {Stance::Jump, 1 + body.velocity.y / std::max(gait.jump_speed, 1.0)};
}

AnimationState lunge_of(const Character& character) {
    const Attack& swing = character.archetype().melee;
    return {swing.leap > 0 ? Stance::Pounce : Stance::Lunge,
            1 - to_seconds(character.body.lunging) / swing.lunge_time};
}

AnimationState act_of(const Character& character, double alpha) {
    const Action& action = *character.action;
    const double progress = progress_of(action, alpha);
    const auto in_two_parts = [&](Stance before, Stance after) {
        return action.winding_up() ? AnimationState{before, progress}
                                   : AnimationState{after, progress - 1};
    };
    switch (action.kind) {
        case ActionKind::Melee:
            if (action.aim < 0) return in_two_parts(Stance::WindUpHigh, Stance::StrikeHigh);
            if (action.aim > 0) return in_two_parts(Stance::WindUpLow, Stance::StrikeLow);
            if (character.body.lunging > 0 && action.winding_up()) return lunge_of(character);
            return in_two_parts(Stance::WindUp, Stance::Strike);
        case ActionKind::Ranged:
        case ActionKind::Pull:
            return in_two_parts(Stance::Aim, Stance::Shoot);
        case ActionKind::Teleport:
            break;
    }
    return {Stance::Teleport, 1 - std::abs(progress - 1)};
}

}  // namespace

AnimationState movement_animation(const Character& character) {
    const Body& body = character.body;
    const Gait& gait = character.gait();
    if (body.dashing > 0) return {Stance::Dash};
    if (body.grip == Grip::Ledge) return on_ledge(body, gait);
    if (body.climbing() && !lies_on_wall(character)) return {Stance::Climb};
    if (!body.supported()) return in_air(body, gait);
    const double speed = body.grounded() ? std::abs(body.velocity.x) : length(body.velocity);
    if (speed < kStill) return {Stance::Idle};
    return {speed > gait.walk_speed * 1.2 ? Stance::Run : Stance::Walk};
}

double climb_phase(Vec2 feet, double stride) {
    return (feet.x * kSidestep - feet.y) / stride;
}

std::optional<AnimationState> action_animation(const Character& character, const Mind* mind,
                                               double alpha) {
    if (!character.alive()) return AnimationState{Stance::Death};
    if (character.action) return act_of(character, alpha);
    if (character.stunned > 0 || (mind && mind->is<Hitstun>()))
        return AnimationState{Stance::Hitstun};
    if (character.braced > 0 && character.body.grounded()) return AnimationState{Stance::Brace};
    if (!mind) return {};
    if (const auto* alert = std::get_if<Alert>(&mind->state())) {
        const double whole = std::max(character.archetype().timing.alert, kTickSeconds);
        return AnimationState{Stance::Alert, 1 - to_seconds(alert->left) / whole};
    }
    const auto* chase = std::get_if<Chase>(&mind->state());
    if (chase && chase->searched > 0 && !mind->sees_quarry()) {
        return AnimationState{Stance::Search, chase->searched / kSearchTicks};
    }
    return {};
}

bool shield_lowered(const Character& character) {
    return character.archetype().shield && character.alive() && !character.shielded();
}

int facing_of(const Character& character) {
    if (character.action) return character.action->facing;
    const Body& body = character.body;
    const bool on_wall = body.grip == Grip::Crawl && std::abs(body.hold.x) > std::abs(body.hold.y);
    return on_wall ? -sign(body.hold.x) : body.facing;
}

double progress_of(const Action& action, double alpha) {
    const double since = action.age + alpha - action.wind_up;
    const Tick whole = action.winding_up() ? action.wind_up : action.length - action.wind_up;
    return std::clamp(1 + since / std::max(whole, 1), 0.0, 2.0);
}

}  // namespace ledgehound
