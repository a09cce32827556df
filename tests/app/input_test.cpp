#include "app/input/input.hpp"

#include <gtest/gtest.h>

#include "app/fake_events.hpp"

namespace ledgehound {
namespace {

using Key = sf::Keyboard;
using Stick = sf::Joystick;

class InputTest : public testing::Test {
protected:
    void tap(Key::Key code) {
        input.handle(fake::key(code, true));
        input.handle(fake::key(code, false));
    }
    Buttons after(const sf::Event& event) {
        input.handle(event);
        return input.take_tick();
    }
    /// '#' for each tick that has `button` held.
    std::string ticks(Button button, int count) {
        std::string seen;
        while (count-- > 0) seen += input.take_tick().has(button) ? '#' : '.';
        return seen;
    }

    Bindings bindings = Bindings::defaults();
    Input input{bindings};
};

TEST_F(InputTest, ATapBetweenTwoTicksIsSeenOnce) {
    tap(Key::Space);
    EXPECT_EQ(ticks(Button::Jump, 3), "#..");
}

TEST_F(InputTest, TwoQuickTapsStayTwoPresses) {
    tap(Key::Space);
    tap(Key::Space);
    EXPECT_EQ(ticks(Button::Jump, 5), "#.#..");
}

TEST_F(InputTest, AReleaseAndPressBetweenTwoTicksIsANewPress) {
    EXPECT_EQ(after(fake::key(Key::Space, true)), Buttons{Button::Jump});
    input.handle(fake::key(Key::Space, false));
    input.handle(fake::key(Key::Space, true));
    EXPECT_EQ(ticks(Button::Jump, 3), ".##");
}

TEST_F(InputTest, AButtonIsHeldWhileAnyOfItsKeysIs) {
    after(fake::key(Key::Right, true));
    EXPECT_EQ(after(fake::key(Key::D, true)), Buttons{Button::Right});
    EXPECT_EQ(after(fake::key(Key::Right, false)), Buttons{Button::Right});
    EXPECT_EQ(after(fake::key(Key::D, false)), Buttons{});
}

TEST_F(InputTest, TheNewerOfLeftAndRightWins) {
    after(fake::key(Key::Right, true));
    EXPECT_EQ(after(fake::key(Key::Left, true)), Buttons{Button::Left});
    EXPECT_EQ(after(fake::key(Key::Left, false)), Buttons{Button::Right});
}

TEST_F(InputTest, UnknownAndUnboundKeysPressNothing) {
    for (const auto code : {Key::Unknown, Key::Q, Key::R}) {
        EXPECT_EQ(after(fake::key(code, true)), Buttons{});
    }
}

TEST_F(InputTest, TheKeyThatClosedAMenuDoesNotJumpButRunningGoesOn) {
    input.handle(fake::key(Key::Right, true));
    input.handle(fake::key(Key::Space, true));
    input.flush();
    EXPECT_EQ(input.take_tick(), Buttons{Button::Right});
}

TEST_F(InputTest, LosingFocusReleasesEverythingAndIgnoresThePadUntilItReturns) {
    after(fake::key(Key::Right, true));
    EXPECT_EQ(after(fake::plain(sf::Event::LostFocus)), Buttons{});
    EXPECT_EQ(after(fake::button(0, 0, true)), Buttons{});
    input.handle(fake::plain(sf::Event::GainedFocus));
    EXPECT_EQ(after(fake::button(0, 0, true)), Buttons{Button::Jump});
}

TEST_F(InputTest, AStickHasADeadZoneAndDoesNotChatterAtItsEdge) {
    EXPECT_EQ(after(fake::tilt(0, Stick::X, 35)), Buttons{});
    EXPECT_EQ(after(fake::tilt(0, Stick::X, 45)), Buttons{Button::Right});
    EXPECT_EQ(after(fake::tilt(0, Stick::X, 35)), Buttons{Button::Right});
    EXPECT_EQ(after(fake::tilt(0, Stick::X, -100)), Buttons{Button::Left});
    EXPECT_EQ(after(fake::tilt(0, Stick::X, 0)), Buttons{});
}

TEST_F(InputTest, ATriggerAtRestIsNoPress) {
    EXPECT_FALSE(input.handle(fake::tilt(0, Stick::R, 0)));
    EXPECT_EQ(after(fake::tilt(0, Stick::R, 80)), Buttons{Button::Dash});
}

TEST_F(InputTest, EveryButtonThatAPadCanReportIsNamedOrIgnored) {
    for (unsigned number = 0; number < Stick::ButtonCount; ++number) {
        if (const auto source = input.handle(fake::button(0, number, true))) {
            EXPECT_LT(source->code, std::ssize(source_names(Device::Gamepad)));
        }
    }
}

TEST_F(InputTest, UnpluggingAPadReleasesOnlyItsOwnButtons) {
    input.handle(fake::tilt(0, Stick::X, 100));
    EXPECT_EQ(after(fake::button(1, 0, true)), (Buttons{Button::Right, Button::Jump}));
    EXPECT_EQ(after(fake::unplug(0)), Buttons{Button::Jump});
    EXPECT_EQ(after(fake::tilt(0, Stick::X, -100)), (Buttons{Button::Left, Button::Jump}));
}

TEST_F(InputTest, LabelsFollowTheDeviceAndTheHandPosition) {
    EXPECT_EQ(input.label(Control::Attack), "X");
    tap(Key::D);
    EXPECT_EQ(input.label(Control::Attack), "J");
    EXPECT_EQ(input.label(Control::Jump), "Space");
    EXPECT_EQ(input.label(Control::Walk), "Ctrl");
    input.handle(fake::button(0, 0, true));
    EXPECT_EQ(input.label(Control::Jump), "A");
    input.handle(fake::unplug(0));
    EXPECT_EQ(input.label(Control::Jump), "Space");
}

TEST_F(InputTest, AHeldDirectionRepeatsInMenusAfterAWait) {
    input.handle(fake::key(Key::Down, true));
    for (int frame = 0; frame < 3; ++frame) EXPECT_FALSE(input.repeat(0.1));
    EXPECT_EQ(input.repeat(0.11), Command::Down);
    input.handle(fake::key(Key::Enter, true));
    for (int frame = 0; frame < 10; ++frame) EXPECT_FALSE(input.repeat(0.1));
}

TEST_F(InputTest, BindingAKeyInUseSwapsTheTwo) {
    ASSERT_TRUE(bindings.bind({Control::Jump, 0}, Key::X));
    EXPECT_EQ(after(fake::key(Key::X, true)), Buttons{Button::Jump});
    EXPECT_EQ(input.label(Control::Attack), "Space");
}

TEST_F(InputTest, UpAndWBothClimbAndJumpAndAPadOnlyClimbs) {
    for (const auto code : {Key::Up, Key::W}) {
        EXPECT_EQ(after(fake::key(code, true)), (Buttons{Button::Up, Button::Jump}));
        EXPECT_EQ(after(fake::key(code, false)), Buttons{});
    }
    tap(Key::D);
    EXPECT_EQ(input.label("up"), "W");
    input.take_tick();
    EXPECT_EQ(after(fake::tilt(0, Stick::Y, -100)), Buttons{Button::Up});
}

TEST_F(InputTest, SpaceIsANewJumpWhileUpIsHeldToClimb) {
    after(fake::key(Key::Up, true));
    input.handle(fake::key(Key::Space, true));
    EXPECT_EQ(input.take_tick(), Buttons{Button::Up});
    EXPECT_EQ(input.take_tick(), (Buttons{Button::Up, Button::Jump}));
}

TEST_F(InputTest, ClimbAndJumpNeverTakeAKeyFromEachOther) {
    bindings.bind({Control::Up, 2}, Key::Space);
    EXPECT_EQ(bindings.at({Control::Jump, 0}), Source(Key::Space));
    bindings.bind({Control::Jump, 0}, Key::W);
    EXPECT_EQ(bindings.at({Control::Jump, 1}), Source(Key::Space));
    EXPECT_EQ(bindings.at({Control::Up, 1}), Source(Key::W));
    bindings.clear({Control::Jump, 2});
    EXPECT_EQ(after(fake::key(Key::Up, true)), Buttons{Button::Up});
}

TEST_F(InputTest, ASharedKeyTradesBothItsJobsAndIsNeverGivenAThird) {
    bindings.bind({Control::Attack, 0}, Key::W);
    EXPECT_EQ(bindings.places_of(Key::W).size(), 1);
    EXPECT_EQ(after(fake::key(Key::X, true)), (Buttons{Button::Up, Button::Jump}));
    bindings.bind({Control::Jump, 2}, Key::C);
    EXPECT_EQ(bindings.places_of(Key::Up).size(), 1);
    EXPECT_FALSE(bindings.at({Control::Throw, 0}));
}

TEST_F(InputTest, ReservedKeysAndTheWrongDeviceCannotBeBound) {
    EXPECT_FALSE(bindings.bind({Control::Jump, 0}, Key::Escape));
    EXPECT_FALSE(bindings.bind({Control::Jump, 0}, Key::F1));
    EXPECT_FALSE(bindings.bind({Control::Jump, 0}, Pad::Y));
    EXPECT_FALSE(bindings.bind({Control::Jump, Bindings::kKeySlots}, Pad::Start));
    EXPECT_EQ(bindings, Bindings::defaults());
}

TEST(Bindings, EveryControlStartsWithAKeyAndAGamepadButton) {
    for (std::size_t row = 0; row < kControlNames.size(); ++row) {
        const auto control = static_cast<Control>(row);
        EXPECT_TRUE(Bindings::defaults().first(control, Device::Keyboard)) << row;
        EXPECT_TRUE(Bindings::defaults().first(control, Device::Gamepad)) << row;
        const std::optional<Button> button = button_of(control);
        ASSERT_EQ(button.has_value(), control != Control::Retry) << row;
        EXPECT_TRUE(!button || kControlNames[row] == kButtonNames[static_cast<int>(*button)]);
    }
}

TEST(Bindings, KeyNamesLineUpWithTheirCodes) {
    EXPECT_EQ(name_of(Key::Escape), "Esc");
    EXPECT_EQ(name_of(Key::Hyphen), "-");
    EXPECT_EQ(name_of(Key::Down), "Down");
    EXPECT_EQ(name_of(Key::F15), "F15");
    EXPECT_EQ(name_of(Pad::DpadDown), "D-pad down");
}

}  // namespace
}  // namespace ledgehound
