#include <iostream>
#include <set>

#include "ai/tactics/tactics.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

using enum Button;

/// Grunts that stay at their posts until something disturbs them.
const std::string kSentries =
    R"("archetypes": {"grunt": {"timing": {"idle_min": 3600, "idle_max": 3600}}})";

/// The player at 30 on a long floor, and sentries that face away.
World watch(const std::vector<double>& posts, const std::string& more = "") {
    Level level = level_of(flat(90, 8), kSentries + more);
    level.player.at = {30, 8};
    for (const double x : posts) level.enemies.push_back({"grunt", {x, 8}, x > 30 ? 1 : -1});
    return World(stage_of(level), {.invulnerable = true});
}

const Enemy& guard(const World& world, int id) {
    return static_cast<const Enemy&>(*world.character(id));
}

std::string reason_of(const World& world, int id) {
    return guard(world, id).mind.transitions().at(0).reason;
}

TEST(Hearing, RunningAndHardLandingsAreHeardAndWalkingIsNot) {
    for (const Buttons held : {Buttons{Right, Walk}, Buttons{Right}}) {
        World world = watch({38});
        run_until(
            world, 300, [](const World& now) { return now.player().body.position.x > 36.8; }, held);
        EXPECT_EQ(guard(world, 0).mind.is<Idle>(), held.has(Walk));
    }
    World world = watch({34.5});
    run(world, 70, {Jump});
    EXPECT_EQ(reason_of(world, 0), "heard a noise");
}

TEST(Hearing, APartnerHearsAFightThroughAWallAndJoinsIn) {
    World world = watch({31.2, 37.2}, R"(, "terrain": [{"rect": [34, 5.5, 1, 2.5]}])");
    run(world, 10, {Attack});
    EXPECT_TRUE(guard(world, 1).mind.is<Alert>());
    EXPECT_TRUE(
        run_until(world, 400, [](const World& now) { return guard(now, 1).action.has_value(); }));
}

TEST(Hearing, ATakedownKillsInSilenceButOnlyOneThatHasNotNoticed) {
    World world = watch({31.2, 34.2});
    ASSERT_TRUE(happens<events::TakenDown>(world, 10, {Walk, Attack}));
    run(world, 60);
    EXPECT_FALSE(guard(world, 0).alive());
    EXPECT_TRUE(guard(world, 1).mind.is<Idle>());

    World noticed = watch({30.3});
    ASSERT_TRUE(happens<events::Alerted>(noticed, 10));
    run(noticed, 10, {Walk, Attack});
    EXPECT_EQ(guard(noticed, 0).health, 2);
}

TEST(Hearing, AnAlertIsAShoutThatCarriesOnceAndNoFarther) {
    Level level = level_of(flat(90, 8), kSentries);
    level.player.at = {30, 8};
    level.enemies = {{"grunt", {38, 8}, -1}, {"grunt", {45, 8}, 1}, {"grunt", {52, 8}, 1}};
    World world(stage_of(level));
    run(world, 30);
    EXPECT_EQ(reason_of(world, 1), "heard a shout");
    EXPECT_TRUE(guard(world, 2).mind.is<Idle>());
}

TEST(Hearing, AThrownSnakeLuresAGuardAwayAndItGoesHomeAfterwards) {
    Level level =
        level_of({"......................", "P.....................", "####..................",
                  "####..................", "####..................", "####.g................",
                  "######################"},
                 kSentries);
    level.enemies[0].facing = 1;
    World world(stage_of(level));
    ASSERT_TRUE(happens<events::Alerted>(world, 60, {Throw}));
    EXPECT_TRUE(run_until(world, 300,
                          [](const World& now) { return guard(now, 0).body.position.x > 9.5; }));
    EXPECT_TRUE(guard(world, 0).mind.unaware());
    EXPECT_TRUE(run_until(world, 900, [](const World& now) {
        return guard(now, 0).mind.is<Idle>() || guard(now, 0).mind.sees_quarry();
    }));
}

/// A floor with a hole in it, over a cellar.
Rows floor_and_cellar() {
    Rows rows(4, std::string(60, '.'));
    rows.push_back(std::string(30, '#') + ".." + std::string(28, '#'));
    rows.insert(rows.end(), 2, std::string(60, '.'));
    rows.emplace_back(60, '#');
    return rows;
}

/// A grunt sees the player run rightward into the hole. Below, the player goes on, or doubles back.
bool is_found_again(int way) {
    World world(stage_of(floor_and_cellar(), R"("enemies": [{"at": [17, 4]}],
                    "archetypes": {"grunt": {"senses": {"chase_range": 14}}})"),
                {.invulnerable = true, .start = Vec2{24, 4}});
    happens<events::Alerted>(world, 20);
    run_until(world, 200, [](const World& now) { return now.player().body.position.y > 6.9; },
              {Right});
    run(world, 105, Buttons::toward(way));
    run_until(world, 1200, [](const World& now) {
        return guard(now, 0).action || guard(now, 0).mind.is<Patrol>();
    });
    return guard(world, 0).action.has_value();
}

TEST(Guessing, AGuardLooksWhereThePlayerWasGoingSoDoublingBackLosesIt) {
    EXPECT_TRUE(is_found_again(1));
    EXPECT_FALSE(is_found_again(-1));
}

TEST(Guessing, EndsThoughALiftKeepsTheWayAheadMovingAgainstAWall) {
    const World world(
        stage_of({"..........#", "..........#", "..........#", "P.........#", "###.......#"},
                 R"("terrain": [{"rect": [4, 4, 6, 0.5], "move": {"by": [[0, -1]], "pause": 0}}],
           "enemies": [{"archetype": "hound", "at": [2, 4]}])"));
    const Enemy& hound = world.enemies().at(0);
    Probe probe = world.probe();
    Quarry runner{{8, 4}, hound.gait().box({8, 4})};
    runner.grounded = true;
    runner.velocity = {9, 0};
    EXPECT_NEAR(guess_place({*hound.role, hound.body, probe}, runner, 0).x,
                10 - hound.gait().width / 2, 0.01);
}

TEST(Guessing, SearchersSplitUpAmongTheLikelyWays) {
    Rows rows(9, std::string(70, '.'));
    rows[5].replace(44, 22, 22, '#');
    rows[8] = std::string(70, '#');
    World world(stage_of(rows, R"("enemies": [{"at": [18, 8]}, {"at": [19, 8]}, {"at": [20, 8]}],
                    "archetypes": {"grunt": {"senses": {"chase_range": 9}}})"),
                {.invulnerable = true, .start = Vec2{24, 8}});
    run(world, 30);
    run(world, 100, {Right});
    std::set<long> floors;
    for (const Enemy& each : world.enemies())
        floors.insert(std::lround(std::get<Chase>(each.mind.state()).guess.value().y));
    EXPECT_EQ(floors, (std::set<long>{5, 8}));
}

TEST(Packs, ComeUpBothEndsOfADeck) {
    Rows rows(9, std::string(60, '.'));
    rows[5].replace(20, 20, 20, '#');
    rows[4][30] = 'P';
    rows[8] = std::string(60, '#');
    for (const bool relentless : {true, false}) {
        Level level = level_of(rows);
        for (int i = 0; i < 8; ++i) level.enemies.push_back({"grunt", {4.0 + i, 8}, 1, relentless});
        // Those that must see the player first do so as it jumps up.
        World world(stage_of(level),
                    {.invulnerable = true, .start = relentless ? Vec2{30, 5} : Vec2{17, 8}});
        run(world, relentless ? 0 : 50);
        run(world, relentless ? 0 : 50, {Right, Jump});
        std::map<int, int> ends;
        run_until(world, 900, [&](const World& now) {
            for (const Enemy& each : now.enemies()) {
                if (each.body.grounded() && each.body.position.y < 6)
                    ends.try_emplace(each.id, each.body.position.x < 30 ? -1 : 1);
            }
            return ends.size() == 8;
        });
        EXPECT_GE(std::ranges::count(ends, -1, &std::pair<const int, int>::second), 2)
            << relentless;
        EXPECT_GE(std::ranges::count(ends, 1, &std::pair<const int, int>::second), 2) << relentless;
    }
}

TEST(Cover, AnEnemyThatIsShotFromWhereItCannotGetHides) {
    for (const char* navigation : {"hybrid", "graph"}) {
        World world(stage_of({"..............................", "..P...........................",
                              "###.......####################"},
                             std::string(R"("enemies": [{"at": [10.5, 2], "facing": "left"}],
                    "archetypes": {"grunt": {"movement": {"jump_height": 1, "time_to_apex": 0.2}, "navigation": ")") +
                                 navigation + R"("}})"));
        for (Tick tick = 0; tick < 1200; ++tick) world.step(Buttons{}.set(Throw, tick % 6 < 3));
        ASSERT_EQ(world.enemies().size(), 1);
        EXPECT_EQ(guard(world, 0).health, 2);
    }
}

/// Two or three storeys that are joined at both ends, with steps and low walls on them.
Level looped_level(Random& random) {
    const double width = random.between(34, 60);
    const int decks = 1 + random.below(2);
    Level level = level_of(flat(static_cast<int>(width), 14));
    for (int deck = 1; deck <= decks; ++deck) {
        const Span x{random.between(2.5, 5) + (deck - 1) * 3,
                     width - random.between(3.5, 6) - (deck - 1) * 3};
        level.terrain.push_back(
            {.polygon = corners({{x.low, 14 - deck * 3.1}, {x.high, 14.4 - deck * 3.1}})});
    }
    for (int count = random.below(4); count > 0; --count) {
        const Vec2 foot{random.between(12, width - 12), 14 - random.below(decks + 1) * 3.1};
        level.terrain.push_back(
            {.polygon = corners({foot + Vec2{0, -0.7}, foot + Vec2{random.between(1, 3), 0}})});
    }
    level.player.at = {width / 2 + random.between(0, 6), 13};
    for (int i = 0; i < 4; ++i)
        level.enemies.push_back({"grunt", {level.player.at.x - 9 - i, 13}, 1, true});
    return level;
}

constexpr Tick kLongestFlight = 60 * kTicksPerSecond;

/// Until some chaser is within a swing of a player who runs laps: along the floor, up, back along
/// the top deck, and down.
Tick time_to_reach(const Level& level) {
    World world(stage_of(level), {.invulnerable = true});
    const Role& role = *world.player().role;
    const Box top =
        level.terrain[level.terrain.size() > 1 && level.terrain[1].range().size().x > 10 ? 1 : 0]
            .range();
    const std::array<Vec2, 4> lap{{{level.bounds.max.x - 2.5, 14},
                                   {top.max.x - 1, top.min.y},
                                   {top.min.x + 1, top.min.y},
                                   {2.5, 14}}};
    Follower follower;
    for (std::size_t next = 0; world.tick() < kLongestFlight;) {
        const Body& body = world.player().body;
        const auto reaches = [&](const Enemy& each) {
            return each.box()
                .grown({each.archetype().melee.reach, 0})
                .overlaps(world.player().box());
        };
        if (std::ranges::any_of(world.enemies(), reaches)) break;
        if (distance(body.position, lap[next]) < 1.5) next = (next + 1) % lap.size();
        Probe probe = world.probe();
        world.step(
            follower.follow({role, body, probe}, {lap[next], role.router().spot_at(lap[next], 0)}));
    }
    return world.tick();
}

// LEDGEHOUND_LOOPS=200 gives the figure in docs/enemies.md.
TEST(Packs, ASlowerPackCutsOffARunnerOnALoopFarSoonerThanByTrailing) {
    double with = 0;
    double without = 0;
    const int loops = sample_size("LEDGEHOUND_LOOPS", 20);
    for (int seed = 1; seed <= loops; ++seed) {
        Random random(seed);
        Level level = looped_level(random);
        const Tick cut_off = time_to_reach(level);
        EXPECT_LT(cut_off, kLongestFlight) << "seed " << seed;
        with += cut_off;
        level.cast.at("grunt").tactics = {};
        without += time_to_reach(level);
    }
    std::cout << "with tactics " << to_seconds(1) * with / loops << " s, by trailing "
              << to_seconds(1) * without / loops << " s\n";
    EXPECT_LE(with, 0.6 * without);
}

}  // namespace
}  // namespace ledgehound
