#include "sim/world.hpp"

#include "movement/controller.hpp"
#include "sim/combat.hpp"
#include "sim/crowd.hpp"
#include "sim/damage.hpp"
#include "sim/enemy_prefetch.hpp"
#include "sim/pack.hpp"
#include "sim/rules.hpp"
#include "sim/shield.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

constexpr Tick kCrowdInterval = kTicksPerSecond / 4;
constexpr Tick kPackInterval = kTicksPerSecond / 3;
/// Between the noises of a run.
constexpr Tick kFootfall = kTicksPerSecond / 3;
/// In tiles a second: a fall of about two tiles.
constexpr double kHardLanding = 17;
/// `walk` may be let go this long before a takedown.
constexpr Tick kSneakMemory = kTicksPerSecond / 2;

bool in_spikes(const Character& character, Probe& probe) {
    const Vec2 move = character.body.position - character.previous;
    return probe.meets_spikes(character.gait().box(character.previous), move);
}

/// Whether it spoils going unseen. There is no hiding from one that always knows.
bool is_witness(const WorldState& world, const Enemy& enemy) {
    return enemy.mind.sees_quarry() && !world.heist.alarm && could_ring(enemy.archetype()) &&
           !enemy.mind.relentless();
}

}  // namespace

World::World(std::shared_ptr<const Stage> stage, const WorldOptions& options)
    : World(std::move(stage), options, std::nullopt) {}

World::World(std::shared_ptr<const Stage> stage, const WorldOptions& options,
             std::optional<SavedCheckpoint> checkpoint)
    : state_(std::move(stage), options, std::move(checkpoint)) {}

void World::step(Buttons buttons) {
    state_.events.clear();
    Probe here = probe();
    // Everyone decides on what they saw before anyone moved.
    Briefing briefing{quarry(),
                      {player().body, player().stunned, *player().role, state_.habits},
                      std::exchange(state_.noises, {})};
    if (state_.tick % kCrowdInterval == 0) assign_slots(state_.enemies, briefing.quarry, here);
    if (state_.tick % kPackInterval == 0) {
        assign_bells(state_);
        assign_roles(state_.enemies, briefing.quarry, here);
    }
    ++state_.tick;

    here.set_tick(state_.tick);
    if (!state_.options.drill) step_player(buttons, here);
    reservations_.expire(state_.tick);
    budget_.begin_tick(static_cast<int>(state_.enemies.size()));
    // The passes that follow concern few of a horde, and reading all of it again would be slow.
    std::vector<Enemy*> fighters;
    bool any_dead = false;
    const EnemyPrefetch ahead(state_.enemies);
    for (std::size_t turn = 0; turn < state_.enemies.size(); ++turn) {
        Enemy& enemy = state_.enemies[turn];
        ahead.before_thinking(turn);
        think(enemy, briefing, here);
        ahead.before_moving(turn);
        move(enemy, here);
        any_dead = any_dead || !enemy.alive();
        if (enemy.action || enemy.shielded()) fighters.push_back(&enemy);
    }
    if (!state_.options.drill) stop_at_shields(state_, fighters, here);

    resolve_combat(state_, fighters, here);
    if (any_dead)
        std::erase_if(state_.enemies, [](const Enemy& enemy) { return enemy.mind.gone(); });
    if (!state_.options.drill) apply_rules(state_, here);
}

void World::step_player(Buttons buttons, Probe& probe) {
    Character& player = state_.player;
    player.buttons = state_.playing() && player.stunned == 0 ? buttons : Buttons{};
    count_down(state_.sneaking);
    if (player.buttons.has(Button::Walk)) state_.sneaking = kSneakMemory;
    const StepReport report = move(player, probe);
    if (state_.options.enemies) state_.habits.note(buttons, player.body, report);
    if (!player.alive()) return;

    const Loudness& loudness = player.archetype().loudness;
    const bool runs = player.body.grounded() && !player.buttons.has(Button::Walk) &&
                      std::abs(player.body.velocity.x) > player.gait().walk_speed;
    if (report.landed && report.impact >= kHardLanding) {
        state_.make_noise(NoiseKind::Steps, player.chest(), loudness.landing);
    } else if (runs && state_.tick % kFootfall == 0) {
        state_.make_noise(NoiseKind::Steps, player.chest(), loudness.run);
    }
}

void World::think(Enemy& enemy, Briefing& briefing, Probe& probe) {
    const bool was_chasing = enemy.mind.is<Chase>();
    const bool was_alert = enemy.mind.is<Alert>();
    probe.set_tick(state_.tick - 1);
    budget_.turn_to(enemy.id);
    enemy.buttons = enemy.mind.think(
        {.agent = {*enemy.role, enemy.body, probe, &budget_, &reservations_, enemy.id},
         .quarry = briefing.quarry,
         .busy = enemy.action.has_value(),
         .can_attack = rested(enemy),
         .slot = enemy.slot,
         .can_pull = enemy.cooldown(ActionKind::Pull) == 0,
         .noises = briefing.noises,
         .forecast = &briefing.forecast,
         .turns = &state_.turns,
         .pace = state_.pace(enemy)});
    probe.set_tick(state_.tick);
    if (is_witness(state_, enemy)) state_.score.seen = true;
    if (enemy.mind.shout()) state_.make_noise(*enemy.mind.shout());
    if (!was_alert && enemy.mind.is<Alert>()) state_.emit(events::Alerted{}, enemy);
    if (was_chasing && enemy.mind.is<Patrol>()) state_.emit(events::GaveUp{}, enemy);
}

StepReport World::move(Character& character, Probe& probe) {
    Body& body = character.body;
    character.previous = body.position;
    if (body.position.y > terrain().abyss()) return {};

    start_actions(state_, character);
    probe.use(&character.clearance);
    const StepReport report = ledgehound::step(body, character.buttons, character.gait(), probe);
    if (report.jumped) state_.emit(events::Jumped{}, character);
    if (report.air_jumped) state_.emit(events::AirJumped{}, character);
    if (report.wall_jumped) state_.emit(events::WallJumped{}, character);
    if (report.sprung) state_.emit(events::Sprung{}, character);
    if (report.took_hold) state_.emit(events::TookHold{body.grip}, character);
    if (report.dashed) state_.emit(events::Dashed{}, character);
    if (report.landed) state_.emit(events::Landed{report.impact}, character);
    if (character.alive() && state_.switches.tread(body.carrier(), state_.tick)) {
        state_.emit(events::Cracked{body.carrier()}, body.position);
    }

    if (report.crushed) {
        destroy(state_, character, "was crushed");
    } else if (body.position.y > terrain().abyss()) {
        destroy(state_, character, "fell into a pit");
    } else if (in_spikes(character, probe)) {
        hit_by_spikes(state_, character);
    }
    probe.use(nullptr);
    return report;
}

bool World::open_to_takedown(const Enemy& enemy) const {
    return can_take_down(player(), enemy);
}

double World::plate_left(std::size_t plate) const {
    const Tick left = std::max(state_.plates[plate] - state_.tick, 0);
    return static_cast<double>(left) / (1 + to_ticks(level().plates[plate].hold));
}

World World::retry() const {
    if (level().arena) return World(state_.stage, state_.options);
    World fresh(state_.stage, state_.options, state_.checkpoint);
    fresh.state_.score = state_.score;
    return_loot(fresh.state_);
    fresh.state_.player.role = state_.player.role;  // Claws are kept, like all that is picked up.
    return fresh;
}

std::optional<std::size_t> World::checkpoint() const {
    return state_.checkpoint ? std::optional(state_.checkpoint->index) : std::nullopt;
}

}  // namespace ledgehound
