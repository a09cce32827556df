#include "sim/world.hpp"

#include "movement/controller.hpp"
#include "sim/combat.hpp"
#include "sim/crowd.hpp"
#include "sim/rules.hpp"

namespace ledgehound {
namespace {

constexpr Tick kCrowdInterval = kTicksPerSecond / 4;

bool in_spikes(const Character& character, Probe& probe) {
    const Vec2 move = character.body.position - character.previous;
    return touches_spikes(character.gait().box(character.previous), move, probe);
}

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

}  // namespace

World::World(std::shared_ptr<const Stage> stage, const WorldOptions& options)
    : World(std::move(stage), options, std::nullopt) {}

World::World(std::shared_ptr<const Stage> stage, const WorldOptions& options,
             std::optional<Checkpoint> checkpoint)
    : stage_(std::move(stage)),
      options_(options),
      switches_(terrain()),
      levers_(level().levers.size()),
      checkpoint_(std::move(checkpoint)) {
    // Doors first, so that nobody is placed inside one that is shut, or on one that is open.
    for (std::size_t lever = 0; checkpoint_ && lever < levers_.size(); ++lever) {
        if (checkpoint_->levers[lever]) throw_lever(lever, tick_ - 1);
    }
    Probe here = probe();
    Spawn hero = level().player;
    hero.at =
        checkpoint_ ? level().checkpoints[checkpoint_->index] : options_.start.value_or(hero.at);
    player_ = make_character(kPlayerId, stage_->role(hero.archetype), hero, here);
    score_.taken.resize(level().pickups.size());
    if (options_.drill) {
        spawn(options_.drill->chaser, here);
    } else if (options_.enemies) {
        enemies_.reserve(level().enemies.size());
        for (const Spawn& enemy : level().enemies) spawn(enemy, here);
    }
    if (!checkpoint_) return;
    std::erase_if(enemies_, [&](const Enemy& enemy) {
        return !std::ranges::binary_search(checkpoint_->survivors, enemy.id);
    });
    bosses_ = static_cast<int>(std::ranges::count_if(enemies_, &Enemy::boss));
}

void World::spawn(const Spawn& spawn, Probe& probe) {
    const int id = next_id_++;
    const Role& role = stage_->role(spawn.archetype);
    const Character character = make_character(id, role, spawn, probe);
    // Home is the ground that it was put on or above.
    Spawn placed = spawn;
    const Vec2 down{0, 30};
    const auto ground = probe.sweep(character.box(), character.body.grounded() ? Vec2{} : down,
                                    {.one_way_lift = role.gait.min_lift});
    placed.at = character.body.position + down * (ground ? ground->time : 0);
    enemies_.push_back({character, Mind(placed, role.archetype, id, options_.seed), spawn.boss});
    if (spawn.boss) ++bosses_;
}

void World::step(Buttons buttons) {
    events_.clear();
    Probe here = probe();
    // Everyone decides on what they saw before anyone moved.
    const Quarry seen = quarry();
    if (tick_ % kCrowdInterval == 0) assign_slots(enemies_, seen, here);
    ++tick_;

    here.set_tick(tick_);
    if (!options_.drill) {
        player_.buttons =
            outcome_ == Outcome::Playing && player_.stunned == 0 ? buttons : Buttons{};
        move(player_, here);
    }
    budget_.begin_tick(tick_ - 1, static_cast<int>(enemies_.size()));
    for (Enemy& enemy : enemies_) step_enemy(enemy, seen, here);

    Combat(*this, here).resolve();
    std::erase_if(enemies_, [](const Enemy& enemy) { return enemy.mind.gone(); });
    if (!options_.drill) Rules(*this, here).apply();
}

void World::step_enemy(Enemy& enemy, const Quarry& quarry, Probe& probe) {
    const bool was_chasing = enemy.mind.is<Chase>();
    const bool was_alert = enemy.mind.is<Alert>();
    probe.set_tick(tick_ - 1);
    budget_.turn_to(enemy.id);
    enemy.buttons = enemy.mind.think({.agent = {*enemy.role, enemy.body, probe, &budget_},
                                      .quarry = quarry,
                                      .busy = enemy.action.has_value(),
                                      .can_attack = Combat::rested(enemy),
                                      .slot = enemy.slot});
    probe.set_tick(tick_);
    if (!was_alert && enemy.mind.is<Alert>()) emit(EventKind::Alerted, enemy);
    if (was_chasing && enemy.mind.is<Patrol>()) emit(EventKind::GaveUp, enemy);
    move(enemy, probe);
}

void World::move(Character& character, Probe& probe) {
    Body& body = character.body;
    character.previous = body.position;
    if (body.position.y > terrain().abyss()) return;

    Combat combat(*this, probe);
    combat.read_buttons(character);
    const StepReport report = ledgehound::step(body, character.buttons, character.gait(), probe);
    if (report.jumped) emit(EventKind::Jumped, character);
    if (report.air_jumped) emit(EventKind::AirJumped, character);
    if (report.dashed) emit(EventKind::Dashed, character);
    if (report.landed) emit(EventKind::Landed, character, report.impact);
    if (character.alive() && switches_.tread(body.carrier(), tick_)) {
        emit(EventKind::Cracked, body.position, body.carrier());
    }

    if (report.crushed) {
        combat.destroy(character, "was crushed");
    } else if (body.position.y > terrain().abyss()) {
        combat.destroy(character, "fell into a pit");
    } else if (in_spikes(character, probe)) {
        combat.spike(character);
    }
}

void World::throw_lever(std::size_t lever, Tick when) {
    levers_[lever] = !levers_[lever];
    for (const std::string& door : level().levers[lever].doors) switches_.toggle_doors(door, when);
}

World World::retry() const {
    if (level().arena) return World(stage_, options_);
    World fresh(stage_, options_, checkpoint_);
    fresh.score_ = score_;
    return fresh;
}

Quarry World::quarry() const {
    if (options_.drill) {
        const Vec2 target = options_.drill->target;
        return {.feet = target, .box = player_.gait().box(target), .attackable = false};
    }
    return {player_.body.position, player_.box(), player_.body.grounded(),
            outcome_ == Outcome::Playing};
}

std::optional<std::size_t> World::checkpoint() const {
    return checkpoint_ ? std::optional(checkpoint_->index) : std::nullopt;
}

Event& World::emit(EventKind kind, const Character& character, double amount) {
    return events_.emplace_back(Event{kind,
                                      character.body.position,
                                      character.id,
                                      character.role,
                                      amount,
                                      {static_cast<double>(character.body.facing), 0},
                                      {}});
}

Event& World::emit(EventKind kind, Vec2 at, double amount) {
    return events_.emplace_back(Event{kind, at, kPlayerId, nullptr, amount, {}, {}});
}

}  // namespace ledgehound
