#include "analysis/catch_times.hpp"

#include "sim/world.hpp"

namespace ledgehound {
namespace {

/// Places times guards. Past it the places are spread more thinly, down to one on each surface.
constexpr double kCatchEffort = 20'000;

/// The tick of the first hit on a player who presses nothing. `heartbeat` is called each second.
Tick first_hit(World world, Tick patience, const std::function<void()>& heartbeat) {
    while (world.tick() < patience) {
        if (world.tick() % kTicksPerSecond == 0) heartbeat();
        world.step({});
        for (const Event& event : world.events()) {
            if (event.harms_player()) return world.tick();
        }
    }
    return kNever;
}

/// The surfaces where the player can be left standing.
std::vector<const Surface*> still_ground(const SurfaceMap& map) {
    std::vector<const Surface*> ground;
    for (int id = 0; id < map.size(); ++id) {
        if (!map[id].is_hold() && map[id].blockers.empty() && !map.carrier(id))
            ground.push_back(&map[id]);
    }
    return ground;
}

std::vector<CatchTime> places_on(const std::vector<const Surface*>& ground, std::size_t guards) {
    double total = 0;
    for (const Surface* surface : ground) total += surface->span().size();
    const double spacing = std::max(1.0, total * static_cast<double>(guards + 1) / kCatchEffort);
    std::vector<CatchTime> places;
    for (const Surface* surface : ground) {
        const Span span = surface->span();
        const int count = std::max(1, static_cast<int>(std::lround(span.size() / spacing)));
        const auto at = [&](int i) { return surface->at(span.low + span.size() * i / count); };
        for (int i = 0; i < count; ++i) places.push_back({at(i), at(i + 1)});
    }
    return places;
}

}  // namespace

Level level_to_measure(Level level, Guards guards) {
    level.exit.reset();
    if (guards == Guards::Unaware) return level;
    for (Spawn& enemy : level.enemies) enemy.relentless = true;
    for (Piece& piece : level.terrain) {
        if (piece.door && level.alarm &&
            std::ranges::count(level.alarm->doors, piece.door->name) % 2 == 1)
            piece.door->open = !piece.door->open;
    }
    // With no alarm to wait for, reserves come out as she nears them.
    level.alarm.reset();
    level.bells.clear();
    return level;
}

std::optional<std::vector<CatchTime>> catch_times(const std::shared_ptr<const Stage>& stage,
                                                  const OnProgress& progress) {
    const Level& level = stage->level();
    const SurfaceMap map(stage->terrain(), stage->role(level.player.archetype).gait);
    const std::vector<const Surface*> ground = still_ground(map);
    if (std::ssize(ground) > kMostCatchSurfaces) return std::nullopt;

    const std::vector<CatchTime> places = places_on(ground, level.enemies.size());
    std::vector<CatchTime> measured;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto heartbeat = [&] {
            if (progress) progress(static_cast<double>(i) / static_cast<double>(places.size()));
        };
        CatchTime place = places[i];
        const Vec2 start = lerp(place.from, place.to, 0.5);
        place.ticks = first_hit(World(stage, {.start = start}), kCatchPatience, heartbeat);
        const bool by_terrain =
            place.ticks != kNever && first_hit(World(stage, {.enemies = false, .start = start}),
                                               place.ticks, heartbeat) != kNever;
        if (!by_terrain) measured.push_back(place);
    }
    return measured;
}

}  // namespace ledgehound
