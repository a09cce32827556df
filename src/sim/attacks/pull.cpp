// A tentacle, which drags a light victim to whoever threw it.
#include "sim/attacks/attacks.hpp"
#include "sim/contact.hpp"
#include "sim/damage.hpp"

namespace ledgehound {
namespace {

/// A victim comes to rest this far from the thrower: in reach of a sword.
constexpr double kPullGap = 1.2;
/// A body that cannot brake in the air is pulled as if it had this, in tiles a second each second.
constexpr double kLeastBraking = 1;

/// The speed that braking, a tick at a time, uses up over `distance`.
double speed_to_slide(double distance, double braking) {
    if (distance <= 0) return 0;
    const double loss = braking * kTickSeconds;
    const double ticks = std::ceil((std::sqrt(1 + 8 * distance / (loss * kTickSeconds)) - 1) / 2);
    return distance / (std::max(ticks, 1.0) * kTickSeconds) + loss * (ticks + 1) / 2;
}

/// An enemy's is always aimed, since its chest may be higher than the player's head.
bool wind_up_pull(WorldState& world, const Character& thrower, Action& action) {
    if (thrower.id != kPlayerId) aim_at_player(world, thrower, action);
    world.emit(events::WoundUp{}, thrower);
    return true;
}

void reach_out(WorldState& world, Probe& /*probe*/, Character& thrower, const Action& action) {
    launch_missile(world, thrower, action, thrower.id != kPlayerId);
    world.emit(events::Reached{}, thrower);
}

bool drag_in(WorldState& world, Probe& probe, const Missile& tentacle, Character& victim) {
    const Character* thrower = world.character(tentacle.owner);
    if (!thrower || !thrower->alive() || victim.archetype().heavy) return false;
    // A solid may have come between them since the tip passed.
    const Box box = victim.box();
    if (!in_contact(probe, {thrower->chest()}, box, Touchable::of_character(box))) return false;

    const double gap = thrower->body.position.x - victim.body.position.x;
    const Gait& gait = victim.gait();
    const double braking =
        victim.body.grounded() ? gait.ground_acceleration : gait.air_acceleration;
    const double speed = speed_to_slide(std::abs(gap) - kPullGap, std::max(braking, kLeastBraking));
    const Hit hit{tentacle.role->archetype.pull.damage, {sign(gap) * speed, 0}, "was pulled apart"};
    if (!apply_hit(world, victim, hit)) return false;
    if (victim.archetype().shield) victim.shield_down = to_ticks(victim.archetype().shield_down);
    world.emit(events::Pulled{thrower->id}, victim);
    return true;
}

}  // namespace

AttackBehaviour pull_behaviour() {
    return {wind_up_pull, reach_out, drag_in};
}

}  // namespace ledgehound
