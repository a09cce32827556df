#include "sim/combat.hpp"

#include <utility>

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// A press this near the end of a recovery or cooldown is kept, not lost.
constexpr Tick kQueueWindow = 10;
/// Knockback's upward part, as a share of its sideways part.
constexpr double kKnockLift = 0.8;
constexpr double kDeathKnock = 1.7;
constexpr double kHeavyKnock = 0.25;
constexpr Tick kSpikeGrace = kTicksPerSecond * 2 / 3;
constexpr double kMissileRadius = 0.15;
/// A pulled enemy comes to rest this far from her: in reach of the sword.
constexpr double kPullGap = 1.2;

constexpr std::array<Button, 4> kActionButtons{Button::Attack, Button::Throw, Button::Pull,
                                               Button::Teleport};

std::size_t index_of(ActionKind kind) {
    return static_cast<std::size_t>(kind);
}

/// A teleport is timed like an attack that has no recovery.
Attack attack_of(const Archetype& archetype, ActionKind kind) {
    const Teleport& teleport = archetype.teleport;
    const std::array<Attack, 4> attacks{
        archetype.melee, archetype.ranged, archetype.pull,
        Attack{
            .reach = teleport.range, .wind_up = teleport.warning, .cooldown = teleport.cooldown}};
    return attacks[index_of(kind)];
}

Enemy* as_enemy(Character& character) {
    return character.id == kPlayerId ? nullptr : static_cast<Enemy*>(&character);
}

Vec2 knockback(int way, double speed) {
    return {way * speed, -speed * kKnockLift};
}

}  // namespace

Box lever_box(Vec2 at) {
    return {at + Vec2{-0.35, -1.1}, at + Vec2{0.35, 0}};
}

bool Combat::rested(const Character& character) {
    return character.cooldowns[index_of(ActionKind::Melee)] == 0 &&
           character.cooldowns[index_of(ActionKind::Ranged)] == 0;
}

template <typename Visit>
void Combat::for_each_foe(int attacker, Visit visit) {
    if (attacker != kPlayerId) {
        if (world_.outcome_ == Outcome::Playing) visit(world_.player_);
        return;
    }
    for (Enemy& enemy : world_.enemies_) {
        if (enemy.alive()) visit(enemy);
    }
}

void Combat::read_buttons(Character& character) {
    count_down(character.stunned);
    count_down(character.invulnerable);
    for (Tick& cooldown : character.cooldowns) count_down(cooldown);

    const Buttons pressed = character.buttons.pressed_since(character.body.held);
    const Tick busy = character.action ? character.action->length - character.action->age : 0;
    for (std::size_t kind = 0; kind < kActionButtons.size(); ++kind) {
        if (pressed.has(kActionButtons[kind]) &&
            std::max(busy, character.cooldowns[kind]) <= kQueueWindow) {
            character.queued = static_cast<ActionKind>(kind);
        }
    }
    if (character.queued && !character.action &&
        character.cooldowns[index_of(*character.queued)] == 0) {
        begin(character, *std::exchange(character.queued, std::nullopt));
    }
}

void Combat::begin(Character& character, ActionKind kind) {
    const Attack attack = attack_of(character.archetype(), kind);
    if (!attack.exists()) return;
    const int turning = character.buttons.direction();
    Action action{.kind = kind,
                  .wind_up = std::max(to_ticks(attack.wind_up), 1),
                  .facing = turning != 0 ? turning : character.body.facing};
    action.length = action.wind_up + to_ticks(attack.recovery);
    action.target = character.chest() + Vec2{action.facing * attack.reach, 0};

    if (kind == ActionKind::Teleport) {
        const Graph& graph = character.role->router().graph();
        const Spot spot = graph.surfaces().locate(character.body, world_.tick_ - 1);
        const int link = spot ? graph.teleport_at(spot) : kNoLink;
        if (link == kNoLink) return;
        action.target = graph.links()[link].landing();
        world_.emit(EventKind::TeleportWarned, character).other = action.target;
    } else {
        // The aim is fixed as the wind-up begins, so she can see it and step out of the way.
        if (kind == ActionKind::Ranged && character.archetype().aims && as_enemy(character)) {
            action.target = world_.player_.box().centre();
            action.facing = action.target.x < character.body.position.x ? -1 : 1;
        }
        world_.emit(EventKind::WoundUp, character);
    }
    character.action = action;
    character.cooldowns[index_of(kind)] = action.length + to_ticks(attack.cooldown);
}

void Combat::resolve() {
    advance(world_.player_);
    for (Enemy& enemy : world_.enemies_) advance(enemy);
    std::vector<Missile> flying;
    for (Missile& missile : world_.missiles_) {
        if (fly(missile)) flying.push_back(missile);
    }
    world_.missiles_ = std::move(flying);
}

void Combat::advance(Character& character) {
    if (!character.action) return;
    ++character.action->age;
    const Action action = *character.action;
    if (action.age >= action.length) character.action.reset();
    if (action.age != action.wind_up) return;
    switch (action.kind) {
        case ActionKind::Melee:
            return swing(character, action.facing);
        case ActionKind::Teleport:
            return teleport(character, action.target);
        default:
            return fire(character, action);
    }
}

void Combat::swing(const Character& attacker, int facing) {
    const Attack& melee = attacker.archetype().melee;
    const Box zone = attacker.gait().strike_zone(attacker.body.position, facing, melee.reach);
    const auto reaches = [&](const Box& box) {
        const Vec2 eyes = attacker.gait().eyes(attacker.body.position);
        return zone.overlaps(box) &&
               !(probe_.ray(eyes, box.centre(), {Material::Solid}) &&
                 probe_.ray(eyes, {box.centre().x, box.min.y + 0.05}, {Material::Solid}));
    };
    world_.emit(EventKind::Swung, attacker).direction = {static_cast<double>(facing), 0};
    for_each_foe(attacker.id, [&](Character& foe) {
        if (reaches(foe.box()))
            hit(foe, melee.damage, knockback(facing, melee.knockback), "was cut down");
    });
    if (attacker.id != kPlayerId) return;
    const std::vector<Lever>& levers = world_.level().levers;
    for (std::size_t lever = 0; lever < levers.size(); ++lever) {
        if (reaches(lever_box(levers[lever].at))) strike_lever(lever);
    }
}

void Combat::strike_lever(std::size_t lever) {
    world_.throw_lever(lever, world_.tick());
    world_.emit(EventKind::LeverThrown, world_.level().levers[lever].at,
                static_cast<double>(lever));
}

void Combat::fire(const Character& shooter, const Action& action) {
    const Attack attack = attack_of(shooter.archetype(), action.kind);
    const Vec2 from = shooter.chest();
    const bool aimed = shooter.archetype().aims && shooter.id != kPlayerId && action.target != from;
    const Vec2 way =
        aimed ? normalized(action.target - from) : Vec2{static_cast<double>(action.facing), 0};
    const double speed = attack.speed;
    world_.missiles_.push_back({action.kind, shooter.id, shooter.role, from, from, way * speed,
                                to_ticks((attack.reach + shooter.gait().width / 2) / speed) + 1});
    world_.emit(action.kind == ActionKind::Pull ? EventKind::Reached : EventKind::Shot, shooter)
        .direction = way;
}

void Combat::teleport(Character& character, Vec2 target) {
    world_.emit(EventKind::Teleported, character).other = target;
    Body arrived = place_body(target, character.gait(), probe_);
    arrived.facing = character.body.facing;
    arrived.held = character.body.held;
    character.body = arrived;
    character.previous = arrived.position;
}

bool Combat::fly(Missile& missile) {
    missile.previous = missile.position;
    const Vec2 next = missile.position + missile.velocity * kTickSeconds;
    const auto wall = probe_.ray(missile.position, next, {Material::Solid});
    missile.position = wall ? wall->point : next;

    // The player's missiles reach down to the ground's small dwellers, such as hounds.
    Box swept = Box::spanning(missile.previous, missile.position).grown(kMissileRadius);
    if (missile.owner == kPlayerId) swept.max.y += missile.role->gait.height * 0.3;
    Character* victim = nullptr;
    for_each_foe(missile.owner, [&](Character& foe) {
        const auto away = [&](const Character& c) { return distance(c.chest(), missile.previous); };
        if (swept.overlaps(foe.box()) && (!victim || away(foe) < away(*victim))) victim = &foe;
    });
    const std::vector<Lever>& levers = world_.level().levers;
    const auto lever = missile.owner != kPlayerId
                           ? levers.end()
                           : std::ranges::find_if(levers, [&](const Lever& l) {
                                 return swept.overlaps(lever_box(l.at));
                             });

    const Attack attack = attack_of(missile.role->archetype, missile.kind);
    if (victim && missile.kind == ActionKind::Pull && !victim->archetype().heavy) {
        pull(*victim, missile);
        return false;
    }
    if (victim && missile.kind == ActionKind::Ranged) {
        hit(*victim, attack.damage, knockback(sign(missile.velocity.x), attack.knockback),
            "was shot");
    } else if (!victim && lever != levers.end()) {
        strike_lever(lever - levers.begin());
    } else if (!victim && !wall) {
        return --missile.left > 0;
    }
    Event& event = world_.emit(EventKind::MissileBroke, missile.position);
    event.role = missile.role;
    event.who = missile.owner;
    event.direction = normalized(missile.velocity);
    return false;
}

/// The impulse is whatever the victim's own braking will use up just short of her.
void Combat::pull(Character& victim, const Missile& tentacle) {
    const double gap = world_.player_.body.position.x - victim.body.position.x;
    const Gait& gait = victim.gait();
    const double braking =
        victim.body.grounded() ? gait.ground_acceleration : gait.air_acceleration;
    const double speed = std::sqrt(2 * braking * std::max(std::abs(gap) - kPullGap, 0.0));
    world_.emit(EventKind::Pulled, victim);
    hit(victim, tentacle.role->archetype.pull.damage, {sign(gap) * speed, 0}, "was pulled apart");
}

void Combat::spike(Character& character) {
    const Gait& gait = character.gait();
    // Buttons are released in hitstun, so the bounce must allow for the heavier gravity.
    const double bounce = std::sqrt(2 * gait.gravity * gait.release_gravity_scale * 1.6);
    const int health = character.health;
    hit(character, 1, {-character.body.facing * gait.run_speed / 2, -bounce}, "fell on spikes");
    // Spikes finish off the light. The heavy get time to climb out.
    if (character.health < health && character.archetype().heavy) {
        character.invulnerable += to_ticks(character.archetype().timing.hitstun) + kSpikeGrace;
    }
}

void Combat::hit(Character& victim, int damage, Vec2 knock_velocity, const char* cause) {
    Enemy* enemy = as_enemy(victim);
    const bool spared =
        !enemy && (world_.options_.invulnerable || world_.outcome_ != Outcome::Playing);
    if (!victim.alive() || victim.invulnerable > 0 || spared) return;

    const Archetype& archetype = victim.archetype();
    victim.health = std::max(victim.health - damage, 0);
    if (damage > 0) victim.invulnerable = to_ticks(archetype.timing.invulnerable);
    const double scale = victim.alive() ? (archetype.heavy ? kHeavyKnock : 1) : kDeathKnock;
    if (!archetype.stationary) knock(victim.body, knock_velocity * scale);
    if (damage > 0) {
        world_.emit(victim.alive() ? EventKind::Hurt : EventKind::Died, victim, damage).direction =
            normalized(knock_velocity);
    }

    if (!victim.alive()) return kill(victim, std::max(to_ticks(archetype.timing.corpse), 1), cause);
    victim.queued.reset();
    if (!archetype.heavy) victim.action.reset();
    if (enemy) {
        enemy->buttons = {};
        enemy->mind.hurt(archetype, world_.quarry(), world_.tick_);
    } else {
        victim.stunned = to_ticks(archetype.timing.hitstun);
    }
}

void Combat::destroy(Character& character, const char* reason) {
    if (character.alive()) {
        if (character.id == kPlayerId && world_.outcome_ != Outcome::Playing) return;
        world_.emit(EventKind::Died, character, character.health).direction = kUp;
        character.health = 0;
        // One tick in DEATH, so that whoever watches the states sees why it went.
        kill(character, 1, reason);
    } else if (Enemy* enemy = as_enemy(character)) {
        enemy->mind.die(0, reason, world_.tick_);
    }
}

void Combat::kill(Character& victim, Tick linger, const char* cause) {
    victim.action.reset();
    victim.queued.reset();
    Enemy* enemy = as_enemy(victim);
    if (!enemy) {
        world_.outcome_ = Outcome::Dead;
        ++world_.score_.deaths;
        return;
    }
    enemy->buttons = {};
    enemy->mind.die(linger, cause, world_.tick_);
    ++world_.score_.kills;
    if (world_.outcome_ == Outcome::Playing) world_.score_.points += 10 * victim.archetype().health;
    if (enemy->boss && --world_.bosses_ == 0 && world_.level().exit) {
        world_.emit(EventKind::ExitOpened, *world_.level().exit);
    }
}

}  // namespace ledgehound
