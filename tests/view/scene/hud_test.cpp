// The HUD, and what must keep clear of it or in view.
#include "view/scene/hud.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

#include "support/levels.hpp"
#include "view/scene/edge_marks.hpp"
#include "view/scene/framing.hpp"
#include "view/scene/hints.hpp"
#include "view/scene/horde_zoom.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/recap.hpp"

namespace ledgehound {
namespace {

constexpr Vec2 kHudWindow{1280, 720};

sf::Image image_of(const std::function<void(sf::RenderTarget&)>& draw) {
    sf::RenderTexture target;
    target.create(kHudWindow.x, kHudWindow.y);
    target.clear(sf::Color::White);
    draw(target);
    target.display();
    return target.getTexture().copyToImage();
}

int pixels_in(const sf::Image& image, const Box& box, const std::function<bool(Colour)>& counts) {
    int count = 0;
    for (auto y = static_cast<unsigned>(box.min.y); y < box.max.y; ++y) {
        for (auto x = static_cast<unsigned>(box.min.x); x < box.max.x; ++x)
            count += counts(image.getPixel(x, y)) ? 1 : 0;
    }
    return count;
}

/// How many pixels of `box` the HUD covers.
int hud_ink(const World& world, const Box& box) {
    Painter painter;
    const Moment moment{world, theme_named(""), painter,
                        Box::around(world.player().chest(), {13, 7})};
    const sf::Image image = image_of([&](sf::RenderTarget& target) {
        draw_hud(target, moment, Machinery(world.terrain()), {});
    });
    return pixels_in(image, box, [](Colour colour) { return colour != Colour::White; });
}

TEST(Hud, ShowsOnlyTheMovesThatThePlayerHas) {
    const Box corner{{0, 600}, {300, 720}};
    Level level = level_of({"P", "####"});
    EXPECT_GT(hud_ink(World(stage_of(level)), corner), 0);
    Archetype& hero = level.cast.at("hero");
    hero.movement.dash_speed = hero.ranged.reach = hero.pull.reach = 0;
    EXPECT_EQ(hud_ink(World(stage_of(level)), corner), 0);
}

TEST(Hud, ShowsAKeyThenTheAlarmAndTheWayOutAndLeavesRoomForHints) {
    World world(stage_of({"", "P", std::string(80, '#')}, R"(
        "terrain": [{"rect": [60, 0, 1, 2], "door": {"name": "a"}}], "alarm": {},
        "pickups": [{"kind": "key", "at": [3, 2], "doors": ["a"]}, {"kind": "relic", "at": [7, 2]}],
        "exit": {"at": [78, 2], "needs": "relic"})"));
    const Box loot{{0, 64}, {300, 106}};
    const Box banner{{500, 0}, {780, 106}};
    const Box right{{1100, 200}, {1280, 500}};
    const int before = hud_ink(world, loot);
    ASSERT_TRUE(happens<events::PickedUp>(world, 60, {Button::Right}));
    EXPECT_GT(hud_ink(world, loot), before);
    EXPECT_EQ(hud_ink(world, banner), 0);
    EXPECT_EQ(hud_ink(world, clear_of_hud(kHudWindow)), 0);
    ASSERT_TRUE(happens<events::AlarmRaised>(world, 60, {Button::Right}));
    EXPECT_GT(hud_ink(world, banner), 0);
    EXPECT_GT(hud_ink(world, right), 0);
}

TEST(Hints, AreWhollyInTheWindowAndClearOfTheHudOrElseGone) {
    const Box room = clear_of_hud(kHudWindow).grown(1e-6);
    for (int x = -200; x < 1500; x += 37) {
        for (int y = -200; y < 900; y += 23) {
            const Box wanted = Box::around({1.0 * x, 1.0 * y}, {220, 40});
            const HintPlace place = place_hint(wanted, kHudWindow, 48);
            ASSERT_TRUE(room.contains(place.box)) << x << ", " << y;
            ASSERT_TRUE(!room.contains(wanted) || (place.box == wanted && place.opacity == 1));
            ASSERT_TRUE(y > -100 || place.opacity == 0);
        }
    }
}

TEST(Hud, AnArenaMarksEvenItsFarthestEnemy) {
    World world(stage_of({"", "P", std::string(99, '#')},
                         R"("arena": {"gates": [[95, 2]], "roster": ["turret"], "rest": 0})"));
    ASSERT_TRUE(happens<events::WaveBegan>(world, 10));
    EXPECT_EQ(edge_marks(world, {{0, -8}, {20, 6}}, 1).size(), 1);
}

TEST(HordeZoom, TakesInAHordeThatHasFallenBehindAndNoSmallerCrowd) {
    for (const int count : {50, 500}) {
        Level level = level_of({"P", std::string(60, '#')});
        level.enemies.assign(count, {"grunt", {35, 1}, 1, true});
        const World world(stage_of(level));
        Camera camera;
        camera.tiles *= camera_distance(level);
        HordeZoom zoom(level);
        for (int tick = 0; tick < 120; ++tick) zoom.after_tick(world, camera);
        camera.widening = zoom.widening(1);
        EXPECT_EQ(camera.visible().contains(Vec2{35, 1}), count == 500);
    }
}

TEST(Ghosts, AreDrawnWhereThePathIsAndFadeAfterItsEnd) {
    World world(stage_of({"", "", "P", "##########"}));
    const auto path = std::make_shared<const RunPath>(RunPath{{{{6, 3}}, {{6, 3}}}});
    const Camera camera = Camera::fitting({{0, 0}, {10, 4}}, kHudWindow);
    const auto at_chest = [&](std::shared_ptr<const RunPath> ghost) {
        const Vec2 pixel = camera.to_pixel({6, 2.2});
        return image_of([&](sf::RenderTarget& target) {
                   Scene(world, {.ghost = ghost}).draw(target, world, camera);
               })
            .getPixel(static_cast<unsigned>(pixel.x), static_cast<unsigned>(pixel.y));
    };
    EXPECT_NE(at_chest(path), at_chest(nullptr));
    run(world, 60);
    EXPECT_EQ(at_chest(path), at_chest(nullptr));
}

TEST(Recap, DrawsMoreOfThePathAsItPlaysFast) {
    const auto stage = stage_of({"", "", "P", std::string(100, '#')});
    World world(stage);
    Trace trace;
    for (Tick tick = 0; tick <= 600; ++tick, world.step({Button::Right})) trace.note(world);
    Recap recap(stage, trace, {});
    const Box area{{40, 40}, {1240, 480}};
    const auto drawn = [&](double seconds) {
        const sf::Image image = image_of([&](sf::RenderTarget& target) {
            Canvas canvas(target);
            recap.draw(canvas, area, seconds);
        });
        return pixels_in(image, area, [](Colour colour) { return colour == ink::kSpirit; });
    };
    EXPECT_GT(drawn(1), drawn(0) + 200);
    EXPECT_GT(drawn(2), drawn(1) + 200);
    EXPECT_EQ(recap.tick_at(3), 600);
}

TEST(Hints, TurnButtonsIntoKeysAndLeaveOtherBracesAlone) {
    const SceneOptions options{.key_name = [](std::string_view button) {
        return std::string(button == "jump" ? "Пробел" : "");
    }};
    EXPECT_THAT(
        hint_words("Hold {jump}, {dash}\n{} {%s", options),
        testing::ElementsAre(HintWord{"Hold"}, HintWord{"Пробел", true, true}, HintWord{","},
                             HintWord{"dash", true, true}, HintWord{"{}", false, true, true},
                             HintWord{"{%s", false, true}));
}

}  // namespace
}  // namespace ledgehound
