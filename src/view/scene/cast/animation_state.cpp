#include "view/scene/cast/animation_state.hpp"

namespace ledgehound {
namespace {

constexpr double kStill = 0.4;  ///< Tiles a second.
constexpr double kSearchTicks = 150;

AnimationState act_of(const Action& action, double alpha) {
    const double progress = progress_of(action, alpha);
    const auto in_two_parts = [&](Stance before, Stance after) {
        return action.winding_up() ? AnimationState{before, progress}
                                   : AnimationState{after, progress - 1};
    };
    switch (action.kind) {
        case ActionKind::Melee:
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
    if (!body.grounded()) {
        if (body.velocity.y >= 0) return {Stance::Fall};
        return {Stance::Jump, 1 + body.velocity.y / std::max(gait.jump_speed, 1.0)};
    }
    const double speed = std::abs(body.velocity.x);
    if (speed < kStill) return {Stance::Idle};
    return {speed > gait.walk_speed * 1.2 ? Stance::Run : Stance::Walk};
}

std::optional<AnimationState> action_animation(const Character& character, const Mind* mind,
                                               double alpha) {
    if (!character.alive()) return AnimationState{Stance::Death};
    if (character.action) return act_of(*character.action, alpha);
    if (character.stunned > 0 || (mind && mind->is<Hitstun>()))
        return AnimationState{Stance::Hitstun};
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

int facing_of(const Character& character) {
    return character.action ? character.action->facing : character.body.facing;
}

double progress_of(const Action& action, double alpha) {
    const double since = action.age + alpha - action.wind_up;
    const Tick whole = action.winding_up() ? action.wind_up : action.length - action.wind_up;
    return std::clamp(1 + since / std::max(whole, 1), 0.0, 2.0);
}

}  // namespace ledgehound
