#include "sim/world_state.hpp"

#include <cassert>

#include "movement/controller.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// An enemy that is put in the air is at home on ground at most this far below, in tiles.
constexpr double kHomeDrop = 30;
/// In one tick. It bounds what a crowd spends on listening to itself.
constexpr std::size_t kMostNoises = 16;

Character make_character(int id, const Role& role, const Spawn& spawn, Probe& probe) {
    Character character;
    character.id = id;
    character.role = &role;
    character.body = place_body(spawn.at, role.gait, probe);
    character.body.facing = spawn.facing;
    character.previous = character.body.position;
    character.health = role.archetype.health;
    return character;
}

std::optional<Vec2> place_in_pursuit(const std::optional<SavedCheckpoint>& checkpoint, int id) {
    if (!checkpoint) return std::nullopt;
    const auto& pursuers = checkpoint->pursuers;
    const auto found = std::ranges::lower_bound(pursuers, id, {}, &std::pair<int, Vec2>::first);
    return found != pursuers.end() && found->first == id ? std::optional(found->second)
                                                         : std::nullopt;
}

}  // namespace

WorldState::WorldState(std::shared_ptr<const Stage> shared, const WorldOptions& chosen,
                       std::optional<SavedCheckpoint> saved)
    : stage(std::move(shared)),
      options(chosen),
      switches(stage->terrain()),
      levers(level().levers.size()),
      props(level().props.size()),
      checkpoint(std::move(saved)) {
    // Doors first, so that nobody is placed inside one that is shut, or on one that is open.
    for (std::size_t lever = 0; checkpoint && lever < levers.size(); ++lever) {
        if (checkpoint->levers[lever]) throw_lever(lever, tick - 1);
    }
    restore_heist(*this);
    Probe probe(stage->terrain(), switches, tick);
    Spawn hero = level().player;
    hero.at = checkpoint ? level().checkpoints[checkpoint->index] : options.start.value_or(hero.at);
    player = make_character(kPlayerId, stage->role(hero.archetype), hero, probe);
    score.taken.resize(level().pickups.size());
    if (options.drill) {
        spawn(options.drill->chaser, probe);
    } else if (options.enemies) {
        enemies.reserve(level().enemies.size());
        for (const Spawn& enemy : level().enemies) {
            const int id = next_id++;
            if (checkpoint && !std::ranges::binary_search(checkpoint->survivors, id)) continue;
            bosses += enemy.boss ? 1 : 0;
            if (const std::optional<Vec2> at = place_in_pursuit(checkpoint, id)) {
                Spawn resumed = enemy;
                resumed.at = *at;
                Enemy& boss = spawn(id, resumed, probe);
                boss.mind.enter(boss.archetype(), quarry(), pace(boss), "took up the chase", tick);
            } else if (enemy.reserve > 0) {
                reserves.push_back(id);
            } else {
                spawn(id, enemy, probe);
            }
        }
    }
}

Quarry WorldState::quarry() const {
    if (options.drill) {
        const Vec2 target = options.drill->target;
        return {.feet = target, .box = player.gait().box(target), .attackable = false};
    }
    return {
        .feet = player.body.position,
        .box = player.box(),
        .grounded = player.body.supported(),
        .alive = playing(),
        .on_wall = player.body.wall.coyote > 0 || player.body.wall.push > 0,
        .hidden = hidden,
        // Being knocked back says nothing of where the player is going.
        .velocity = player.stunned > 0 ? Vec2{} : player.body.velocity + Vec2{player.body.drift, 0},
        .invulnerable = player.invulnerable,
        .range = player.archetype().ranged.reach};
}

const Character* WorldState::character(int id) const {
    if (id == kPlayerId) return &player;
    const auto found = std::ranges::lower_bound(enemies, id, {}, &Enemy::id);
    return found != enemies.end() && found->id == id ? &*found : nullptr;
}

bool WorldState::warded(const Enemy& enemy) const {
    const std::size_t reached = checkpoint ? checkpoint->index + 1 : 0;
    return placed_as(enemy, &Spawn::warded) && reached < level().checkpoints.size();
}

void WorldState::spawn(const Spawn& spawn, Probe& probe) {
    this->spawn(next_id++, spawn, probe);
}

Enemy& WorldState::spawn(int id, const Spawn& spawn, Probe& probe) {
    assert(probe.tick() == tick);
    const Role& role = stage->role(spawn.archetype);
    const Character made = make_character(id, role, spawn, probe);
    // Home is the ground that it was put on or above.
    Spawn placed = spawn;
    const Vec2 down{0, kHomeDrop};
    const auto ground = probe.sweep(made.box(), made.body.supported() ? Vec2{} : down,
                                    {.one_way_lift = role.gait.min_lift});
    placed.at = made.body.position + down * (ground ? ground->time : 0);
    return *enemies.insert(std::ranges::upper_bound(enemies, id, {}, &Enemy::id),
                           {made, Mind(placed, role.archetype, id, options.seed), spawn.boss});
}

void WorldState::make_noise(const Noise& noise) {
    if (noise.loudness > 0 && noises.size() < kMostNoises) noises.push_back(noise);
}

void WorldState::throw_lever(std::size_t lever, Tick when) {
    levers[lever] = !levers[lever];
    toggle_doors(level().levers[lever].doors, when);
}

void WorldState::toggle_doors(const std::vector<std::string>& names, Tick when) {
    for (const std::string& door : names) switches.toggle_doors(door, when);
}

}  // namespace ledgehound
