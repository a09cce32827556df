// A swing, which hits the nearest in its zone at one moment.
#include "movement/controller.hpp"
#include "sim/attacks/attacks.hpp"
#include "sim/damage.hpp"
#include "sim/shield.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// A look at a target's head is aimed this far below its top, to clear a ceiling.
constexpr double kBelowTop = 0.05;
/// A swing that a shield stops sends its maker back at this share of its own knockback.
constexpr double kRecoil = 0.9;
/// An upward or downward cut knocks its victim aside at this share.
constexpr double kGlancing = 0.5;

bool wind_up_swing(WorldState& world, const Character& attacker, Action& action) {
    const Attack& melee = attacker.archetype().melee;
    const Buttons held = attacker.buttons;
    // One key may be both up and jump, and a running jump still swings forward.
    if (held.vertical() < 0 && held.direction() == 0 && melee.reach_up > 0) action.aim = -1;
    if (held.vertical() > 0 && !attacker.body.supported() && melee.reach_down > 0) action.aim = 1;
    if (attacker.id != kPlayerId) {
        const int side = attacker.body.position.x < world.player.body.position.x ? -1 : 1;
        world.turns.take(attacker.id, world.tick - 1 + action.wind_up, side);
    }
    world.emit(events::WoundUp{}, attacker);
    return true;
}

bool swing_reaches(const Character& attacker, const Box& zone, const Touchable& target,
                   Probe& probe) {
    const Vec2 eyes = attacker.gait().eyes(attacker.body.position);
    const auto sees = [&](Vec2 point) { return !probe.ray(eyes, point, {Material::Solid}); };
    const Box& box = target.zone;
    return zone.overlaps(box) &&
           (sees(box.centre()) || sees({box.centre().x, box.min.y + kBelowTop})) &&
           in_contact(probe, {eyes}, zone, target);
}

/// Nearest first.
std::vector<Character*> victims_of(WorldState& world, Probe& probe, const Character& attacker,
                                   const Box& zone) {
    std::vector<Character*> victims;
    world.for_each_foe(attacker.id, [&](Character& foe) {
        const bool dodges = foe.body.dashing > 0 && foe.archetype().dodges;
        if (zone.overlaps(foe.box()) && !dodges &&
            swing_reaches(attacker, zone, Touchable::of_character(foe.box()), probe))
            victims.push_back(&foe);
    });
    std::ranges::stable_sort(victims, {}, [&](const Character* foe) {
        return std::pair(foe->invulnerable > 0,
                         distance(foe->body.position, attacker.body.position));
    });
    const auto most = static_cast<std::size_t>(attacker.archetype().melee.targets);
    if (most > 0 && victims.size() > most) victims.resize(most);
    return victims;
}

void cut(WorldState& world, Character& attacker, const Action& action, Character& victim) {
    const Attack& melee = attacker.archetype().melee;
    if (action.aim <= 0 && shield_blocks(world, victim, attacker.body.position.x)) {
        const int away = attacker.body.position.x < victim.body.position.x ? -1 : 1;
        if (!attacker.archetype().stationary)
            knock(attacker.body, {away * melee.knockback * kRecoil, 0});
        return;
    }
    Hit hit{melee.damage, knockback(action.facing, melee.knockback), "was cut down"};
    if (action.aim != 0) {
        const int way = victim.body.position.x < attacker.body.position.x ? -1 : 1;
        hit.knock = {way * melee.knockback * kGlancing, action.aim < 0 ? -melee.knockback : 0};
    }
    if (victim.id != kPlayerId && world.sneaking > 0 &&
        can_take_down(attacker, static_cast<Enemy&>(victim))) {
        hit = {victim.health, hit.knock * kGlancing, "was taken down", 0};
        world.emit(events::TakenDown{}, victim);
    }
    apply_hit(world, victim, hit);
}

void swing(WorldState& world, Probe& probe, Character& attacker, const Action& action) {
    const Attack& melee = attacker.archetype().melee;
    const auto zone_for = [&](int aim) {
        return attacker.gait().strike_zone(attacker.body.position, action.facing, aim, melee);
    };
    const Box zone = zone_for(action.aim);
    world.emit(events::Swung{}, attacker);
    const std::vector<Character*> victims = victims_of(world, probe, attacker, zone);
    // Or one could bounce on the same head for ever.
    const bool springy = std::ranges::any_of(victims, [](const Character* victim) {
        return victim->braced == 0 && victim->invulnerable == 0;
    });
    for (Character* victim : victims) cut(world, attacker, action, *victim);
    if (action.aim > 0 && springy && melee.bounce > 0) {
        bounce(attacker.body, melee.bounce, attacker.gait());
        world.emit(events::Bounced{}, attacker);
    }
    if (attacker.id != kPlayerId) return;
    const std::vector<Bell>& bells = world.level().bells;
    for (std::size_t bell = 0; bell < bells.size(); ++bell) {
        const Box box = bell_box(bells[bell].at);
        if (swing_reaches(attacker, zone, Touchable::standing(box, box), probe))
            cut_bell(world, bell);
    }
    const std::vector<Lever>& levers = world.level().levers;
    for (std::size_t lever = 0; lever < levers.size(); ++lever) {
        if (swing_reaches(attacker, zone, touchable_lever(levers[lever].at), probe))
            strike_lever(world, lever);
    }
    const std::vector<Prop>& props = world.level().props;
    for (std::size_t prop = 0; prop < props.size(); ++prop) {
        const Touchable target = touchable_prop(props[prop]);
        if (zone.overlaps(target.zone) && in_contact(probe, {attacker.chest()}, zone, target))
            disturb_prop(world, prop, action.facing);
    }
}

}  // namespace

AttackBehaviour melee_behaviour() {
    return {wind_up_swing, swing};
}

}  // namespace ledgehound
