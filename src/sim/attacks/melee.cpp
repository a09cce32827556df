// A swing, which hits all that is in its zone at one moment.
#include "sim/attacks/attacks.hpp"
#include "sim/damage.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// A look at a target's head is aimed this far below its top, to clear a ceiling.
constexpr double kBelowTop = 0.05;

bool wind_up_swing(WorldState& world, const Character& attacker, Action& /*action*/) {
    world.emit(events::WoundUp{}, attacker);
    return true;
}

void swing(WorldState& world, Probe& probe, Character& attacker, const Action& action) {
    const Attack& melee = attacker.archetype().melee;
    const Vec2 eyes = attacker.gait().eyes(attacker.body.position);
    const Box zone =
        attacker.gait().strike_zone(attacker.body.position, action.facing, melee.reach);
    const auto sees = [&](Vec2 point) { return !probe.ray(eyes, point, {Material::Solid}); };
    const auto reaches = [&](const Touchable& target) {
        const Box& box = target.zone;
        return zone.overlaps(box) &&
               (sees(box.centre()) || sees({box.centre().x, box.min.y + kBelowTop})) &&
               in_contact(probe, {eyes}, zone, target);
    };
    world.emit(events::Swung{}, attacker);
    const Hit hit{melee.damage, knockback(action.facing, melee.knockback), "was cut down"};
    world.for_each_foe(attacker.id, [&](Character& foe) {
        if (reaches(Touchable::of_character(foe.box()))) apply_hit(world, foe, hit);
    });
    if (attacker.id != kPlayerId) return;
    const std::vector<Lever>& levers = world.level().levers;
    for (std::size_t lever = 0; lever < levers.size(); ++lever) {
        if (reaches(touchable_lever(levers[lever].at))) strike_lever(world, lever);
    }
}

}  // namespace

AttackBehaviour melee_behaviour() {
    return {wind_up_swing, swing};
}

}  // namespace ledgehound
