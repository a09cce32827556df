#include "level/data_files.hpp"
#include "nav/baker.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;

Router& router_of(const std::shared_ptr<const Stage>& stage, std::string_view archetype = "grunt") {
    return stage->role(archetype).router();
}

Route route_between(Router& router, Vec2 from, Vec2 to, const std::vector<int>& avoid = {}) {
    const SurfaceMap& map = router.surfaces();
    return router.route(map.spot_at(from, 0), {to, map.spot_at(to, 0)}, {.links = avoid});
}

std::vector<Span> spans_of(const Rows& rows, const std::string& archetype = "grunt") {
    const auto stage = stage_of(rows);
    std::vector<Span> spans;
    for (const Surface& surface : router_of(stage, archetype).surfaces().all()) {
        if (surface.points[0].y > 0) spans.push_back(surface.span());
    }
    return spans;
}

MATCHER_P2(Runs, low, high, "") {
    return std::abs(arg.low - low) < 0.01 && std::abs(arg.high - high) < 0.01;
}

TEST(Surfaces, RunOverSlopesAndOneWaysToHalfABodyPastALedge) {
    EXPECT_THAT(spans_of({"..........", "../#L.....", "######==.."}),
                ElementsAre(Runs(0.375, 8.375)));
}

TEST(Surfaces, EndAtAWallAtLowHeadroomAndShortOfSpikes) {
    EXPECT_THAT(spans_of({"....#....", "....#....", "#########"}),
                ElementsAre(Runs(0.375, 3.625), Runs(5.375, 8.625)));
    EXPECT_THAT(spans_of({"....#....", ".........", "#########"}),
                ElementsAre(Runs(0.375, 3.625), Runs(5.375, 8.625)));
    EXPECT_THAT(spans_of({".........", "....^....", "#########"}),
                ElementsAre(Runs(0.375, 3.575), Runs(5.425, 8.575 + 0.05)));
}

TEST(Surfaces, DependOnTheBody) {
    EXPECT_THAT(spans_of({"....#....", ".........", "#########"}, "hound"),
                ElementsAre(Runs(0.45, 8.55)));
}

class EachLinkKind : public testing::TestWithParam<std::string_view> {};

TEST_P(EachLinkKind, HasALevelThatOnlyItSolves) {
    const auto stage = shipped_stage("mechanisms/" + std::string(GetParam()) + ".json");
    const Spawn& enemy = stage->level().enemies[0];
    const Vec2 target = stage->level().player.at;
    EXPECT_TRUE(run_chase(stage, {enemy.archetype, enemy.at, target, 1200}).arrived);

    Router& router = router_of(stage, enemy.archetype);
    std::vector<int> of_this_kind;
    for (int id = 0; id < std::ssize(router.graph().links()); ++id) {
        const LinkKind kind = router.graph().links()[id].kind;
        if (kLinkKindNames[static_cast<int>(kind)] == GetParam()) of_this_kind.push_back(id);
    }
    EXPECT_EQ(route_between(router, enemy.at, target, of_this_kind).status, RouteStatus::Partial);
}

INSTANTIATE_TEST_SUITE_P(Links, EachLinkKind, testing::ValuesIn(kLinkKindNames),
                         [](const auto& kind) { return std::string(kind.param); });

TEST(Links, TheirStoredButtonsLandThePlayerAtTheEndOfTheirArc) {
    Level level = shipped_stage("mechanisms/fewest_links.json")->level();
    level.player.archetype = "grunt";
    const auto stage = stage_of(level);
    const Graph& graph = router_of(stage).graph();
    ASSERT_GT(graph.links().size(), 8);
    for (const Link& link : graph.links()) {
        World world(stage, {.enemies = false,
                            .start = graph.surfaces()[link.from].at(link.manoeuvre.start)});
        for (const Hold& hold : link.inputs) run(world, hold.ticks, hold.buttons);
        EXPECT_THAT(world.player().body.position, IsNear(link.landing(), 1e-6));
        EXPECT_TRUE(world.player().body.grounded());
    }
}

TEST(Links, ALedgeIsLinkedJustBelowTheJumpHeightAndNotJustAbove) {
    for (const auto& [height, status] :
         {std::pair{3.55, RouteStatus::Complete}, {3.75, RouteStatus::Partial}}) {
        const auto stage = stage_of(
            flat(12, 8), R"("terrain": [{"rect": [8, )" + std::to_string(8 - height) + ", 4, 4]}]");
        EXPECT_EQ(route_between(router_of(stage), {1, 8}, {10, 8 - height}).status, status);
    }
}

TEST(Links, CoyoteTimeCrossesAGapThatIsOtherwiseTooWide) {
    const auto stage =
        stage_of({"."}, R"("terrain": [{"rect": [0, 5, 4, 1]}, {"rect": [9.7, 5, 4, 1]}],
        "archetypes": {"prompt": {"movement": {"coyote_time": 0}}})");
    EXPECT_TRUE(run_chase(stage, {"grunt", {1, 5}, {12, 5}, 300}).arrived);
    EXPECT_EQ(route_between(router_of(stage, "prompt"), {1, 5}, {12, 5}).status,
              RouteStatus::Partial);
}

TEST(Links, AWideOneWayHasSeveralAndTheNearestIsFound) {
    Rows rows = flat(30, 6);
    rows[3] = std::string(30, '=');
    const auto stage = stage_of(rows);
    const Graph& graph = router_of(stage).graph();
    const int above = graph.surfaces().spot_at({9, 3}, 0).surface;
    for (const double x : {1.0, 14.0, 28.0}) {
        const int link = graph.nearest_link(graph.surfaces().spot_at({x, 6}, 0), above);
        EXPECT_NEAR(graph.links()[link].takeoff().x, x, 2);
    }
}

TEST(Routes, TakeAToBToERatherThanAToCToDToE) {
    const auto stage = shipped_stage("mechanisms/fewest_links.json");
    Router& router = router_of(stage);
    const auto surface = [&](Vec2 point) { return router.surfaces().spot_at(point, 0).surface; };
    const auto stops = [&](const std::vector<int>& avoid) {
        std::vector<int> surfaces;
        for (const int id : route_between(router, {2, 6}, {28, 6}, avoid).links) {
            surfaces.push_back(router.graph().links()[id].to);
        }
        return surfaces;
    };
    const int b = surface({15, 5});
    const int c = surface({10, 9});
    const int d = surface({20, 9});
    const int e = surface({28, 6});
    EXPECT_THAT(stops({}), ElementsAre(b, e));
    std::vector<int> into_b;
    for (const Entrance& entrance : router.graph().entering(b)) into_b.push_back(entrance.link);
    EXPECT_THAT(stops(into_b), ElementsAre(c, d, e));
}

TEST(Routes, GoRoundACutInAFloorOrStopShortOfIt) {
    const auto stage = stage_of({"..............................", "..........==========..........",
                                 "..............................", "P.............................",
                                 std::string(30, '#')});
    Router& router = router_of(stage);
    const SurfaceMap& map = router.surfaces();
    const Spot from = map.spot_at({2, 4}, 0);
    const Goal goal{{28, 4}, map.spot_at({28, 4}, 0)};
    EXPECT_THAT(router.route(from, goal).links, testing::IsEmpty());

    const Route over = router.route(from, goal, {.cuts = {{from.surface, 15}}});
    ASSERT_EQ(over.status, RouteStatus::Complete);
    ASSERT_EQ(over.links.size(), 2);
    EXPECT_LT(router.graph().links()[over.links[0]].manoeuvre.start, 15);
    EXPECT_GT(router.graph().links()[over.links[1]].landing_x, 15);

    const Route barred = router.route(from, goal, {.cuts = {{from.surface, 4}}});
    EXPECT_EQ(barred.status, RouteStatus::Partial);
    EXPECT_NEAR(barred.end.x, 3.8, 0.2);
}

// From the island only a teleport leads to the ledge. From there, so does a long way on foot.
TEST(Routes, HaveTheFewestTeleportsAndSoStayTheSameAfterOne) {
    Level level =
        parse_level(R"({"bounds": [0, -10, 70, 44], "player": {"at": [47, 10]}, "terrain": [
        {"rect": [0, 0, 4, 1]}, {"rect": [30, 10, 3, 1]}, {"rect": [28, 31, 42, 1]}, {"rect": [45, 10, 6, 1]}]})");
    for (double y = 13; y < 31; y += 3)
        level.terrain.push_back({Material::OneWay, corners({{52, y}, {56, y + 0.3}})});
    const auto stage = stage_of(level);
    Router& router = router_of(stage, "wraith");
    const std::vector<Link>& links = router.graph().links();
    const Route whole = route_between(router, {2, 0}, {47, 10});
    ASSERT_EQ(whole.status, RouteStatus::Complete);
    const Link& first = links[whole.links.front()];
    EXPECT_EQ(first.kind, LinkKind::Teleport);
    const std::vector<int> rest(whole.links.begin() + 1, whole.links.end());
    EXPECT_EQ(route_between(router, first.landing(), {47, 10}).links, rest);

    // The pack plans by `ticks`, and so sends none to teleport round the player.
    const Goal goal{{47, 10}, router.spot_at({47, 10}, 0)};
    EXPECT_EQ(router.ticks(router.spot_at({2, 0}, 0), goal), HUGE_VAL);
    EXPECT_LT(router.ticks({first.to, first.landing_x}, goal), HUGE_VAL);
}

TEST(Shelters, AreWhereNothingThatMovesCanTouchABody) {
    const auto stage = stage_of({"P...................", std::string(20, '#')}, R"("terrain": [
        {"rect": [8, -6, 2, 3], "move": {"by": [[0, 4]]}}, {"rect": [14, -6, 2, 3], "move": {"by": [[0, 2]]}}])");
    const SurfaceMap& map = router_of(stage).surfaces();
    const int floor = map.spot_at({1, 1}, 0).surface;
    for (const double x : {1.0, 7.4, 10.6, 15.0}) EXPECT_TRUE(map.shelter_at({floor, x})) << x;
    for (const double x : {7.7, 9.0, 10.3}) EXPECT_FALSE(map.shelter_at({floor, x})) << x;
}

TEST(JumpTables, ReachAsHighAsTheAirJumpsAreScaled) {
    Movement movement = shipped_cast().at("grunt").movement;
    movement.air_jumps = 1;
    for (const double scale : {0.25, 1.0, 2.0}) {
        movement.air_jump_scale = scale;
        EXPECT_NEAR(JumpTable(Gait(movement)).rise(), movement.jump_height * (1 + scale), 0.05);
    }
}

TEST(Routes, AmongEquallyShortOnesTheQuickestWins) {
    const auto stage =
        stage_of({"..............................", "....======================....",
                  "..............................", "..............................",
                  "..###....................###..", "..............................",
                  "..............................", "##############################"});
    Router& router = router_of(stage);
    // The nearer step is not always the quicker: what counts is the whole way.
    for (const auto& [from, to, step] :
         {std::array{8.0, 8.0, 3.5}, {22.0, 22.0, 26.5}, {13.0, 25.0, 26.5}}) {
        const Route route = route_between(router, {from, 7}, {to, 1});
        ASSERT_EQ(route.links.size(), 2);
        EXPECT_NEAR(router.graph().links()[route.links[0]].landing().x, step, 2);
    }
}

TEST(Routes, FollowADoorAtOnceWithoutBakingAgain) {
    const auto stage = shipped_stage("mechanisms/door.json");
    Router& router = router_of(stage);
    Switches switches(stage->terrain());
    const auto highest = [&](Tick tick) {
        router.observe(switches, tick);
        const Route route = route_between(router, {2, 10}, {25, 10});
        EXPECT_EQ(route.status, RouteStatus::Complete);
        double y = 10;
        for (const int id : route.links) y = std::min(y, router.graph().links()[id].landing().y);
        return y;
    };
    EXPECT_NEAR(highest(0), 10, 0.01);
    switches.toggle_doors("gate", 5);
    EXPECT_NEAR(highest(5), 4, 0.01);
    switches.toggle_doors("gate", 9);
    EXPECT_NEAR(highest(9), 10, 0.01);
}

TEST(Routes, AvoidGroundThatIsOffForLongAndUseItWhileItIsOn) {
    const auto stage =
        stage_of({"....................", "....................", "#####..........#####",
                  "#####..........#####", "....................", "......##....##......"},
                 R"("terrain": [{"rect": [8, 2, 4, 0.5], "blink": {"on": 5, "off": 60}}])");
    Router& router = router_of(stage);
    const Switches switches(stage->terrain());
    for (const auto& [tick, links] : {std::pair{0, 2}, {400, 3}}) {
        router.observe(switches, tick);
        EXPECT_EQ(route_between(router, {1, 2}, {19, 2}).links.size(), links) << tick;
    }
}

}  // namespace
}  // namespace ledgehound
