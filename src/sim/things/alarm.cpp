// Bells, the alarm, and the guards that it calls out.
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

constexpr Box kBellZone{{-0.6, -2.4}, {0.6, 0}};
/// A guard rings from this near to a bell's foot.
constexpr double kRingingReach = 0.6;

bool would_ring(const Enemy& enemy) {
    return enemy.mind.is<Chase>() && !enemy.mind.unaware() && could_ring(enemy.archetype());
}

bool has_route(const Enemy& enemy, Vec2 to, const WorldState& world) {
    Router& router = enemy.role->router();
    router.observe(world.switches, world.tick);
    Spot from = router.surfaces().locate(enemy.body, world.tick);
    if (!from) from = enemy.mind.navigator().follower().spot();
    return from && router.hops(from, router.spot_at(to, world.tick)) != kNever;
}

void call_guards(WorldState& world, const Alarm& alarm) {
    world.next_alarm_call = world.tick + to_ticks(alarm.interval);
    if (world.hidden) return;
    const auto quarry = std::make_shared<const Quarry>(world.quarry());
    for (Enemy& enemy : world.enemies) {
        if (distance(enemy.body.position, quarry->feet) <= alarm.range)
            enemy.mind.hear_alarm(quarry);
    }
    world.emit(events::AlarmCalled{}, quarry->feet);
}

void call_reserves(WorldState& world, Probe& probe) {
    std::erase_if(world.reserves, [&](int id) {
        const Spawn& spawn = world.level().enemies[id];
        if (distance(spawn.at, world.player.body.position) > spawn.reserve) return false;
        Enemy& enemy = world.spawn(id, spawn, probe);
        enemy.mind.enter(enemy.archetype(), world.quarry(), world.pace(enemy), "was called out",
                         world.tick);
        if (enemy.boss)
            enemy.invulnerable = to_ticks(enemy.archetype().timing.alert * world.pace(enemy));
        world.emit(events::Spawned{}, enemy);
        return true;
    });
}

}  // namespace

Box bell_box(Vec2 at) {
    return kBellZone.moved(at);
}

bool could_ring(const Archetype& archetype) {
    return !archetype.stationary && archetype.navigation != Navigation::Sensors;
}

void assign_bells(WorldState& world) {
    const std::vector<Bell>& bells = world.level().bells;
    if (bells.empty()) return;
    for (Enemy& enemy : world.enemies) enemy.slot.bell.reset();
    for (std::size_t id = 0; id < bells.size() && !world.heist.alarm; ++id) {
        Enemy* ringer = nullptr;
        double least = world.heist.bells_cut[id] ? -1 : bells[id].range;
        for (Enemy& enemy : world.enemies) {
            const double away = distance(enemy.body.position, bells[id].at);
            if (away > least || enemy.slot.bell || !would_ring(enemy) ||
                !has_route(enemy, bells[id].at, world))
                continue;
            least = away;
            ringer = &enemy;
        }
        if (ringer) ringer->slot.bell = bells[id].at;
    }
}

void cut_bell(WorldState& world, std::size_t bell) {
    if (world.heist.bells_cut[bell]) return;
    world.heist.bells_cut[bell] = true;
    world.emit(events::BellCut{bell}, world.level().bells[bell].at);
    assign_bells(world);
}

void raise_alarm(WorldState& world, Vec2 at) {
    if (std::exchange(world.heist.alarm, true)) return;
    if (world.level().alarm) world.toggle_doors(world.level().alarm->doors, world.tick);
    world.emit(events::AlarmRaised{}, at);
}

void run_alarm(WorldState& world, Probe& probe) {
    const Level& level = world.level();
    if (!level.bells.empty() && !world.heist.alarm) {
        for (const Enemy& enemy : world.enemies) {
            const std::optional<Vec2>& bell = enemy.slot.bell;
            if (bell && would_ring(enemy) && distance(enemy.body.position, *bell) < kRingingReach)
                raise_alarm(world, *bell);
        }
    }
    if (world.heist.alarm && world.tick >= world.next_alarm_call)
        call_guards(world, level.alarm.value_or(Alarm{}));
    if (world.heist.alarm || (!level.alarm && level.bells.empty())) call_reserves(world, probe);
}

}  // namespace ledgehound
