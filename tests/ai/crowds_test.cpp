#include "support/chases.hpp"

namespace ledgehound {
namespace {

/// The least distance between any two enemies.
double closest_pair(const World& world) {
    double least = 1e9;
    for (const Enemy& a : world.enemies()) {
        for (const Enemy& b : world.enemies()) {
            if (a.id < b.id) least = std::min(least, distance(a.body.position, b.body.position));
        }
    }
    return least;
}

TEST(Crowds, TenChasersSpreadOutOnBothSidesOfHer) {
    World world = hunt({"........................................",
                        "gggggggggg..................P...........", std::string(40, '#')});
    run(world, 600);
    std::vector<double> xs;
    for (const Enemy& enemy : world.enemies()) xs.push_back(enemy.body.position.x);
    std::ranges::sort(xs);
    EXPECT_GT(closest_pair(world), 0.5);
    EXPECT_GE(std::ranges::count_if(xs, [](double x) { return x > 28.5; }), 3);
    EXPECT_LT(xs.back() - xs.front(), 14);
}

TEST(Crowds, ThoseThatCannotReachHerQueueUpAndKeepStill) {
    World world = hunt({"..............................", "gggggg.......................P",
                        "############..............####"});
    run(world, 400);
    const World settled = world;
    run(world, 300);
    EXPECT_GT(closest_pair(world), 0.5);
    EXPECT_TRUE(
        std::ranges::equal(world.enemies(), settled.enemies(), {}, &Enemy::body, &Enemy::body));
}

TEST(Crowds, ThoseThatStartAsOneDoNotRunAsOne) {
    World world =
        hunt(flat(120, 3), R"("enemies": [{"at": [110, 3]}, {"at": [110, 3]}, {"at": [110, 3]}])");
    run(world, 300);
    EXPECT_GT(closest_pair(world), 0.3);
}

TEST(Crowds, TheFrontRankStillStrikesWhenSheIsBackedAgainstAWall) {
    for (const char* archetype : {"grunt", "hound", "brute"}) {
        Level level = level_of({"..........", "..........", "P......g.g", "##########"});
        for (Spawn& spawn : level.enemies) spawn = {archetype, spawn.at, -1, true};
        World world(stage_of(level));
        run(world, 900, {Button::Left});
        EXPECT_EQ(world.outcome(), Outcome::Dead) << archetype;
    }
}

TEST(Crowds, ThoseUnderALedgeThatSheIsOnDoNotTwitch) {
    World world = hunt({".............P..............", "............###.............", ".", ".",
                        ".", ".", ".", ".", ".............g..g...........", std::string(28, '#')});
    run(world, 300);
    const World settled = world;
    EXPECT_FALSE(run_until(world, 300, [&](const World& now) {
        return !std::ranges::equal(now.enemies(), settled.enemies(), {}, &Enemy::body,
                                   &Enemy::body);
    }));
}

Level horde_in(const std::string& name, int count) {
    Level level = shipped_stage("mechanisms/" + name + ".json")->level();
    level.enemies.resize(count, level.enemies.at(0));
    for (int i = 0; i < count; ++i) level.enemies[i].at.x += static_cast<double>(i) / count;
    return level;
}

TEST(Crowds, AHordeAllGetsAcrossAFerryThoughFewHaveTimeToThink) {
    World world(stage_of(horde_in("ride", 200)), {.invulnerable = true});
    const auto across = [&](const Enemy& enemy) {
        return enemy.body.position.x > 21.6 && enemy.body.carrier() == kFixed;
    };
    EXPECT_TRUE(run_until(world, 1800, [&](const World& now) {
        return std::ranges::count_if(now.enemies(), across) == 200;
    }));
}

TEST(Crowds, NoneTakesUpAPostUnderACrusher) {
    World world = hunt(
        {"..............................", "....................P..gggggg.", std::string(30, '#')},
        R"("terrain": [{"rect": [24, -6, 2, 3], "move": {"by": [[0, 5]], "pause": 2}}])");
    run(world, 600);
    for (const Enemy& enemy : world.enemies()) {
        const Spot post = enemy.mind.navigator().follower().goal().spot;
        EXPECT_TRUE(enemy.role->router().surfaces().shelter_at(post)) << post.x;
    }
    EXPECT_EQ(world.enemies().size(), 6);
}

TEST(Crowds, NoneStepsOnAndOffTheTrapdoorThatSheStandsOn) {
    World world = hunt({"..............................", "gggggggg.........P............",
                        "##############.....###########"},
                       R"("terrain": [{"rect": [14, 2, 5, 0.6], "door": {"name": "trap"}}])");
    const auto links_taken = [&] {
        int sum = 0;
        for (const Enemy& enemy : world.enemies())
            sum += enemy.mind.navigator().follower().tally().flights;
        return sum;
    };
    run(world, 400);
    const int on_the_way = links_taken();
    run(world, 600);
    EXPECT_LE(links_taken() - on_the_way, 8);
}

TEST(Crowds, AShieldBearerTurnsItsBackToGoRoundToHer) {
    // A wall parts them, and the way over it starts behind the bearer, where its roof ends.
    Level level = level_of(flat(40, 8), R"("terrain": [{"rect": [12.2, 5.6, 0.3, 2.4]},
        {"rect": [12.2, 5.5, 6, 0.1]}])");
    level.player.at = {11.5, 8};
    level.enemies = {{"shield_bearer", {13.5, 8}, -1, true}};
    World world(stage_of(level), {.invulnerable = true});
    EXPECT_TRUE(run_until(world, 300,
                          [](const World& now) { return now.enemies()[0].body.position.x > 16; }));
}

TEST(Crowds, AnAmbusherIsGivenNoPartInThePack) {
    Rows rows(7, "#" + std::string(38, '.') + "#");
    rows.front() = rows.back() = std::string(40, '#');
    Level level = level_of(rows);
    level.player.at = {4.5, 6};
    level.enemies = {{"grunt", {8, 6}, -1, true}, {"spider", {30, 2}, -1, true}};
    level.enemies[1].at.y = 1 + level.cast.at("spider").movement.height;
    World world(stage_of(level), {.invulnerable = true});
    bool ambushed = false;
    const auto drops = [&](const World& now) {
        const Enemy& spider = now.enemies()[1];
        ambushed = ambushed || std::get<Chase>(spider.mind.state()).ambushing;
        EXPECT_FALSE(ambushed && now.tick() % 20 == 1 && spider.slot.role != PackRole::Trail);
        return spider.action.has_value();
    };
    EXPECT_TRUE(run_until(world, 600, drops));
    EXPECT_TRUE(ambushed);
}

TEST(Crowds, AHordeStaysCloseInsteadOfBackingAwayInSingleFile) {
    Level level =
        level_of({std::string(40, '.') + "P" + std::string(39, '.'), std::string(80, '#')});
    for (int i = 0; i < 100; ++i) level.enemies.push_back({"grunt", {20 + i * 0.1, 1}, 1, true});
    World world(stage_of(level), {.invulnerable = true});
    run(world, 900);
    for (const Enemy& enemy : world.enemies()) EXPECT_NEAR(enemy.body.position.x, 40.5, 17);
}

}  // namespace
}  // namespace ledgehound
