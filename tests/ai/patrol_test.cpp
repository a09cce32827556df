#include <iostream>

#include "support/chases.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

/// The player is far off to the left, out of all sight.
std::shared_ptr<const Stage> unprovoked(const std::string& pieces, const std::string& enemy) {
    return stage_of(parse_level(R"({"player": {"at": [-39, 10]}, "enemies": [)" + enemy +
                                R"(], "terrain": [{"rect": [-40, 10, 3, 1]}, )" + pieces + "]}"));
}

bool is_wounded(const Enemy& enemy) {
    return enemy.health < enemy.archetype().health;
}

bool any_wounded(const World& world) {
    return std::ranges::any_of(world.enemies(), is_wounded);
}

TEST(Patrols, StayOnAFerryThatDocksAndOffOneThatDocksBesideThem) {
    const std::string ground = R"({"rect": [0, 10, 3, 2]}, {"rect": [14, 10, 3, 2]},
        {"rect": [3, 10, 3, 0.5], "move": {"by": [[8, 0]], "speed": 3, "pause": 0.3}})";
    for (const std::string kind : {"hound", "grunt", "brute"}) {
        for (const auto& [x, carrier] : {std::pair{"4.5", 0}, std::pair{"1.5", kFixed}}) {
            const auto stage =
                unprovoked(ground, R"({"archetype": ")" + kind + R"(", "at": [)" + x + ", 10]}");
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                World world(stage, {.seed = seed});
                const auto left = [ground = carrier](const World& now) {
                    return airborne(now) || hunter(now).body.carrier() != ground;
                };
                EXPECT_FALSE(run_until(world, 3600, left))
                    << kind << " from " << x << ", seed " << seed;
            }
        }
    }
}

TEST(Patrols, TurnBackFromACrusherASawAndGroundThatBlinks) {
    for (
        const char* danger :
        {R"({"rect": [8, 10, 8, 1]}, {"rect": [9, 3, 3, 3], "move": {"by": [[0, 4]], "speed": 30, "pause": 3}})",
         R"({"rect": [8, 10, 8, 1]}, {"kind": "spikes", "rect": [15, 9, 1, 1], "move": {"by": [[-7, 0]], "speed": 9, "pause": 2}})",
         R"({"rect": [8, 10, 8, 1], "blink": {"on": 6, "off": 1}})"}) {
        World world(
            unprovoked(R"({"rect": [0, 10, 8, 1]}, )" + std::string(danger), R"({"at": [7, 10]})"));
        Span walked{7, 7};
        for (Tick tick = 0; tick < 3600 && !any_wounded(world); ++tick) {
            world.step({});
            walked = walked.joined({hunter(world).body.position.x, hunter(world).body.position.x});
        }
        EXPECT_FALSE(any_wounded(world)) << danger;
        EXPECT_LT(walked.high, 8.7) << danger;
        EXPECT_GT(walked.size(), 2) << danger;
    }
}

TEST(Patrols, GetOutFromUnderACrusherAndTakeUpTheirWatchBesideIt) {
    for (const std::string kind : {"hound", "grunt", "brute"}) {
        World world(unprovoked(
            R"({"rect": [0, 10, 20, 1]}, {"rect": [8, 0, 4, 3], "move": {"by": [[0, 7]], "speed": 3}})",
            R"({"archetype": ")" + kind + R"(", "at": [9.5, 10]})"));
        EXPECT_FALSE(run_until(world, 1800, any_wounded)) << kind;
        EXPECT_LT(hunter(world).mind.home().x, 8) << kind;
    }
}

/// A random level whose mechanisms run at up to the fastest that a file allows, and whose guards,
/// one of each kind, see nothing.
Level blind_guards_among_mechanisms(Random& random) {
    Level level = random_level(random, true);
    for (Piece& piece : level.terrain) {
        if (piece.move && random.chance(0.5)) piece.move->speed = random.between(0.01, 60);
        if (piece.spin != 0 && random.chance(0.5)) piece.spin = random.between(-1440, 1440);
    }
    level.enemies.clear();
    for (const char* kind : {"random", "hound", "archer"}) {
        Senses& senses = level.cast.at(kind).senses;
        senses.sight_range = senses.chase_range = 0;
    }
    return level;
}

/// Where a body dropped from `at` comes down, if it could then stand there for `ticks` on one
/// piece.
std::optional<Vec2> lasting_ground_under(Vec2 at, const Gait& gait, const Terrain& terrain,
                                         Tick ticks) {
    const Switches switches(terrain);
    Probe probe(terrain, switches, 0);
    const Vec2 down{0, terrain.abyss() - at.y};
    const auto contact = probe.sweep(gait.box(at), down, {.one_way_lift = gait.min_lift});
    if (!contact) return std::nullopt;
    const Body body = place_body(at + down * contact->time, gait, probe);
    if (probe.meets_spikes(gait.box(body.position), {})) return std::nullopt;
    if (body.carrier() != kFixed && terrain.mechanisms()[body.carrier()].piece().switches())
        return std::nullopt;
    MovePredictor standing(body, gait, probe);
    for (Tick tick = 0; tick < ticks; ++tick) {
        const bool harmed = standing.step({}) != Harm::None;
        if (harmed || !standing.body().grounded() || standing.body().carrier() != body.carrier())
            return std::nullopt;
    }
    return body.position;
}

TEST(Patrols, UnprovokedOnGroundThatLastsAreNeverHurtOnRandomLevels) {
    constexpr Tick kWatch = 60 * kTicksPerSecond;
    std::size_t guards = 0;
    const int first = sample_size("LEDGEHOUND_SEED", 1);
    for (int seed = first; seed < first + 8 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        Level level = blind_guards_among_mechanisms(random);
        const Terrain terrain(level);
        for (int i = 0; i < 18; ++i) {
            const std::string kind = std::array{"random", "hound", "archer"}[i % 3];
            const Vec2 at{random.between(1, level.bounds.max.x - 1),
                          random.between(0, level.bounds.max.y - 3)};
            if (const auto feet =
                    lasting_ground_under(at, Gait(level.cast.at(kind).movement), terrain, kWatch))
                level.enemies.push_back({kind, *feet});
        }
        guards += level.enemies.size();
        World world(stage_of(level), {.seed = static_cast<std::uint64_t>(seed)});
        if (!run_until(world, kWatch, any_wounded)) continue;
        const Enemy& victim = *std::ranges::find_if(world.enemies(), is_wounded);
        std::string history;
        for (const Transition& change : victim.mind.transitions())
            history += "\n" + std::to_string(change.tick) + " " + change.reason;
        ADD_FAILURE() << "seed " << seed << ": " << victim.archetype().name << ' ' << victim.id
                      << " at " << testing::PrintToString(victim.body.position) << history;
    }
    std::cout << guards << " guards kept watch\n";
    EXPECT_GT(guards, 40);
}

}  // namespace
}  // namespace ledgehound
