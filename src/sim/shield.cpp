#include "sim/shield.hpp"

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Feet that are within this of the top of a shield bearer pass over it.
constexpr double kOverShield = 0.25;

void stop_at_shield(const Character& bearer, Character& foe, Probe& probe) {
    const int way = bearer.facing();
    const double clearance = (bearer.gait().width + foe.gait().width) / 2;
    const double ahead = (foe.body.position.x - bearer.body.position.x) * way;
    const double was_ahead = (foe.previous.x - bearer.previous.x) * way;
    const auto level = [&](Vec2 feet, Vec2 own) {
        return feet.y > own.y - bearer.gait().height + kOverShield &&
               feet.y - foe.gait().height < own.y;
    };
    if (ahead >= clearance || was_ahead <= 0 || !level(foe.body.position, bearer.body.position))
        return;
    // One that has come down on it, or been turned on, is eased out and not thrown.
    const double most = std::max(was_ahead - ahead, 0.0) + bearer.gait().run_speed * kTickSeconds;
    hold_back(foe.body, way * std::min(clearance - ahead, most), foe.gait(), probe);
}

}  // namespace

bool shield_blocks(WorldState& world, const Character& victim, double from) {
    if (!victim.shielded() || (from - victim.body.position.x) * victim.facing() <= 0) return false;
    world.emit(events::Blocked{}, victim);
    world.make_noise(NoiseKind::Fight, victim.chest(), 1);
    return true;
}

void stop_at_shields(WorldState& world, std::span<Enemy* const> fighters, Probe& probe) {
    if (!world.player.alive()) return;
    const bool player_shielded = world.player.shielded();
    const auto meet = [&](Enemy& enemy) {
        if (enemy.shielded()) stop_at_shield(enemy, world.player, probe);
        if (player_shielded && enemy.alive() && !enemy.archetype().stationary)
            stop_at_shield(world.player, enemy, probe);
    };
    if (player_shielded) {
        std::ranges::for_each(world.enemies, meet);
    } else {
        for (Enemy* enemy : fighters) meet(*enemy);
    }
}

}  // namespace ledgehound
