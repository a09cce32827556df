#include "sim/combat.hpp"

#include <cassert>
#include <utility>

#include "level/attack_kinds.hpp"
#include "movement/controller.hpp"
#include "sim/attacks/attacks.hpp"

namespace ledgehound {
namespace {

/// A press this near the end of a recovery or cooldown is kept, not lost.
constexpr Tick kQueueWindow = 10;

void queue_pressed(Character& character) {
    const Buttons pressed = character.buttons.pressed_since(character.body.held);
    if (pressed.empty()) return;
    const Tick busy = character.action ? character.action->length - character.action->age : 0;
    for (const AttackInfo& attack : attack_kinds()) {
        if (pressed.has(attack.button) &&
            std::max(busy, character.cooldown(attack.kind)) <= kQueueWindow) {
            character.queued = attack.kind;
        }
    }
}

void begin_action(WorldState& world, Character& character, ActionKind kind) {
    assert(!character.action && character.cooldown(kind) == 0);
    const Attack attack = attack_of(character.archetype(), kind);
    if (!attack.exists()) return;
    const int turning = character.buttons.direction();
    const double pace = world.pace(character);
    const bool announced = character.id != kPlayerId && kind != ActionKind::Teleport;
    Action action{.kind = kind,
                  .wind_up = announced ? announced_wind_up(attack, pace)
                                       : std::max(to_ticks(attack.wind_up), 1),
                  .facing = turning != 0 ? turning : character.body.facing};
    action.length = action.wind_up + to_ticks(attack.recovery);
    action.target = character.chest() + Vec2{action.facing * attack.reach, 0};
    if (!behaviour_of(kind).begin(world, character, action)) return;
    character.action = action;
    character.cooldown(kind) = action.length + to_ticks(attack.cooldown * pace);
}

void advance_action(WorldState& world, Probe& probe, Character& character) {
    if (!character.action) return;
    ++character.action->age;
    const Action action = *character.action;
    if (action.age >= action.length) character.action.reset();
    if (action.age == action.wind_up)
        behaviour_of(action.kind).act(world, probe, character, action);
}

}  // namespace

void start_actions(WorldState& world, Character& character) {
    count_down(character.stunned);
    count_down(character.invulnerable);
    count_down(character.stuns_lapse);
    count_down(character.braced);
    count_down(character.shield_down);
    for (Tick& cooldown : character.cooldowns) count_down(cooldown);

    queue_pressed(character);
    if (character.queued && !character.action && character.cooldown(*character.queued) == 0) {
        begin_action(world, character, *std::exchange(character.queued, std::nullopt));
    }
    const std::optional<Action>& action = character.action;
    if (action && action->aim == 0 && action->winding_up() &&
        lunge(character.body, character.buttons, attack_of(character.archetype(), action->kind),
              action->facing, action->wind_up - action->age))
        world.emit(events::Lunged{}, character);
}

void resolve_combat(WorldState& world, std::span<Enemy* const> fighters, Probe& probe) {
    assert(probe.tick() == world.tick);
    advance_action(world, probe, world.player);
    for (Enemy* enemy : fighters) advance_action(world, probe, *enemy);
    fly_missiles(world, probe);
}

}  // namespace ledgehound
