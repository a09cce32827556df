// Nothing acts through a solid, on random levels. The oracles use only polygons and their poses.
#include <map>

#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

constexpr Vec2 kMiddle{12, 13};
constexpr double kFloorY = 16;
constexpr int kMoments = 64;  ///< At which an oracle looks, in each tick.

/// As often small as large.
double any_scale(Random& random, double low, double high) {
    return low * std::pow(high / low, random.between(0, 1));
}

Polygon thin_slab(Vec2 centre, Vec2 half, double angle) {
    Polygon slab = corners(Box::around({}, half));
    for (Vec2& corner : slab) corner = centre + rotated(corner, angle);
    return slab;
}

/// A level that one endless thin solid cuts in two, with things crowded along both its faces.
struct SplitLevel {
    explicit SplitLevel(Random& random)
        : angle((random.chance(0.6) ? radians(90) : 0) +
                (random.chance(0.5) ? 0 : random.between(-0.3, 0.3))),
          half_thickness(any_scale(random, 0.0005, 0.15)) {
        level = parse_level(R"({"bounds": [0, -20, 24, 40], "player": {"at": [0, 0]},
            "terrain": [{"rect": [0, 16, 24, 4]}]})");
        add_barrier(random);
        for (int i = random.below(4); i > 0; --i) add_blade(random);
        tune(random, level.cast.at("hero"));
        tune(random, level.cast.at("grunt"));
        const bool wall = angle > 1;
        level.player.at = wall ? Vec2{kMiddle.x - 2.5, kFloorY} : kMiddle + kUp * 1;
        for (int i = 0; i < 6; ++i) {
            level.pickups.push_back({PickupKind::Coin, near_barrier(random, 0.8)});
            level.checkpoints.push_back(near_barrier(random, 2));
            level.levers.push_back({near_barrier(random, 0.8), {}});
        }
        level.exit = near_barrier(random, 1);
        for (const double aside : {-4.0, 1.5, 3.0}) {
            level.enemies.push_back({"grunt", {kMiddle.x + aside, kFloorY}, 1, true});
        }
    }

    void add_barrier(Random& random) {
        Piece barrier{Material::Solid, thin_slab(kMiddle, {400, half_thickness}, angle)};
        const int sort = random.below(6);
        if (sort == 0) barrier.door = Door{"shut"};
        if (sort == 1) barrier.blink = Blink{3600, 1};
        if (sort == 2) barrier.crumble = Crumble{3600};
        if (sort == 3 || sort == 4) {
            const Vec2 out = rotated({random.between(-2, 2), random.between(-1, 1)}, angle);
            barrier.move = Path{{out}, any_scale(random, 1, 60), random.between(0, 0.3)};
        }
        level.terrain.push_back(barrier);
    }

    void add_blade(Random& random) {
        const Vec2 centre{random.between(2, 22), random.between(6, 14)};
        Piece blade{Material::Solid,
                    thin_slab(centre, {random.between(0.5, 3), any_scale(random, 0.0005, 0.2)},
                              random.between(0, radians(180)))};
        if (random.chance(0.6)) blade.spin = any_scale(random, 20, 1440);
        if (random.chance(0.6)) {
            blade.move =
                Path{{{random.between(-6, 6), random.between(-3, 1)}}, any_scale(random, 2, 60)};
        }
        level.terrain.push_back(blade);
    }

    static void tune(Random& random, Archetype& archetype) {
        archetype.navigation = Navigation::Sensors;
        archetype.health = 1000;
        archetype.aims = random.chance(0.5);
        archetype.keep_away = random.chance(0.5) ? 3 : 0;
        Movement& movement = archetype.movement;
        movement.width = random.between(0.1, 1);
        movement.height = random.between(0.1, 1.8);
        movement.run_speed = any_scale(random, 4, 60);
        movement.ground_acceleration = any_scale(random, 50, 100'000);
        movement.dash_speed = any_scale(random, 10, 100);
        movement.max_fall_speed = any_scale(random, 20, 200);
        archetype.melee.reach = random.between(0.5, 4);
        for (Attack* attack : {&archetype.ranged, &archetype.pull}) {
            *attack = {10, 1, 0.05, 0.05, 0.1, 4, any_scale(random, 4, 200)};
        }
    }

    Vec2 near_barrier(Random& random, double within) const {
        const Vec2 place =
            kMiddle + rotated({random.between(-3, 3), random.between(-within, within)}, angle);
        return {place.x, std::min(place.y, kFloorY)};
    }

    /// Positive on one side of the barrier's middle and negative on the other, in tiles.
    double side(Vec2 point, double tick) const {
        const Vec2 local = Mechanism(level.terrain[1], 0).pose(tick).to_local(point);
        return rotated(local - kMiddle, -angle).y;
    }

    /// Whether, all through the last tick, `point` was clear on the other side from `from`.
    bool beyond(Vec2 point, Vec2 from, Tick tick) const {
        constexpr double kClear = 0.06;
        const int own = sign(side(from, tick));
        for (int i = 0; i <= kMoments; ++i) {
            const double then = tick - static_cast<double>(i) / kMoments;
            if (side(point, then) * own > -half_thickness - kClear) return false;
        }
        return true;
    }

    double angle;
    double half_thickness;
    Level level;
};

/// Where the thing that an event acted on is.
std::optional<Vec2> acted_on(const World& world, const Event& event) {
    if (event.is<events::PickedUp>()) return event.at + kUp * kPickupHeight;
    if (event.is<events::CheckpointReached, events::LeverThrown>()) return event.at;
    if (event.is<events::Won>()) return world.level().exit;
    if (event.is<events::Hurt, events::Pulled>() && !event.of_player()) {
        return event.role->gait.box(event.at).centre();
    }
    return {};
}

/// Whether a missile that is still flying went from one side of a solid's edge to the other.
bool went_through(const Missile& missile, const Level& level, Tick tick, bool launched) {
    return std::ranges::any_of(level.terrain, [&](const Piece& piece) {
        const Mechanism solid(piece, 0);
        const auto local = [&](int moment) {
            const double part = static_cast<double>(moment) / kMoments;
            const Pose pose = solid.pose(launched ? tick : tick - 1 + part);
            return pose.to_local(lerp(missile.previous, missile.position, part));
        };
        // A corner may be shaved: its long side is drawn in a little from the ends.
        const Polygon& shape = piece.polygon;
        for (int moment = 0; moment < kMoments; ++moment) {
            const Vec2 from = local(moment);
            const Vec2 to = local(moment + 1);
            const Vec2 shave = normalized(shape[1] - shape[0]) * 0.05;
            if (crossing(from, to, shape[0] + shave, shape[1] - shave)) return true;
        }
        return false;
    });
}

Buttons any_buttons(Random& random) {
    Buttons buttons = Buttons::toward(random.chance(0.7) ? 1 : -1);
    for (const Button button :
         {Button::Jump, Button::Dash, Button::Attack, Button::Throw, Button::Pull}) {
        buttons.set(button, random.chance(0.3));
    }
    return buttons;
}

using EventCounts = std::map<std::string_view, int>;

void expect_nothing_through(const SplitLevel& split, const World& world, EventCounts& seen) {
    const Vec2 player = world.player().box().centre();
    const auto on_this_side = [&](const Enemy& enemy) {
        return sign(split.side(enemy.box().centre(), world.tick())) ==
               sign(split.side(player, world.tick()));
    };
    for (const Event& event : world.events()) {
        ++seen[event.name()];
        if (const auto place = acted_on(world, event)) {
            EXPECT_FALSE(split.beyond(*place, player, world.tick())) << event.name();
        } else if (const auto* pulled = event.as<events::Pulled>()) {
            const Vec2 thrower = world.character(pulled->by)->box().centre();
            EXPECT_FALSE(split.beyond(thrower, player, world.tick())) << "pulled the player";
        } else if (event.is<events::Hurt>() && seen["foes on this side"] == 0) {
            ADD_FAILURE() << "the player was hurt from the other side";
        }
    }
    seen["foes on this side"] += std::ranges::any_of(world.enemies(), on_this_side);
    for (const Missile& missile : world.missiles()) {
        const Character* owner = world.character(missile.owner);
        const bool launched = owner && missile.previous == owner->chest();
        EXPECT_FALSE(went_through(missile, split.level, world.tick(), launched));
    }
}

TEST(Properties, NothingActsThroughASolid) {
    EventCounts seen;
    const int first = sample_size("LEDGEHOUND_SEED", 1) * 100'000;
    for (int seed = first; seed < first + 150 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        SplitLevel split(random);
        // In half the levels, every enemy is on the far side.
        if (random.chance(0.5)) split.level.enemies.erase(split.level.enemies.begin());
        World world(stage_of(split.level));
        seen["foes on this side"] = 0;
        Buttons buttons;
        // A crushed body may be left anywhere.
        while (world.tick() < 150 && world.outcome() == Outcome::Playing) {
            if (random.chance(0.2)) buttons = any_buttons(random);
            world.step(buttons);
            if (world.player().alive()) expect_nothing_through(split, world, seen);
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", tick " << world.tick();
        }
    }
    for (const char* name : {"picked_up", "checkpoint_reached", "won", "lever_thrown", "hurt",
                             "pulled", "missile_broke"}) {
        EXPECT_GT(seen[name], 10) << name << " was hardly tried";
    }
}

}  // namespace
}  // namespace ledgehound
