#include <fstream>

#include "level/data_files.hpp"
#include "level/document.hpp"
#include "support/levels.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/clinging.hpp"
#include "view/scene/cast/figure.hpp"
#include "view/scene/hints.hpp"

namespace ledgehound {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

template <typename Reader>
std::string problems_in(const std::string& json, Reader read) {
    std::string text;
    try {
        Document document(json, "art.json");
        read(document);
    } catch (const BadFile& bad) {
        for (const Problem& problem : bad.problems()) text += problem.text() + "\n";
    }
    return text;
}

TEST(Themes, AllLoadAndAnUnknownNameGivesTheDefault) {
    EXPECT_THAT(theme_names(), ElementsAre("belfry", "crypt", "ramparts", "vault"));
    for (const std::string& name : theme_names()) EXPECT_GE(theme_named(name).layers.size(), 3);
    EXPECT_NE(theme_named("Crypt").sky, theme_named("ramparts").sky);
    for (const char* name : {"", "cellar", "../rigs/hero"}) {
        EXPECT_EQ(theme_named(name).sky, theme_named("ramparts").sky);
    }
}

TEST(Themes, ReportEveryMistakeWithItsPlace) {
    const std::string json = R"({"palette": {"stone": "#12345z"},
        "heavens": [{"polygon": [0, 0, 1], "fill": "stone"}]})";
    EXPECT_THAT(problems_in(json, read_theme),
                AllOf(HasSubstr("palette.stone"), HasSubstr("palette.core"), HasSubstr("sky"),
                      HasSubstr("heavens[0].polygon")));
}

TEST(Themes, RefuseWhatIsTooMuchToDraw) {
    std::string shapes = R"({"rect": [0, 0, 1, 1], "fill": "stone"})";
    for (int i = 0; i < 16; ++i)
        shapes += R"(, {"rect": [0, 0, 1, 1], "fill": "stone", "repeat": 64, "mirror": true})";
    const std::string json = R"({"base": "crypt", "heavens": [)" + shapes +
                             R"(], "layers": [{"colour": "stone", "size": [1, 9000]}]})";
    EXPECT_THAT(problems_in(json, read_theme),
                AllOf(HasSubstr("2048 shapes"), HasSubstr("layers[0].size")));
}

TEST(Rigs, ReportEveryMistakeWithItsPlace) {
    EXPECT_THAT(problems_in(R"({"parts": {}, "clips": {"run": {"thihg": [1]}}})", read_rig),
                AllOf(HasSubstr("size"), HasSubstr("clips.run.thihg")));
}

TEST(Drawings, RepeatAndThenMirror) {
    Document document(R"([{"rect": [1, 0, 1, 1], "fill": "#ff0000", "repeat": 3, "step": [0, 2],
                           "mirror": true}])",
                      "drawing");
    const Drawing drawing = read_drawing(document.root(), {});
    EXPECT_EQ(drawing.size(), 6);
    EXPECT_EQ(bounds_of(drawing), (Box{{-2, 0}, {2, 5}}));
}

TEST(Rigs, ExistForTheWholeCastAndAnUnknownLookGivesTheGrunt) {
    for (const auto& [name, archetype] : shipped_cast()) {
        EXPECT_THAT(rig_names(), Contains(archetype.look));
        EXPECT_THAT(fit(rig_named(archetype.look), archetype.movement), IsNear(Vec2{1, 1}, 0.3));
    }
    EXPECT_EQ(rig_named("dragon").accent, rig_named("grunt").accent);
}

TEST(Rigs, StayAboutTheirBodyInEveryStanceAndShowAWindUp) {
    for (const std::string& look : rig_names()) {
        const Rig& rig = rig_named(look);
        const Box room{{-2 * rig.size.y, -2.5 * rig.size.y}, {2 * rig.size.y, 0.7}};
        for (std::size_t stance = 0; stance < kStanceNames.size(); ++stance) {
            for (const double phase : {0.0, 0.3, 0.6, 1.0}) {
                const Figure figure{&rig, posture_of(rig, static_cast<Stance>(stance), phase, 0)};
                for (const Frame& bone : figure.frames({})) {
                    ASSERT_TRUE(room.contains(bone.origin)) << look << " " << kStanceNames[stance];
                }
            }
        }
        EXPECT_NE(posture_of(rig, Stance::WindUp, 1, 0), posture_of(rig, Stance::Idle, 0, 0));
    }
}

TEST(Acting, FollowsAGuardFromAlarmToBlow) {
    World world(stage_of({"..........", "..P...g...", "##########"}));
    std::vector<Stance> seen;
    run_until(world, 300, [&](const World& now) {
        const Enemy& guard = now.enemies()[0];
        const Stance stance =
            action_animation(guard, &guard.mind, 0).value_or(movement_animation(guard)).stance;
        if (seen.empty() || seen.back() != stance) seen.push_back(stance);
        return stance == Stance::Strike;
    });
    using enum Stance;
    std::erase_if(seen,
                  [](Stance stance) { return stance == Idle || stance == Walk || stance == Fall; });
    EXPECT_THAT(seen, ElementsAre(Alert, Run, WindUp, Strike));
}

TEST(Rigs, MoveInEveryWayOfClimbingIfTheyHaveLegs) {
    using enum Stance;
    for (const std::string& look : rig_names()) {
        const Rig& rig = rig_named(look);
        if (std::ranges::none_of(rig.bones, &Bone::leg)) continue;
        for (const Stance stance : {Climb, WallSlide, WallJump, Hang, PullUp, Sprung})
            EXPECT_NE(posture_of(rig, stance, 0, 0), posture_of(rig, Idle, 0, 0)) << look;
    }
}

TEST(Acting, FollowsTheThiefFromASpringToAWallAndOffIt) {
    Rows rows(12, "....###");
    rows.insert(rows.begin(), 3, ".......");
    rows.insert(rows.end(), {"...P###", "#######"});
    World world(stage_of(rows, R"("terrain": [{"rect": [3, 16, 1, 0.5], "spring": 9}],
        "archetypes": {"hero": {"movement": {"wall_jump": true}}})"));
    const auto comes_to = [&](Stance stance, Buttons buttons) {
        const auto shows = [&](const World& now) {
            return movement_animation(now.player()).stance == stance;
        };
        return run_until(world, 90, shows, buttons);
    };
    EXPECT_TRUE(comes_to(Stance::Sprung, {}));
    EXPECT_TRUE(comes_to(Stance::WallSlide, {Button::Right}));
    EXPECT_TRUE(comes_to(Stance::WallJump, {Button::Right, Button::Jump}));
}

TEST(Acting, APullUpRunsFromAHangToTheTopOfTheLedge) {
    World world(stage_of({"..", ".#", ".#", ".#", ".#", "P#", "##"}, R"(
        "archetypes": {"hero": {"movement": {"ledge_grab": true, "jump_height": 3.6}}})"));
    std::vector<AnimationState> seen;
    for (Tick tick = 0; tick < 60; ++tick) {
        world.step({Button::Right, Button::Jump});
        if (world.player().body.grip == Grip::Ledge)
            seen.push_back(movement_animation(world.player()));
    }
    ASSERT_FALSE(seen.empty());
    EXPECT_EQ(seen.front().stance, Stance::Hang);
    EXPECT_EQ(seen.back().stance, Stance::PullUp);
    EXPECT_TRUE(std::ranges::is_sorted(seen, {}, &AnimationState::phase));
    EXPECT_GT(seen.back().phase, 0.9);
}

TEST(Acting, ASpiderWheelsRoundAnOuterCornerWithItsFeetOnIt) {
    Level level = level_of({".......", "..P....", ".###...", ".###...", ".###...", ".###..."});
    level.player.archetype = "spider";
    World world(stage_of(level));
    Probe probe = world.probe();
    Perch last = plain_perch(world.player());
    while (world.player().body.position.y < 4 && world.tick() < 90) {
        world.step({Button::Right, Button::Down});
        const Character& spider = world.player();
        const Perch perch = close_perch(spider, spider.body.position, probe);
        EXPECT_NEAR(perch.angle, last.angle, 0.4) << world.tick();
        const Vec2 feet = perch.frame(spider.gait(), spider.body.position).origin;
        EXPECT_NEAR(std::min(std::abs(feet.y - 2), std::abs(feet.x - 4)), 0, 0.01);
        last = perch;
    }
    EXPECT_NEAR(last.angle, radians(90), 0.01);
}

TEST(Hints, TurnButtonsIntoKeysAndLeaveOtherBracesAlone) {
    const SceneOptions options{.key_name = [](std::string_view button) {
        return std::string(button == "jump" ? "Пробел" : "");
    }};
    EXPECT_THAT(hint_words("Hold {jump}, {dash}\n{} {%s", options),
                ElementsAre(HintWord{"Hold"}, HintWord{"Пробел", true, true}, HintWord{","},
                            HintWord{"dash", true, true}, HintWord{"{}", false, true, true},
                            HintWord{"{%s", false, true}));
}

}  // namespace
}  // namespace ledgehound
