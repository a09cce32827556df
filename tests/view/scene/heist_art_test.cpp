// What shows of scenery, plates, the alarm and a boss.
#include <set>

#include "level/data_files.hpp"
#include "support/levels.hpp"
#include "view/audio/world_cues.hpp"
#include "view/scene/alarm_pulse.hpp"
#include "view/scene/bosses.hpp"
#include "view/scene/heist_things.hpp"
#include "view/scene/scenery.hpp"

namespace ledgehound {
namespace {

const Box kHallView{{0, -8}, {26, 7}};

/// The player stands at [10.5, 4].
World heist_hall(const std::string& more) {
    return World(stage_of({"", "", "", "..........P", std::string(80, '#')}, more),
                 {.invulnerable = true});
}

/// What `paint` gathers of `kHallView`, at 32 pixels to a tile.
template <typename Paint>
std::vector<sf::Vertex> gathered(const World& world, const Paint& paint) {
    Painter painter(Frame{}.scaled(32));
    paint(Moment{world, theme_named(""), painter, kHallView});
    return {painter.vertices().begin(), painter.vertices().end()};
}

Box tiles_covered(const std::vector<sf::Vertex>& vertices) {
    Polygon points;
    for (const sf::Vertex& vertex : vertices)
        points.push_back(Vec2{vertex.position.x, vertex.position.y} / 32);
    return bounds_of(points);
}

std::vector<sf::Vertex> scenery_painted(const std::string& keys, bool front = false) {
    return gathered(heist_hall(R"("scenery": [{)" + keys + "}]"),
                    [&](const Moment& moment) { paint_scenery(moment, front); });
}

TEST(SceneryArt, EveryThemeHasEachAtItsSizeStandingOrHanging) {
    const std::set<std::string> hanging{"banner", "tapestry", "chandelier", "cobweb", "great_bell"};
    const auto expect = [&](const Theme& theme, const std::string& name, Span size) {
        const SceneryArt* art = find_scenery(theme, name);
        ASSERT_NE(art, nullptr) << name;
        const double longest = std::max(art->bounds.size().x, art->bounds.size().y);
        EXPECT_EQ(size.clamp(longest), longest) << name;
        EXPECT_EQ(art->bounds.centre().y > 0, hanging.contains(name)) << name;
    };
    for (const std::string& theme : theme_names()) {
        for (const char* name :
             {"banner", "torch", "window", "statue", "pillar", "bookshelf", "barrel", "crate",
              "armour", "tapestry", "chandelier", "cobweb", "bones", "gold_pile", "tree"})
            expect(theme_named(theme), name, {1, 4.5});
        for (const char* name : {"gate_tower", "hound_statue", "rose_window", "great_tree",
                                 "waterwheel", "bone_throne", "organ", "great_clock", "great_bell",
                                 "orrery", "vault_door", "throne", "dragon_skull", "moon_bridge"})
            expect(theme_named(theme), name, {10, 15});
    }
}

TEST(SceneryArt, NeverMovesOutOfTheRangeThatItIsCulledBy) {
    for (const auto& [name, art] : theme_named("").scenery) {
        for (int step = 0; step < 20; ++step) {
            Painter painter(Frame{}.scaled(32));
            paint(painter, art, Colour::Black, step * 1.37);
            const Box box = tiles_covered({painter.vertices().begin(), painter.vertices().end()});
            ASSERT_TRUE(art.range.grown(0.1).contains(box)) << name;
        }
    }
}

TEST(SceneryArt, IsScaledFlippedLayeredAndCulled) {
    const std::string armour = R"("name": "armour", "at": [20, 4])";
    const Box plain = tiles_covered(scenery_painted(armour));
    const Box changed = tiles_covered(scenery_painted(armour + R"(, "scale": 2, "flip": true)"));
    EXPECT_NEAR(20 - changed.min.x, 2 * (plain.max.x - 20), 0.1);
    EXPECT_NEAR(changed.size().y, 2 * plain.size().y, 0.1);
    EXPECT_TRUE(scenery_painted(armour, true).empty());
    EXPECT_FALSE(scenery_painted(armour + R"(, "front": true)", true).empty());
    EXPECT_TRUE(scenery_painted(R"("name": "organ", "at": [40, 4])").empty());
    EXPECT_FALSE(scenery_painted(R"("name": "organ", "at": [40, 4], "scale": 3)").empty());
    EXPECT_TRUE(scenery_painted(R"("name": "unicorn", "at": [20, 4])").empty());
}

TEST(SceneryArt, IsRepeatedRightwardAndUpwardButOnlyWithinView) {
    const std::string wall = R"("name": "wall", "at": [4, 4])";
    const Box one = tiles_covered(scenery_painted(wall + R"(, "rows": 2)"));
    const Box many = tiles_covered(scenery_painted(wall + R"(, "columns": 3, "rows": 4)"));
    EXPECT_NEAR(distance(many.size(), {3 * one.size().x, 2 * one.size().y}), 0, 0.01);
    EXPECT_NEAR(distance({many.min.x, many.max.y}, {one.min.x, 4}), 0, 0.01);
    const Box vast = tiles_covered(
        scenery_painted(R"("name": "wall", "at": [-500, 500], "columns": 1000, "rows": 1000)"));
    EXPECT_TRUE(vast.contains(kHallView));
    EXPECT_TRUE(kHallView.grown(5).contains(vast));
}

TEST(HeistArt, ReservesWhoseDoorwaysWouldOverlapShareOne) {
    const auto vertices = [](const std::string& x) {
        return gathered(heist_hall(R"("alarm": {}, "enemies": [{"at": [15, 4], "reserve": 3},
                                      {"at": [)" +
                                   x + R"(, 4], "reserve": 3}])"),
                        paint_reserve_doorways)
            .size();
    };
    EXPECT_EQ(2 * vertices("16"), vertices("16.6"));
}

TEST(HeistArt, APlatesTimerIsFullUnderfootAndRunsOutAsItComesUp) {
    World world = heist_hall(R"("plates": [{"at": [10.5, 4], "doors": ["gate"], "hold": 2}],
        "terrain": [{"rect": [2, 1, 1, 3], "door": {"name": "gate"}}])");
    double last = 0;
    const auto step = [&](Buttons buttons) {
        last = world.plate_left(0);
        world.step(buttons);
    };
    for (int tick = 0; tick < 200; ++tick) step({});
    EXPECT_EQ(world.plate_left(0), 1);
    for (int tick = 0; tick < 70; ++tick) step({Button::Right});
    EXPECT_NEAR(world.plate_left(0), 0.5, 0.1);
    for (int tick = 0; tick < 200 && world.plate_down(0); ++tick) step({});
    EXPECT_LT(last, 0.03);
    EXPECT_EQ(world.plate_left(0), 0);
}

TEST(HeistArt, TheRelicIsCarriedAndTheAlarmLeavesTheMiddleOfTheViewClear) {
    World world = heist_hall(R"("alarm": {}, "pickups": [{"kind": "relic", "at": [13, 4]}])");
    const Machinery machinery(world.terrain());
    const auto carried = [&](const Moment& moment) { paint_carried(moment, machinery); };
    const auto pulse = [](const Moment& moment) { AlarmPulse().paint(moment); };
    EXPECT_TRUE(gathered(world, carried).empty());
    EXPECT_TRUE(gathered(world, pulse).empty());
    ASSERT_TRUE(run_until(world, 100, audio::alarmed, {Button::Right}));
    EXPECT_TRUE(tiles_covered(gathered(world, carried)).contains(world.player().chest()));
    const std::vector<sf::Vertex> red = gathered(world, pulse);
    ASSERT_FALSE(red.empty());
    for (const sf::Vertex& vertex : red) {
        EXPECT_FALSE(kHallView.grown(-3).contains(tiles_covered({vertex})));
        EXPECT_LT(vertex.color.a, 128);
    }
}

TEST(HeistArt, OnlyABossMakesAnEntranceAndHisBarMarksHisPhases) {
    const audio::Library library(data_folder() / "assets");
    for (const bool boss : {false, true}) {
        World world = heist_hall(
            R"("enemies": [{"archetype": "warden", "at": [20, 4], "reserve": 7, "boss": )" +
            std::string(boss ? "true" : "false") + "}]");
        ASSERT_TRUE(run_until(world, 100, [](const World& now) { return !now.enemies().empty(); },
                              {Button::Right}));
        EXPECT_EQ(
            std::ranges::any_of(world.events(),
                                [&](const Event& event) { return is_boss_entrance(event, world); }),
            boss);
        EXPECT_THAT(audio::cues_for_tick(world, library.bank()),
                    testing::Contains(testing::Field(
                        &audio::Cue::effect,
                        &library.bank().effects.at(boss ? "spawned.boss" : "spawned"))));
        const Enemy& warden = world.enemies()[0];
        const auto share = [&](const char* phase) {
            return 1.0 * shipped_cast().at(phase).next_phase_at / warden.health;
        };
        EXPECT_EQ(boss_name(world, warden), "Warden");
        EXPECT_THAT(phase_marks(world, warden),
                    testing::ElementsAre(share("warden"), share("warden_shielded")));
    }
}

}  // namespace
}  // namespace ledgehound
