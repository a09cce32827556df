#include "view/overlay/overlay.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Window/Event.hpp>

#include "app/fake_events.hpp"
#include "core/random.hpp"
#include "support/levels.hpp"
#include "view/overlay/hunt_layer.hpp"
#include "view/overlay/mind_layer.hpp"
#include "view/overlay/route_query.hpp"

namespace ledgehound::overlay {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

sf::Event key(sf::Keyboard::Key code) {
    return fake::key(code, true);
}

sf::Event click(Vec2 pixel) {
    sf::Event event{sf::Event::MouseButtonPressed, {}};
    event.mouseButton = {sf::Mouse::Left, static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    return event;
}

sf::Event move_to(Vec2 pixel) {
    sf::Event event{sf::Event::MouseMoved, {}};
    event.mouseMove = {static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    return event;
}

/// An overlay on a picture of a whole level.
struct Viewer {
    explicit Viewer(const std::string& level, Overlay::View view = Overlay::View::Full)
        : world(shipped_stage(level)),
          camera(Camera::fitting(world.terrain().bounds(), {800, 600})),
          overlay(baked(world.stage()), true, view) {
        target.create(800, 600);
    }

    static const Stage& baked(const Stage& stage) {
        stage.bake_for_enemies();
        return stage;
    }

    bool send(const sf::Event& event) { return overlay.handle(event, world, camera); }
    void draw() { overlay.draw(target, world, camera, 1); }
    std::string picture() {
        target.clear();
        draw();
        target.display();
        const sf::Image image = target.getTexture().copyToImage();
        return {image.getPixelsPtr(), image.getPixelsPtr() + 800L * 600 * 4};
    }

    World world;
    Camera camera;
    Overlay overlay;
    sf::RenderTexture target;
};

TEST(Trails, ShowATimedPlanWithItsWaitAndLaterWhyThereIsNone) {
    World world(shipped_stage("mechanisms/sweeper.json"));
    run(world, 84);
    const Trail planned = trail_of(world.enemies().at(0), world);
    EXPECT_GT(planned.timed.back().x, 21);
    EXPECT_TRUE(std::ranges::any_of(
        planned.pauses, [](const Pause& pause) { return pause.at.y > 7.9 && pause.ticks > 60; }));

    Level no_hollow = world.level();
    no_hollow.tiles[6] = no_hollow.tiles[7] = no_hollow.tiles[8];
    World barred(stage_of(no_hollow));
    const auto trail = [](const World& now) { return trail_of(now.enemies().at(0), now); };
    EXPECT_TRUE(
        run_until(barred, 100, [&](const World& now) { return trail(now).searching.has_value(); }));
    ASSERT_TRUE(
        run_until(barred, 400, [&](const World& now) { return !trail(now).blockages.empty(); }));
    EXPECT_EQ(trail(barred).blockages[0].reason, "no timing clears the spikes");
}

TEST(Overlay, NeverChangesTheSimulation) {
    Viewer viewer("sample.json");
    World unwatched(shipped_stage("sample.json"));
    for (const auto& member : viewer.world.level().cast)
        viewer.world.stage().role(member.first).router();
    Random random(1);
    for (Tick tick = 0; tick < 600; ++tick) {
        const Buttons buttons =
            Buttons::toward(tick < 240 ? 1 : 0).set(Button::Jump, tick % 50 > 25);
        viewer.world.step(buttons);
        unwatched.step(buttons);
        ASSERT_EQ(viewer.world.enemies().size(), unwatched.enemies().size());
        for (std::size_t i = 0; i < unwatched.enemies().size(); ++i) {
            ASSERT_EQ(viewer.world.enemies()[i].body, unwatched.enemies()[i].body) << tick;
        }
        if (tick % 15 != 0) continue;
        const Vec2 anywhere{random.between(0, 600), random.between(200, 400)};
        viewer.send(tick % 60 == 0 ? click(anywhere) : move_to(anywhere));
        if (tick % 150 == 75) viewer.send(key(sf::Keyboard::F3));
        viewer.draw();
    }
}

TEST(Overlay, BakesWhatItShowsWithoutTouchingTheStage) {
    Viewer viewer("mechanisms/parabola.json");
    viewer.send(key(sf::Keyboard::F3));
    for (int frame = 0; frame < 5; ++frame) viewer.draw();
    EXPECT_FALSE(viewer.world.stage().role("hero").baked());
}

TEST(OverlayTimings, AGaugeShowsTheMeanAndPeakOfTheLastHalfSecond) {
    using namespace std::chrono_literals;
    Gauge gauge;
    const auto start = Gauge::Clock::now();
    gauge.add(start, start + 100ms);
    gauge.add(start + 200ms, start + 206ms);
    EXPECT_DOUBLE_EQ(gauge.mean(), 0.1);
    gauge.add(start + 700ms, start + 702ms);
    EXPECT_DOUBLE_EQ(gauge.mean(), 0.004);
    EXPECT_DOUBLE_EQ(gauge.peak(), 0.006);
}

TEST(Overlay, PausesStepsAndSlowsOnlyWhileShown) {
    Viewer viewer("mechanisms/parabola.json");
    viewer.send(key(sf::Keyboard::F7));
    viewer.send(key(sf::Keyboard::F6));
    EXPECT_EQ(viewer.overlay.speed(), 0.25);
    EXPECT_TRUE(viewer.overlay.paused());
    EXPECT_EQ(viewer.overlay.take_steps(0.1), 1);
    EXPECT_EQ(viewer.overlay.take_steps(0.1), 0);
    viewer.send(key(sf::Keyboard::F9));
    EXPECT_EQ(viewer.overlay.take_steps(0.4), -1);
    EXPECT_EQ(viewer.overlay.take_steps(0.99), -15) << "held, it repeats at a quarter speed";
    viewer.overlay.release_keys();
    EXPECT_EQ(viewer.overlay.take_steps(1), 0);

    EXPECT_TRUE(viewer.send(key(sf::Keyboard::F1)));
    EXPECT_FALSE(viewer.send(key(sf::Keyboard::F5)));
    EXPECT_FALSE(viewer.overlay.paused());
    EXPECT_EQ(viewer.overlay.speed(), 1);
}

TEST(Overlay, OpensOnTheSimpleViewWithTheFullOneAKeyAway) {
    Viewer simple("mechanisms/parabola.json", Overlay::View::Simple);
    EXPECT_EQ(Overlay(simple.world.stage(), false).view(), Overlay::View::Simple);
    const std::string full = Viewer("mechanisms/parabola.json").picture();
    const std::string first = simple.picture();
    EXPECT_TRUE(first != full);
    simple.send(key(sf::Keyboard::F4));
    EXPECT_TRUE(simple.picture() == full);
    simple.send(key(sf::Keyboard::F4));
    EXPECT_TRUE(simple.picture() == first);
}

TEST(Overlay, ClickingASwitchIsTheSameAsPressingItsKey) {
    Viewer viewer("mechanisms/parabola.json");
    const std::string before = viewer.picture();
    viewer.send(click({720, 106}));
    viewer.send({sf::Event::MouseLeft, {}});
    EXPECT_TRUE(viewer.picture() != before);
    viewer.send(key(sf::Keyboard::Num1));
    EXPECT_TRUE(viewer.picture() == before);
}

TEST(OverlayLabels, NeverOverlapNorLeaveTheWindow) {
    Labels labels({400, 300}, 1);
    Random random(2);
    std::vector<Box> placed;
    for (int i = 0; i < 500; ++i) {
        const Vec2 anchor{random.between(0, 400), random.between(0, 300)};
        const auto box = labels.place(anchor, {60, 18}, Rank::State);
        if (!box) continue;
        EXPECT_TRUE((Box{{}, {400, 300}}.contains(*box)));
        for (const Box& other : placed) EXPECT_FALSE(other.overlaps(*box));
        placed.push_back(*box);
    }
    EXPECT_GT(placed.size(), 20);
}

TEST(OverlayGraph, EveryKindHasItsOwnDashes) {
    std::set<Dashes> patterns{kClosedPen.dashes};
    for (std::size_t kind = 0; kind < kLinkKindNames.size(); ++kind) {
        EXPECT_TRUE(patterns.insert(pen_for(static_cast<LinkKind>(kind)).dashes).second);
    }
}

TEST(OverlayGraph, ALevelTenTimesTheSizeDrawsNoMore) {
    const auto vertices = [](int islands) {
        std::string ground;
        for (int i = 0; i < islands; ++i) ground += "####...";
        const World world(stage_of(Rows{"P", ground}));
        Sketch sketch(Camera::fitting({{0, -5}, {25, 5}}, {1280, 720}), 1);
        GraphLayer(world.stage().role("grunt").router()).draw(sketch, {world, {}}, 1);
        return sketch.paint.vertices().size();
    };
    EXPECT_GT(vertices(8), vertices(2));
    EXPECT_EQ(vertices(80), vertices(8));
}

TEST(OverlayGraph, FindsTheArcUnderThePointerUnlessItsKindIsOff) {
    const auto stage = stage_of(Rows{"P......", "##...##"});
    const Router& router = stage->role("grunt").router();
    const Link& link = router.graph().links().at(0);
    const GraphLayer graph(router);
    Choices choices;
    EXPECT_EQ(graph.link_at(link.arc[3], 0.1, choices), 0);
    EXPECT_EQ(graph.link_at({3.5, -9}, 0.1, choices), kNoLink);
    choices.hidden_kinds.set(static_cast<std::size_t>(link.kind));
    EXPECT_EQ(graph.link_at(link.arc[3], 0.1, choices), kNoLink);
}

TEST(OverlayRouteQuery, CyclesThroughTheWholeCastFromTheFirstEnemy) {
    const auto stage = shipped_stage("mechanisms/teleport.json");
    RouteQuery query(*stage);
    EXPECT_EQ(query.role().archetype.name, "wraith");
    std::set<std::string> names;
    for (std::size_t i = 0; i < stage->level().cast.size(); ++i, query.cycle(-1)) {
        names.insert(query.role().archetype.name);
    }
    EXPECT_EQ(names.size(), stage->level().cast.size());
    query.cycle(1);
    EXPECT_EQ(query.role().archetype.name, "hero");
}

TEST(OverlayRouteQuery, KeepsItsStartWhenTheArchetypeChanges) {
    const World world(stage_of(Rows{"P..g............", "#####.........##"}));
    RouteQuery query(world.stage());
    query.pick(world, world.enemies()[0].chest());
    query.update(world, Vec2{15, 0});
    EXPECT_EQ(query.enemy(world), world.enemies().data());
    EXPECT_THAT(query.answer()->summary, HasSubstr("too far"));

    query.choose(world.stage().role("hero"));
    query.update(world, Vec2{15, 0});
    EXPECT_EQ(query.enemy(world), nullptr);
    EXPECT_EQ(query.answer()->summary, "1 link");
}

TEST(OverlayMinds, ATrailRunsUnbrokenFromTheEnemyAndForetellsItsJumps) {
    World world(shipped_stage("mechanisms/fewest_links.json"));
    int foretold = 0;
    for (world.step({}); world.enemies()[0].body.position.x < 24.5; world.step({})) {
        ASSERT_LT(world.tick(), 600);
        const Enemy& enemy = world.enemies()[0];
        const Trail trail = trail_of(enemy, world);
        Vec2 at = enemy.body.position;
        for (const Leg& leg : trail.legs) {
            EXPECT_EQ(leg.line.front(), at);
            at = leg.line.back();
        }
        if (enemy.body.grounded()) continue;
        World next = world;
        next.step({});
        EXPECT_EQ(trail.legs.at(0).line.at(1), next.enemies()[0].body.position);
        ++foretold;
    }
    EXPECT_GT(foretold, 20);
}

TEST(OverlayMinds, OfACrowdItWatchesThePickedOneAndAFewInView) {
    const World world(stage_of(Rows{"P" + std::string(99, 'g'), std::string(100, '#')}));
    const Enemy* picked = &world.enemies().back();
    const NearbyEnemies nearby({{40.2, -5}, {70.2, 5}}, world, picked);
    ASSERT_EQ(nearby.watched.size(), NearbyEnemies::kMostWatched);
    EXPECT_EQ(nearby.watched.front(), picked);
    EXPECT_EQ(nearby.watched[1]->body.position.x, 39.5);
    EXPECT_EQ(nearby.watched.size() + nearby.others.size(), 1 + 32);
}

TEST(OverlayMinds, APatrolFeelsAheadAndAGraphChaseDoesNot) {
    World patrol(stage_of(Rows{"P#..........g.........", "######################"}));
    ASSERT_TRUE(
        run_until(patrol, 600, [](const World& w) { return w.enemies()[0].mind.is<Patrol>(); }));
    const auto pit = Field(&SensorRay::kind, SensorKind::Pit);
    EXPECT_THAT(rays_of(patrol.enemies()[0], patrol), Contains(pit));

    World chase(shipped_stage("mechanisms/hook.json"));
    run(chase, 5);
    EXPECT_THAT(rays_of(chase.enemies()[0], chase), Not(Contains(pit)));
}

TEST(OverlayRouteQuery, ARouteToARungIsOneUnbrokenClimb) {
    Rows rows(12, "...H...");
    rows.insert(rows.end(), {"P..H...", "#######"});
    const World world(stage_of(rows));
    world.stage().role("grunt").bake();
    RouteQuery query(world.stage());
    query.pick(world, {1, 12.5});
    query.update(world, Vec2{3.5, 3});
    Router& router = query.role().router();
    ASSERT_EQ(query.answer()->route.status, RouteStatus::Complete);
    EXPECT_TRUE(router.surfaces()[query.answer()->goal.surface].is_hold());

    const Trail trail = trace(query.answer()->route, query.start(), router, 0);
    const auto climbs = [](const Leg& leg) { return leg.link && is_climb(*leg.link); };
    ASSERT_EQ(std::ranges::count_if(trail.legs, climbs), 1);
    EXPECT_THAT(std::ranges::find_if(trail.legs, climbs)->line.back(), IsNear(Vec2{3.5, 3}, 0.6));

    query.pick(world, {3.5, 6});
    query.update(world, Vec2{1, 13});
    EXPECT_TRUE(router.surfaces()[query.start().surface].is_hold());
    EXPECT_EQ(query.answer()->route.status, RouteStatus::Complete);
}

TEST(OverlayGraph, IsTheClawedOneOnceClawsArePickedUp) {
    World world(
        stage_of({"", "", "P.....", "######"}, R"("pickups": [{"kind": "claws", "at": [3, 3]}])"));
    const World before = world;
    RouteQuery query(world.stage());
    query.choose(*world.player().role);
    run(world, 40, {Button::Right});
    query.follow_player(world);
    EXPECT_TRUE(query.role().gait.wall_jump);
    query.follow_player(before);
    EXPECT_FALSE(query.role().gait.wall_jump);
}

TEST(OverlayHunt, ShowsAGuardsPartInThePackAndWhereItIsSent) {
    const World world(
        stage_of({"", "P.....", "######"}, R"("enemies": [{"at": [5, 2], "relentless": true}])"));
    Enemy enemy = world.enemies()[0];
    EXPECT_THAT(aims_of(enemy), testing::IsEmpty());
    enemy.slot.role = PackRole::Flank;
    enemy.slot.meeting = {{3, 2}, {0, 3}};
    EXPECT_THAT(aims_of(enemy), testing::ElementsAre(std::pair(Aim::Flank, Vec2{3, 2})));
    EXPECT_EQ(part_of(enemy), "flank");
}

}  // namespace
}  // namespace ledgehound::overlay
