// Random buttons in random rooms, with bodies and mechanisms at every legal size and speed. The
// oracle works on the level's polygons, and shares no geometry with the physics.

#include "level/data_files.hpp"
#include "movement/controller.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

constexpr Box kRoom{{0, 0}, {30, 20}};
/// Half the length of a piece that divides the room, however it moves or turns.
constexpr double kEndless = 70;
/// A body that gets this far out of the room starts again.
constexpr double kSky = 10;
constexpr Tick kTicksPerRoom = 400;
/// Some rooms kill at every tick, and the search for a way out is slow.
constexpr int kLivesPerRoom = 6;

Vec2 path_offset(const Path& path, double seconds) {
    std::vector<Vec2> stops{{}};
    stops.insert(stops.end(), path.by.begin(), path.by.end());
    double total = 0;
    for (std::size_t i = 1; i < stops.size(); ++i) total += distance(stops[i - 1], stops[i]);
    const double leg_time = total / path.speed + path.pause;
    const double legs = std::floor(seconds / leg_time);
    if (std::fmod(legs, 2) == 1) std::ranges::reverse(stops);
    double left = (seconds - legs * leg_time) * path.speed;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const double leg = distance(stops[i - 1], stops[i]);
        if (left < leg) return lerp(stops[i - 1], stops[i], left / leg);
        left -= leg;
    }
    return stops.back();
}

Polygon placed(const Piece& piece, double tick) {
    if (!piece.moves()) return piece.polygon;
    const Vec2 hub = centroid(piece.polygon);
    const Vec2 offset = piece.move ? path_offset(*piece.move, tick / 60) : Vec2{};
    Polygon polygon = piece.polygon;
    for (Vec2& corner : polygon)
        corner = hub + offset + rotated(corner - hub, radians(piece.spin * tick / 60));
    return polygon;
}

bool intersects(const Box& box, const Polygon& polygon) {
    if (!box.overlaps(bounds_of(polygon))) return false;
    const Polygon sides = corners(box);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        for (std::size_t j = 0; j < sides.size(); ++j) {
            if (crossing(polygon[i], polygon[(i + 1) % polygon.size()], sides[j],
                         sides[(j + 1) % 4]))
                return true;
        }
    }
    return box.contains(polygon[0]) || contains(polygon, box.centre());
}

/// Which side of a slab's first edge, which is a long one, the point is on.
int side_of(const Polygon& slab, Vec2 point) {
    return sign(cross(slab[1] - slab[0], point - slab[0]));
}

/// Often one of the limits, and otherwise as likely to be small as large.
double any_between(Random& random, double least, double most) {
    if (random.chance(0.3)) return random.chance(0.3) ? least : most;
    return std::exp(random.between(std::log(least), std::log(most)));
}

Vec2 anywhere(Random& random) {
    return {random.between(1, kRoom.max.x - 1), random.between(1, kRoom.max.y - 1)};
}

Gait any_gait(Random& random) {
    Movement movement = shipped_cast().at("hero").movement;
    if (random.chance(0.3)) return Gait(movement);
    const double largest = random.chance(0.1) ? 16 : 2.5;
    movement.width = any_between(random, 0.1, largest);
    movement.height = any_between(random, 0.1, largest);
    movement.run_speed = any_between(random, 3, 60);
    movement.ground_acceleration = any_between(random, 20, 100'000);
    movement.air_acceleration = any_between(random, 20, 100'000);
    movement.jump_height = any_between(random, 1, 50);
    movement.time_to_apex = any_between(random, 0.05, 1);
    movement.max_fall_speed = any_between(random, 10, 200);
    movement.corner_correction = random.between(0, 1);
    movement.step_height = any_between(random, 0.01, 2);
    movement.max_slope = any_between(random, 20, 75);
    movement.dash_speed = any_between(random, 10, 100);
    return Gait(movement);
}

Piece any_slab(Random& random, double half_length) {
    const double angle = random.chance(0.6) ? 90 * random.below(2) : random.between(0, 180);
    const Vec2 centre = anywhere(random);
    Polygon polygon = corners(Box::around({}, {half_length, any_between(random, 0.001, 3) / 2}));
    for (Vec2& corner : polygon) corner = centre + rotated(corner, radians(angle));
    return {.polygon = polygon};
}

Piece any_star(Random& random) {
    const Vec2 centre = anywhere(random);
    const double size = any_between(random, 0.05, 5);
    Polygon polygon;
    for (int i = 0; i < 7; ++i)
        polygon.push_back(centre + rotated({size * random.between(0.3, 1), 0}, radians(i * 51)));
    return {.polygon = polygon};
}

Path any_path(Random& random) {
    Path path{{}, any_between(random, 1, 60), random.chance(0.5) ? 0 : random.between(0, 0.5)};
    const double reach = any_between(random, 0.3, 12);
    for (int stops = 1 + random.below(3); stops > 0; --stops) {
        path.by.push_back({random.between(-reach, reach), random.between(-reach, reach)});
        if (random.chance(0.5)) (random.chance(0.5) ? path.by.back().x : path.by.back().y) = 0;
    }
    return path;
}

Piece with_any_mechanism(Random& random, Piece piece) {
    if (random.chance(0.45)) piece.move = any_path(random);
    if (random.chance(0.25))
        piece.spin = any_between(random, 5, 1440) * (random.chance(0.5) ? 1 : -1);
    if (random.chance(0.25))
        piece.blink = {any_between(random, 0.01, 2), any_between(random, 0.01, 1)};
    if (random.chance(0.2)) {
        piece.door = {"door", random.chance(0.3)};
    } else if (random.chance(0.15)) {
        piece.crumble = {random.between(0, 0.5), random.between(0.01, 0.5)};
    }
    return piece;
}

/// A level with only a floor.
Level empty_room() {
    Level level;
    level.bounds = kRoom;
    level.terrain.push_back({.polygon = corners({{0, kRoom.max.y}, kRoom.max + Vec2{0, 1}})});
    return level;
}

/// One body pressing random buttons, while something throws the doors' lever now and then.
struct RandomPlay {
    RandomPlay(const Level& played, Random& source)
        : level(played),
          random(source),
          gait(any_gait(source)),
          terrain(played),
          switches(terrain) {
        for (const Piece& piece : level.terrain) {
            const auto same = [&](const Mechanism& m) { return m.piece() == piece; };
            const auto found = std::ranges::find_if(terrain.mechanisms(), same);
            ids.push_back(found == terrain.mechanisms().end()
                              ? kFixed
                              : static_cast<int>(found - terrain.mechanisms().begin()));
        }
        respawn();
    }

    void respawn() {
        body = place_body(anywhere(random), gait, probe);
        ++lives;
    }

    /// False if the body died, and so starts again elsewhere.
    bool advance(bool may_drop = true) {
        if (random.chance(0.15)) {
            buttons = Buttons::toward(random.below(3) - 1);
            buttons.set(Button::Jump, random.chance(0.4));
            buttons.set(Button::Dash, random.chance(0.2));
            buttons.set(Button::Down, may_drop && random.chance(0.1));
        }
        while (random.chance(0.03)) switches.toggle_doors("door", probe.tick());
        if (random.chance(0.005)) knock(body, {random.between(-60, 60), random.between(-60, 60)});
        before = box();
        probe.set_tick(probe.tick() + 1);
        const bool crushed = step(body, buttons, gait, probe).crushed;
        switches.tread(body.carrier(), probe.tick());
        if (!crushed && kRoom.grown(kSky).contains(body.position)) return true;
        respawn();
        return false;
    }

    Box box() const { return gait.box(body.position); }
    bool present(std::size_t piece, Tick ago = 0) const {
        return ids[piece] == kFixed || switches.present(ids[piece], probe.tick() - ago);
    }
    Polygon shape(std::size_t piece, double ago = 0) const {
        return placed(level.terrain[piece], probe.tick() - ago);
    }

    const Level& level;
    Random& random;
    Gait gait;
    Terrain terrain;
    Switches switches;
    Probe probe{terrain, switches, 0};
    std::vector<int> ids;
    Body body;
    Box before;
    Buttons buttons;
    int lives = 0;
};

template <typename Property>
void for_each_seed(int runs, Property property) {
    const int first = sample_size("LEDGEHOUND_SEED", 1);
    for (int seed = first; seed < first + runs * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        const std::string fault = property(random);
        EXPECT_EQ(fault, "") << "with LEDGEHOUND_SEED=" << seed;
    }
}

std::string fault_at(const RandomPlay& play, const std::string& what, std::size_t piece) {
    return what + " terrain[" + std::to_string(piece) + "] at tick " +
           std::to_string(play.probe.tick());
}

std::string inside_a_solid(const RandomPlay& play) {
    for (std::size_t i = 0; i < play.level.terrain.size(); ++i) {
        if (play.level.terrain[i].material == Material::Solid && play.present(i) &&
            intersects(play.box().grown(-2 * kSlop), play.shape(i))) {
            return fault_at(play, "inside", i);
        }
    }
    return "";
}

/// For the pieces after the floor, up to `last`, which all divide the room.
std::string changed_sides(const RandomPlay& play, std::size_t last) {
    for (std::size_t i = 1; i <= last; ++i) {
        // One that appears round the body may be left by either side.
        if (play.present(i) && play.present(i, 1) &&
            side_of(play.shape(i, 1), play.before.centre()) !=
                side_of(play.shape(i), play.box().centre())) {
            return fault_at(play, "through", i);
        }
    }
    return "";
}

TEST(SolidProperties, NoBodyPassesThroughOneOrLivesInsideOne) {
    for_each_seed(150, [](Random& random) {
        Level level = empty_room();
        const std::size_t dividers = 1 + random.below(3);
        for (std::size_t i = 0; i < dividers; ++i)
            level.terrain.push_back(with_any_mechanism(random, any_slab(random, kEndless)));
        for (int count = random.below(16); count > 0; --count) {
            Piece piece =
                random.chance(0.7) ? any_slab(random, random.between(0.1, 5)) : any_star(random);
            if (random.chance(0.15)) piece.material = Material::OneWay;
            level.terrain.push_back(with_any_mechanism(random, piece));
        }
        // Without a roof, a fast beam can scissor a body up a divider and over its end.
        level.terrain.push_back({.polygon = corners({{0, -kSky - 1}, {kRoom.max.x, -kSky}})});
        RandomPlay play(level, random);
        std::string fault = inside_a_solid(play);
        while (fault.empty() && play.probe.tick() < kTicksPerRoom && play.lives < kLivesPerRoom) {
            if (play.advance()) fault = changed_sides(play, dividers);
            fault += inside_a_solid(play);
        }
        return fault;
    });
}

TEST(SolidProperties, NoOneWayLiftRisesThroughABodyThatIsAboveIt) {
    for_each_seed(100, [](Random& random) {
        Level level = empty_room();
        for (int count = 1 + random.below(3); count > 0; --count) {
            const Box slab = Box::around(anywhere(random), {kEndless, 0.1});
            level.terrain.push_back({Material::OneWay, corners(slab), any_path(random)});
        }
        RandomPlay play(level, random);
        while (play.probe.tick() < kTicksPerRoom) {
            if (!play.advance(false)) continue;
            for (std::size_t i = 1; i < level.terrain.size(); ++i) {
                if (play.before.max.y <= play.shape(i, 1)[0].y + kSlop / 2 &&
                    play.box().max.y > play.shape(i)[0].y + 2 * kSlop) {
                    return fault_at(play, "fell through", i);
                }
            }
        }
        return std::string();
    });
}

/// Samples the last step finely, with the body grown by `margin`.
bool met_spikes(const RandomPlay& play, double margin) {
    constexpr int kSamples = 200;
    const Vec2 move = play.box().centre() - play.before.centre();
    for (std::size_t i = 1; i < play.level.terrain.size(); ++i) {
        const Box near = play.before.joined(play.box()).grown(4);
        if (!play.present(i) || !near.overlaps(bounds_of(play.shape(i)))) continue;
        for (int sample = 0; sample <= kSamples; ++sample) {
            const double part = 1.0 * sample / kSamples;
            if (intersects(play.before.moved(move * part).grown(margin),
                           play.shape(i, play.present(i, 1) ? 1 - part : 0))) {
                return true;
            }
        }
    }
    return false;
}

TEST(SolidProperties, SpikesAreMetExactlyWhenTheyTouchTheBody) {
    int touches = 0;
    for_each_seed(25, [&](Random& random) {
        Level level = empty_room();
        for (int count = 0; count < 5; ++count) {
            Piece piece =
                random.chance(0.5) ? any_slab(random, random.between(0.1, 4)) : any_star(random);
            piece.material = Material::Spikes;
            level.terrain.push_back(with_any_mechanism(random, piece));
        }
        RandomPlay play(level, random);
        while (play.probe.tick() < 60) {
            if (random.chance(0.2)) play.respawn();
            if (!play.advance()) continue;
            const bool said =
                play.probe.meets_spikes(play.before, play.box().centre() - play.before.centre());
            touches += static_cast<int>(said);
            if (said != met_spikes(play, said ? 0.03 : -0.01))
                return fault_at(play, said ? "hurt for nothing, over" : "unhurt, over", 0);
        }
        return std::string();
    });
    EXPECT_GT(touches, 0);
}

}  // namespace
}  // namespace ledgehound
