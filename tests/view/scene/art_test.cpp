#include "level/data_files.hpp"
#include "level/document.hpp"
#include "support/levels.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/figure.hpp"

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

TEST(Rigs, MoveInEveryWayOfClimbingIfTheyHaveLegs) {
    using enum Stance;
    for (const std::string& look : rig_names()) {
        const Rig& rig = rig_named(look);
        if (std::ranges::none_of(rig.bones, &Bone::leg)) continue;
        for (const Stance stance : {Climb, WallSlide, WallJump, Hang, PullUp, Sprung})
            EXPECT_NE(posture_of(rig, stance, 0, 0), posture_of(rig, Idle, 0, 0)) << look;
    }
}

}  // namespace
}  // namespace ledgehound
