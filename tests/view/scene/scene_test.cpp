#include <SFML/Graphics/RenderTexture.hpp>

#include <cstring>

#include "support/heap.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"
#include "view/scene/cast/character_lod.hpp"
#include "view/scene/effects.hpp"
#include "view/scene/framing.hpp"
#include "view/scene/ground/ground.hpp"
#include "view/scene/picture.hpp"

namespace ledgehound {
namespace {

/// Grunts in a row from x = 4 to 14, after any others.
Level heap_of(int count, const std::string& others = "") {
    Level level = level_of({"P...................", "####################"}, others);
    for (int i = 0; i < count; ++i) level.enemies.push_back({"grunt", {4 + 10.0 * i / count, 1}});
    return level;
}

class SceneTest : public testing::Test {
protected:
    static constexpr Vec2 kWindow{480, 270};

    SceneTest() { canvas.create(kWindow.x, kWindow.y); }

    sf::Image shot(Scene& scene, const World& world, const Box& region) {
        scene.draw(canvas, world, Camera::fitting(region, kWindow));
        canvas.display();
        return canvas.getTexture().copyToImage();
    }
    sf::Image shot(const World& world, const Box& region) {
        Scene scene(world);
        return shot(scene, world, region);
    }

    static int differences(const sf::Image& a, const sf::Image& b) {
        int count = 0;
        for (int i = 0; i < kWindow.x * kWindow.y * 4; i += 4) {
            count += std::memcmp(a.getPixelsPtr() + i, b.getPixelsPtr() + i, 3) != 0 ? 1 : 0;
        }
        return count;
    }

    sf::RenderTexture canvas;
};

TEST_F(SceneTest, DimsTheSkyAndTheGroundAndBrightensThemAgain) {
    const World world(stage_of(Rows{"........", "........", "P.......", "########", "########"}));
    const Box region{{0, 0}, {8, 5}};
    Scene scene(world);
    const sf::Image bright = shot(scene, world, region);
    scene.options().dimming = 0.5;
    const sf::Image dimmed = shot(scene, world, region);
    for (const unsigned y : {40U, 168U}) {
        EXPECT_LT(dimmed.getPixel(300, y).g, 0.8 * bright.getPixel(300, y).g) << y;
    }
    scene.options().dimming = 0;
    EXPECT_EQ(differences(bright, shot(scene, world, region)), 0);
}

TEST_F(SceneTest, ShowsEachThingThatALevelCanHold) {
    const Rows rows{"............", "............", "............", "P...........", "############"};
    const Box region{{2, 0}, {10, 5}};
    const sf::Image bare = shot(World(stage_of(rows)), region);
    EXPECT_EQ(differences(bare, shot(World(stage_of(rows)), region)), 0);
    for (const char* thing : {
             R"("exit": {"at": [6, 4]})",
             R"("checkpoints": [{"at": [6, 4]}])",
             R"("pickups": [{"at": [6, 4]}])",
             R"("hints": [{"at": [6, 2], "text": "{jump}"}])",
             R"("arena": {"gates": [[6, 4]], "roster": ["grunt"]})",
             R"("terrain": [{"kind": "spikes", "rect": [5, 3.5, 2, 0.5]}])",
             R"("terrain": [{"kind": "one_way", "rect": [5, 2, 2, 0.25]}])",
             R"("terrain": [{"rect": [5, 2, 2, 1], "spin": 30}])",
             R"("terrain": [{"rect": [5, 2, 2, 1], "door": {"name": "a", "open": true}}])",
             R"("terrain": [{"kind": "ladder", "rect": [5, 1, 1, 3]}])",
             R"("terrain": [{"rect": [5, 4, 1, 0.5], "spring": 4}])",
             R"("terrain": [{"rect": [4, 4, 3, 0.5], "conveyor": 4}])",
             R"("pickups": [{"at": [6, 4], "kind": "claws"}])",
             R"("props": [{"at": [6, 4]}])",
             R"("props": [{"at": [6, 0], "kind": "chain", "length": 3}])",
             R"("props": [{"at": [6, 0], "kind": "lantern"}])",
             R"("theme": "belfry")",
         }) {
        EXPECT_GT(differences(bare, shot(World(stage_of(rows, thing)), region)), 300) << thing;
    }
}

TEST_F(SceneTest, ABeltRunsAndASpringBouncesOnlyAfterAThrow) {
    const Rows rows{"P...........", "............", "............", "############", "############"};
    const auto changes = [&](const std::string& piece, Tick wait) {
        World world(stage_of(rows, R"("terrain": [{)" + piece + "}]"));
        Scene scene(world);
        const auto after = [&](Tick ticks) {
            for (Tick tick = 0; tick < ticks; ++tick) {
                world.step({});
                scene.after_tick(world);
            }
            // Inside the floor, where nothing else moves.
            return shot(scene, world, {{0, 3.1}, {1.6, 4}});
        };
        const sf::Image before = after(wait);
        return differences(before, after(3));
    };
    const std::string spring = R"("rect": [0, 3, 1, 0.5], "spring": 30)";
    EXPECT_GT(changes(R"("rect": [0, 3, 4, 0.5], "conveyor": 2)", 1), 300);
    EXPECT_EQ(changes(spring, 1), 0);
    EXPECT_GT(changes(spring, 30), 300);
}

TEST_F(SceneTest, ShowsAKillUntilItIsReset) {
    World world(stage_of({"..........", "..........", "..Pg......", "##########"}));
    const Box region = world.terrain().bounds();
    Scene scene(world);
    shot(scene, world, region);
    for (int tick = 0; tick < 600 && world.enemies()[0].alive(); ++tick) {
        world.step(Buttons::toward(sign(world.enemies()[0].body.position.x -
                                        world.player().body.position.x - 1))
                       .set(Button::Attack, tick % 2 == 0));
        scene.after_tick(world);
    }
    ASSERT_FALSE(world.enemies()[0].alive());
    EXPECT_GT(differences(shot(scene, world, region), shot(world, region)), 1000);
    scene.reset(world);
    EXPECT_EQ(differences(shot(scene, world, region), shot(world, region)), 0);
}

TEST_F(SceneTest, KeepsThePlayerInViewThroughRandomPlayOnRandomLevels) {
    for (int seed = 0; seed < sample_size("LEDGEHOUND_SCENES", 4); ++seed) {
        Random random(seed);
        Level level = random_level(random, true);
        level.theme = theme_names()[seed % theme_names().size()];
        World world(stage_of(std::move(level)));
        Scene scene(world);
        Buttons buttons;
        for (int tick = 0; tick < 400 && world.outcome() == Outcome::Playing; ++tick) {
            buttons.set(static_cast<Button>(random.below(9)), random.chance(0.4));
            world.step(buttons);
            scene.after_tick(world);
            if (tick % 10 != 0) continue;
            scene.draw(canvas, world, 1, 10 * kTickSeconds);
            const Vec2 feet = world.player().body.position;
            ASSERT_TRUE(scene.camera().visible().contains(feet) ||
                        feet.y > world.level().bounds.max.y)
                << "seed " << seed << ", tick " << tick;
        }
    }
}

TEST_F(SceneTest, KeepsOnlyTheChunksNearTheViewOfAHugeLevel) {
    const Terrain terrain(parse_level(
        R"({"terrain": [{"rect": [-50000, 0, 50000, 50000]}], "player": {"at": [-5, 0]}})"));
    const auto bytes_held_after = [&](int steps) {
        std::optional<Ground> ground(std::in_place, terrain, theme_named(""));
        Camera camera;
        camera.window = kWindow;
        for (int step = 1; step <= steps; ++step) {
            camera.centre.x = -20.0 * step;
            ground->draw_solids(canvas, camera);
        }
        const std::size_t held = heap_in_use();
        ground.reset();
        return held - heap_in_use();
    };
    EXPECT_LE(bytes_held_after(100), 2 * bytes_held_after(5));
}

TEST_F(SceneTest, ASpriteInACrowdFillsMuchTheSameOutlineAsAnAnimatedFigure) {
    const Box region{{0, -6}, {20, 3}};
    const auto pixels_of_brute = [&](int crowd) {
        Level level = heap_of(crowd);
        const sf::Image without = shot(World(stage_of(level)), region);
        level.enemies.push_back({"brute", {18, 1}});
        return differences(shot(World(stage_of(level)), region), without);
    };
    const int animated = pixels_of_brute(0);
    EXPECT_GT(animated, 500);
    EXPECT_NEAR(pixels_of_brute(100), animated, 0.2 * animated);
}

TEST(Horde, IsThinnedToABudgetButLeavesNoPlaceEmptyAndKeepsItsBoss) {
    const World world(stage_of(
        heap_of(5000, R"("enemies": [{"archetype": "grunt", "at": [19, 1], "boss": true}])")));
    Painter painter;
    CharacterLod lod;
    lod.update({world, theme_named(""), painter, {{0, -10}, {20, 3}}});
    EXPECT_EQ(lod.animated.size(), CharacterLod::kAnimatedInACrowd);
    EXPECT_TRUE(lod.animated.front()->boss);
    EXPECT_EQ(lod.sprites.size(), CharacterLod::kSpriteBudget);
    for (int x = 4; x < 14; ++x) {
        const auto column = [](const Enemy* enemy) { return std::floor(enemy->body.position.x); };
        EXPECT_GT(std::ranges::count(lod.sprites, x, column), 0) << x;
    }
}

TEST(Horde, IsSeenFromFartherOffButAGarrisonIsNot) {
    Level level = heap_of(1000);
    EXPECT_EQ(camera_distance(level), 1);
    for (Spawn& enemy : level.enemies) enemy.relentless = true;
    EXPECT_GT(camera_distance(level), 1.5);
}

TEST(Horde, KicksUpOnlySoMuchDust) {
    Level level = heap_of(300);
    for (Spawn& enemy : level.enemies) enemy.at.y = -3;
    World world(stage_of(std::move(level)));
    Effects effects(world.terrain());
    Painter puff;
    puff.circle({}, 0.1, sf::Color::White);
    std::size_t most = 0;
    while (world.tick() < 40) {
        world.step({});
        effects.after_tick(world, {{0, -10}, {20, 3}});
        Painter painter;
        effects.paint_particles({world, theme_named(""), painter, {{0, -10}, {20, 3}}});
        most = std::max(most, painter.vertices().size() / puff.vertices().size());
    }
    EXPECT_GT(most, 0);
    EXPECT_LT(most, 100);
}

TEST(PatchCutter, ContinuesGroundPastTheSidesAndBottomButNotPitsOrTheTop) {
    const Terrain terrain(level_of({"....#...", ".P......", "###..###"}));
    const Patch patch = PatchCutter(terrain).patch({{-20, -20}, {30, 30}});
    for (const Vec2 point : {Vec2{-9, 2.5}, {-9, 20}, {1, 20}, {20, 2.5}, {20, 20}}) {
        EXPECT_TRUE(patch.solid_at(point)) << point.x << ", " << point.y;
    }
    for (const Vec2 point : {Vec2{-9, 1.5}, {4, 20}, {4.5, -1}}) {
        EXPECT_FALSE(patch.solid_at(point)) << point.x << ", " << point.y;
    }
}

TEST(Picture, HoldsTheWholeLevelUnderTheOverlayAtACappedSize) {
    for (const auto& [tiles, pixels] : {std::pair{40, 1280}, std::pair{4000, 8192}}) {
        const World world(stage_of(Rows{"P", std::string(tiles, '#')}));
        const sf::Image image =
            draw_picture(world, [&](sf::RenderTarget& target, const Camera& camera) {
                EXPECT_TRUE(camera.visible().grown(0.5).contains(world.terrain().bounds()));
                target.clear(sf::Color::Green);
            });
        EXPECT_EQ(image.getSize().x, pixels);
        EXPECT_EQ(image.getPixel(0, 0), sf::Color::Green);
    }
}

}  // namespace
}  // namespace ledgehound
