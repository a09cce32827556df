#include "support/random_level.hpp"

#include "core/span.hpp"
#include "level/data_files.hpp"

namespace ledgehound {
namespace {

constexpr Vec2 kSize{44, 28};

Polygon slab(Random& random, Vec2 centre) {
    const Vec2 half{random.between(0.5, 4), random.between(0.1, 0.9)};
    const double angle = random.chance(0.25) ? 0 : radians(random.between(-75, 75));
    Polygon polygon = corners(Box::around({}, half));
    for (Vec2& corner : polygon) corner = centre + rotated(corner, angle);
    return polygon;
}

/// Star-shaped, so never self-crossing, and nearly always concave.
Polygon rock(Random& random, Vec2 centre) {
    const int sides = 5 + random.below(6);
    const double size = random.between(1.2, 3.5);
    Polygon polygon;
    for (int i = 0; i < sides; ++i) {
        const double angle = radians(360 * (i + random.between(0, 0.7)) / sides);
        polygon.push_back(centre + rotated({size * random.between(0.35, 1), 0}, angle));
    }
    return polygon;
}

Polygon hills(Random& random, Span x) {
    Polygon polygon{{x.high, kSize.y}, {x.low, kSize.y}};
    for (double at = x.low; at < x.high - 0.5; at += random.between(0.6, 4)) {
        polygon.push_back({at, kSize.y - random.between(1, 3.5)});
    }
    polygon.push_back({x.high, kSize.y - 2});
    return tidied(polygon);
}

void mechanise(Random& random, Piece& piece) {
    const int kind = random.below(8);
    if (kind < 2) {
        piece.move = {{{random.between(-7, 7), random.between(-6, 6)}},
                      random.between(1, 5),
                      random.between(0, 1)};
    }
    if (kind == 2) piece.spin = random.between(-60, 60);
    if (kind == 3) piece.blink = {random.between(1, 3), random.between(0.5, 2)};
    if (kind == 4) piece.crumble = {random.between(0.4, 1), 2};
}

Movement random_movement(Random& random, Movement movement) {
    movement.width = random.between(0.4, 1.4);
    movement.height = random.between(0.6, 2.2);
    movement.run_speed = random.between(4, 12);
    movement.walk_speed = random.between(1.5, 3.5);
    movement.ground_acceleration = random.between(20, 150);
    movement.air_acceleration = random.between(12, 100);
    movement.jump_height = random.between(1.8, 5.5);
    movement.time_to_apex = random.between(0.27, 0.55);
    movement.fall_gravity_scale = random.between(1, 2.2);
    movement.release_gravity_scale = random.between(1.5, 4);
    movement.apex_gravity_scale = random.chance(0.3) ? 0.5 : 1;
    movement.max_fall_speed = random.between(14, 32);
    movement.coyote_time = random.chance(0.2) ? 0 : random.between(0.05, 0.15);
    movement.max_slope = random.between(35, 60);
    movement.air_jumps = random.chance(0.2) ? 1 : 0;
    movement.dash_speed = random.chance(0.15) ? random.between(14, 22) : 0;
    return movement;
}

}  // namespace

Level random_level(Random& random, bool mechanisms) {
    Level level;
    level.bounds = {{}, kSize};
    const double pit = random.between(12, 28);
    level.terrain.push_back({.polygon = hills(random, {0, pit})});
    level.terrain.push_back({.polygon = hills(random, {pit + random.between(0.5, 4), kSize.x})});
    for (int count = 10 + random.below(12); count > 0; --count) {
        const Vec2 centre{random.between(1, kSize.x - 1), random.between(5, kSize.y - 3)};
        Piece piece{.polygon = random.chance(0.6) ? slab(random, centre) : rock(random, centre)};
        if (random.chance(0.25)) piece.material = Material::OneWay;
        if (random.chance(0.07)) piece.material = Material::Spikes;
        if (mechanisms) mechanise(random, piece);
        level.terrain.push_back(std::move(piece));
    }

    level.cast = shipped_cast();
    Archetype& archetype = level.cast["random"] = level.cast["grunt"];
    archetype.name = "random";
    archetype.movement = random_movement(random, archetype.movement);
    const auto somewhere = [&] {
        return Vec2{random.between(1, kSize.x - 1), random.between(0, kSize.y - 4)};
    };
    level.player = {"random", somewhere()};
    for (int i = 0; i < 3; ++i) level.enemies.push_back({"random", somewhere(), 1, true});
    return level;
}

void add_climbing(Level& level, Random& random) {
    const auto upright = [&](Vec2 size) {
        const Vec2 corner{random.between(1, kSize.x - 2),
                          random.between(6, kSize.y - 2) - size.y / 2};
        return corners({corner, corner + size});
    };
    for (Piece& piece : std::span(level.terrain).subspan(2)) {
        if (piece.material == Material::Spikes) continue;
        if (random.chance(0.08)) piece.conveyor = random.between(-3, 3);
    }
    for (int count = 2 + random.below(4); count > 0; --count) {
        const Vec2 size{random.chance(0.8) ? 1 : random.between(0.4, 4), random.between(2, 12)};
        level.terrain.push_back({Material::Ladder, upright(size)});
    }
    for (int count = random.below(4); count > 0; --count)
        level.terrain.push_back(
            {.polygon = upright({random.between(0.5, 2), random.between(4, 10)})});
    for (int count = random.below(3); count > 0; --count) {
        level.terrain.push_back(
            {.polygon = upright({random.between(1, 2), 0.4}), .spring = random.between(3, 9)});
    }

    Movement& movement = level.cast.at("random").movement;
    movement.climb_speed = random.chance(0.8) ? random.between(2.5, 8) : 0;
    movement.crawl_speed = random.chance(0.2) ? random.between(3, 8) : 0;
    movement.wall_jump = random.chance(0.5);
    movement.ledge_grab = random.chance(0.5);
}

int sample_size(const char* name, int usual) {
    const char* value = std::getenv(name);
    return value ? std::stoi(value) : usual;
}

}  // namespace ledgehound
