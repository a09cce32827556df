#include "view/ui/menu.hpp"

#include <gtest/gtest.h>

#include "view/ui/canvas.hpp"
#include "view/ui/level_map.hpp"
#include "view/ui/notices.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

class MenuTest : public testing::Test {
protected:
    static constexpr Box kArea{{0, 0}, {600, 3 * Menu::kRow}};

    void point(Pointer::Kind kind, double x, std::size_t row) {
        menu.point({kind, {x, menu.row(row).centre().y}});
    }

    int chosen = 0;
    bool flag = false;
    int percent = 90;
    Menu menu{kArea,
              {{.label = "Button", .choose = [this] { ++chosen; }},
               {.label = "Switch", .flag = &flag},
               {.label = "Slider", .percent = &percent, .least = 50},
               {.label = "Out of sight", .choose = [this] { chosen += 100; }}}};
};

TEST_F(MenuTest, OnlyConfirmPressesAButton) {
    EXPECT_FALSE(menu.command(Command::Right));
    EXPECT_FALSE(menu.command(Command::Back));
    EXPECT_EQ(menu.command(Command::Confirm), UiSound::Confirm);
    EXPECT_EQ(chosen, 1);
}

TEST_F(MenuTest, TheSelectionWrapsAndScrollsIntoSight) {
    menu.command(Command::Up);
    EXPECT_EQ(menu.selected(), 3);
    EXPECT_TRUE(kArea.contains(menu.row(3)));
    menu.command(Command::Down);
    EXPECT_EQ(menu.selected(), 0);
    EXPECT_TRUE(kArea.contains(menu.row(0)));
}

TEST_F(MenuTest, ASliderStopsAtItsEnds) {
    menu.select(2);
    EXPECT_TRUE(menu.command(Command::Right));
    EXPECT_FALSE(menu.command(Command::Right));
    EXPECT_EQ(percent, 100);
    for (int i = 0; i < 10; ++i) menu.command(Command::Left);
    EXPECT_EQ(percent, 50);
}

TEST_F(MenuTest, HoveringSelectsAndClickingActs) {
    point(Pointer::Kind::Hover, 100, 1);
    EXPECT_EQ(menu.selected(), 1);
    EXPECT_FALSE(flag);
    point(Pointer::Kind::Click, 100, 1);
    EXPECT_TRUE(flag);
    point(Pointer::Kind::Click, 700, 0);
    point(Pointer::Kind::Click, 100, 3);
    EXPECT_EQ(chosen, 0);
}

TEST_F(MenuTest, ASliderIsDraggedOnlyByItsTrack) {
    point(Pointer::Kind::Click, 50, 2);
    point(Pointer::Kind::Drag, 60, 2);
    EXPECT_EQ(percent, 90);
    point(Pointer::Kind::Click, 400, 2);
    point(Pointer::Kind::Drag, -50, 0);
    EXPECT_EQ(percent, 50);
}

TEST(Canvas, IsCentredInAWindowOfAnyShape) {
    EXPECT_EQ(Canvas::from_pixel({1280, 360}, {2560, 720}), Canvas::kSize / 2);
    EXPECT_EQ(Canvas::from_pixel({0, 320}, {640, 1000}), Vec2{});
}

TEST(LevelMap, ScrollsTheSelectedStopIntoSight) {
    LevelMap map(std::vector<MapStop>(30), 0);
    map.select(20);
    map.update(10);
    EXPECT_EQ(map.stop_at(Canvas::kSize / 2), 20);
    map.select(99);
    EXPECT_EQ(map.selected(), 29);
}

TEST(Notices, ComeOneAtATimeWithoutRepeats) {
    Notices notices;
    for (const char* message : {"one", "one", "two"}) notices.add(message);
    notices.update(1);
    EXPECT_EQ(notices.showing(), "one");
    notices.update(20);
    EXPECT_EQ(notices.showing(), "two");
    notices.update(20);
    EXPECT_EQ(notices.showing(), "");
}

TEST(Wording, TimesHaveMinutesAndHundredths) {
    EXPECT_EQ(time_text(0), "0:00.00");
    EXPECT_EQ(time_text(67 * 60 + 15), "1:07.25");
}

}  // namespace
}  // namespace ledgehound
