// An arrow, a bolt or a thrown snake.
#include "sim/attacks/attacks.hpp"
#include "sim/damage.hpp"
#include "sim/shield.hpp"

namespace ledgehound {
namespace {

bool takes_aim(const Character& shooter) {
    return shooter.archetype().aims && shooter.id != kPlayerId;
}

bool wind_up_shot(WorldState& world, const Character& shooter, Action& action) {
    if (takes_aim(shooter)) aim_at_player(world, shooter, action);
    world.emit(events::WoundUp{}, shooter);
    return true;
}

void shoot(WorldState& world, Probe& /*probe*/, Character& shooter, const Action& action) {
    launch_missile(world, shooter, action, takes_aim(shooter));
    world.emit(events::Shot{}, shooter);
}

bool wound(WorldState& world, Probe& /*probe*/, const Missile& missile, Character& victim) {
    const Attack& ranged = missile.role->archetype.ranged;
    if (!shield_blocks(world, victim, victim.body.position.x - missile.velocity.x)) {
        apply_hit(world, victim,
                  {.damage = ranged.damage,
                   .knock = knockback(sign(missile.velocity.x), ranged.knockback),
                   .cause = "was shot",
                   .missile = true});
    }
    return false;
}

}  // namespace

AttackBehaviour ranged_behaviour() {
    return {wind_up_shot, shoot, wound};
}

}  // namespace ledgehound
