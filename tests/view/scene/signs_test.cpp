// What tells the player of blows, noises and chasers.
#include "level/data_files.hpp"
#include "support/levels.hpp"
#include "view/audio/world_cues.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/moods.hpp"
#include "view/scene/cast/takedown_prompt.hpp"
#include "view/scene/chase_zoom.hpp"
#include "view/scene/edge_marks.hpp"
#include "view/scene/noise_rings.hpp"

namespace ledgehound {
namespace {

/// The player stands at [10.5, 4], facing right.
World in_yard(const std::string& more) {
    return World(stage_of({"", "", "", "..........P", std::string(60, '#')}, more),
                 {.invulnerable = true});
}

World with_hunter(const std::string& archetype, int x) {
    return in_yard(R"("enemies": [{"archetype": ")" + archetype + R"(", "at": [)" +
                   std::to_string(x) + R"(, 4], "facing": "left", "relentless": true}])");
}

const audio::SoundBank& shipped_sounds() {
    static const audio::Library library(data_folder() / "assets");
    return library.bank();
}

bool sounds(const World& world, const std::string& effect) {
    return std::ranges::count(audio::cues_for_tick(world, shipped_sounds()),
                              &shipped_sounds().effects.at(effect), &audio::Cue::effect) > 0;
}

TEST(Signs, EveryWindUpHasAPoseASoundAndOffScreenAFlareThroughout) {
    const Box pinhole = Box::around({10, 3}, {0.55, 0.55});
    for (const char* archetype :
         {"grunt", "hound", "brute", "archer", "turret", "shield_bearer", "warden"}) {
        SCOPED_TRACE(archetype);
        World world = with_hunter(archetype, 18);
        const auto winding = [&] {
            return world.enemies()[0].action && world.enemies()[0].action->winding_up();
        };
        for (int tick = 0; tick < 600 && !winding(); ++tick) world.step({});
        ASSERT_TRUE(winding());
        for (Tick silent = 0; winding(); world.step({})) {
            const Enemy& enemy = world.enemies()[0];
            using enum Stance;
            EXPECT_THAT(action_animation(enemy, &enemy.mind, 0).value().stance,
                        testing::AnyOf(WindUp, WindUpHigh, Lunge, Pounce, Aim));
            silent = sounds(world, "winding") ? 0 : silent + 1;
            EXPECT_LE(silent, 5);
            if (pinhole.contains(enemy.chest())) continue;
            EXPECT_TRUE(edge_marks(world, pinhole, 1).at(0).flare);
        }
    }
}

TEST(Signs, OnlyAChaserOutOfViewIsMarkedAndAHordeHasFewMarks) {
    const Box view{{0, -8}, {20, 6}};
    EXPECT_THAT(edge_marks(in_yard(R"("enemies": [{"at": [25, 4]}])"), view, 1),
                testing::IsEmpty());
    EXPECT_THAT(edge_marks(with_hunter("grunt", 15), view, 1), testing::IsEmpty());
    Level level = with_hunter("grunt", 25).level();
    for (int i = 0; i < 500; ++i) level.enemies.push_back({"grunt", {22 + i * 0.05, 4}, -1, true});
    const std::vector<EdgeMark> marks = edge_marks(World(stage_of(level)), view, 1);
    ASSERT_EQ(marks.size(), 1);
    EXPECT_TRUE(view.contains(marks[0].at));
    EXPECT_THAT(marks[0].way, IsNear(Vec2{1, 0}, 0.01));
    EXPECT_FALSE(marks[0].flare);
}

TEST(Signs, ARingGrowsToAGruntsHearingAndTheGuardWhoHearsWonders) {
    World world =
        in_yard(R"("props": [{"at": [11.5, 4], "loudness": 0.8}], "enemies": [{"at": [17, 4]}])");
    ASSERT_TRUE(happens<events::Smashed>(world, 30, {Button::Attack}));
    NoiseRings rings;
    rings.after_tick(world, world.terrain().bounds());
    ASSERT_EQ(rings.rings().size(), 1);
    const double hearing = world.enemies()[0].archetype().senses.hearing;
    EXPECT_LT(rings.rings()[0].radius(world.tick()), 0.2 * hearing);
    EXPECT_DOUBLE_EQ(rings.rings()[0].radius(world.tick() + 30), 0.8 * hearing);
    ASSERT_TRUE(happens<events::Alerted>(world, 10));
    EXPECT_EQ(mood_of(world.enemies()[0]), Mood::Suspicious);

    World seen = in_yard(R"("enemies": [{"at": [14, 4], "facing": "left"}])");
    ASSERT_TRUE(happens<events::Alerted>(seen, 30));
    EXPECT_EQ(mood_of(seen.enemies()[0]), Mood::Certain);
}

TEST(Signs, ATakedownIsOfferedOnlyNearbyAndIsNearlySilent) {
    EXPECT_EQ(takedown_target(in_yard(R"("enemies": [{"at": [20, 4]}])")), nullptr);
    EXPECT_EQ(takedown_target(with_hunter("grunt", 12)), nullptr);
    World world = in_yard(R"("enemies": [{"at": [11.7, 4]}])");
    EXPECT_EQ(takedown_target(world), world.enemies().data());
    ASSERT_TRUE(happens<events::TakenDown>(world, 30, {Button::Walk, Button::Attack}));
    EXPECT_TRUE(sounds(world, "taken_down"));
    EXPECT_EQ(audio::cues_for_tick(world, shipped_sounds()).size(), 1);
}

TEST(Signs, ASwingThroughADashIsHeardAsADodge) {
    World world = with_hunter("grunt", 14);
    ASSERT_TRUE(run_until(world, 300, [](const World& now) {
        const std::optional<Action>& action = now.enemies()[0].action;
        return action && action->wind_up - action->age == 2;
    }));
    World still = world;
    ASSERT_TRUE(happens<events::Swung>(still, 5));
    EXPECT_FALSE(sounds(still, "dodged"));
    ASSERT_TRUE(happens<events::Swung>(world, 5, {Button::Dash}));
    EXPECT_TRUE(sounds(world, "dodged"));
}

TEST(Signs, TheCameraWidensSmoothlyInAChaseAndComesBack) {
    const World chase = with_hunter("grunt", 18);
    const World calm = in_yard(R"("enemies": [{"at": [18, 4]}])");
    ChaseZoom zoom;
    for (const World* world : {&chase, &calm}) {
        for (int tick = 0; tick < 400; ++tick) {
            const double before = zoom.widening(1);
            zoom.after_tick(*world);
            ASSERT_NEAR(zoom.widening(1), before, 0.006);
        }
        EXPECT_EQ(zoom.widening(1), world == &chase ? ChaseZoom::kWidest : 1);
    }
}

}  // namespace
}  // namespace ledgehound
