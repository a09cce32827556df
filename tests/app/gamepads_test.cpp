// SDL's virtual pads, wired as its own database says that real ones are.
#include "app/input/gamepads.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "app/screens/screens.hpp"

namespace ledgehound {
namespace {

struct Make {
    const char* guid;  ///< Of the real one, on Linux. Null for one that SDL does not know.
    Uint16 vendor;
    Uint16 product;
};

constexpr Make kWiredXbox{"030000005e0400008e02000014010000", 0x045e, 0x028e};
constexpr Make kBluetoothXbox{"050000005e040000130b000011050000", 0x045e, 0x0b13};
constexpr Make kSwitchPro{"050000007e0500000920000001800000", 0x057e, 0x2009};
constexpr Make kDualShock{"030000004c050000cc09000011810000", 0x054c, 0x09cc};
constexpr Make kStranger{nullptr, 0x1234, 0x4321};

class GamepadsTest : public testing::Test {
protected:
    GamepadsTest() {
        folder.write_campaign();
        folder.use_as_home();
        start();
        gamepads.take_events();  // The machine's own pads.
    }

    void start() {
        shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
        shell->go(title_screen(*shell));
    }

    void plug(const Make& make) {
        const SDL_VirtualJoystickDesc wiring{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                             .naxes = 6,
                                             .nbuttons = 16,
                                             .nhats = 1,
                                             .vendor_id = make.vendor,
                                             .product_id = make.product,
                                             .name = "Virtual"};
        index_ = SDL_JoystickAttachVirtualEx(&wiring);
        pad = SDL_JoystickOpen(index_);
        ASSERT_TRUE(pad) << SDL_GetError();
        if (make.guid) {
            char* const real =
                SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(make.guid));
            ASSERT_TRUE(real) << make.guid;
            std::array<char, 33> guid{};
            SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid.data(), guid.size());
            const std::string mapping = guid.data() + std::string(real + guid.size() - 1);
            SDL_free(real);
            ASSERT_GE(SDL_GameControllerAddMapping(mapping.c_str()), 0) << SDL_GetError();
        }
        shell->read(gamepads);
        SDL_GameController* const opened =
            SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad));
        ASSERT_TRUE(opened);
        for (const auto trigger :
             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
            const auto bind = SDL_GameControllerGetBindForAxis(opened, trigger);
            if (bind.bindType == SDL_CONTROLLER_BINDTYPE_AXIS)
                SDL_JoystickSetVirtualAxis(pad, bind.value.axis, SDL_JOYSTICK_AXIS_MIN);
        }
        pressed();
    }

    void unplug() {
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(index_);
        shell->read(gamepads);
    }

    /// What has been pressed since the last call, kept from the screens.
    std::optional<Source> pressed() {
        std::optional<Source> last;
        for (const sf::Event& event : gamepads.take_events()) {
            if (const auto source = shell->input.handle(event)) last = source;
        }
        return last;
    }

    /// `number` is the kernel's.
    std::optional<Source> tap(int number) {
        SDL_JoystickSetVirtualButton(pad, number, SDL_PRESSED);
        const auto source = pressed();
        SDL_JoystickSetVirtualButton(pad, number, SDL_RELEASED);
        pressed();
        return source;
    }

    bool does(int number, Control control) {
        const auto source = tap(number);
        return source && shell->saves.settings().bindings.does(*source, control);
    }

    void start_with_first_release_pad(const std::string& rows) {
        folder.write("config/ledgehound/settings.json",
                     R"({"version": 1, "bindings": {)" + rows + "}}");
        start();
    }

    GameFolder folder;
    Gamepads gamepads;
    std::optional<Shell> shell;
    SDL_Joystick* pad = nullptr;

private:
    int index_ = -1;
};

TEST_F(GamepadsTest, EachJobIsInTheSamePlaceOnEveryMake) {
    struct Wiring {
        Make make;
        int bottom, left, left_bumper, right_bumper, back, start;
    };
    for (const Wiring& wiring :
         {Wiring{kWiredXbox, 0, 2, 4, 5, 6, 7}, Wiring{kBluetoothXbox, 0, 3, 6, 7, 10, 11},
          Wiring{kSwitchPro, 0, 3, 5, 6, 9, 10}, Wiring{kDualShock, 0, 3, 4, 5, 8, 9},
          Wiring{kStranger, 0, 2, 4, 5, 6, 7}}) {
        SCOPED_TRACE(wiring.make.product);
        ASSERT_NO_FATAL_FAILURE(plug(wiring.make));
        EXPECT_TRUE(does(wiring.bottom, Control::Jump));
        EXPECT_TRUE(does(wiring.left, Control::Attack));
        EXPECT_TRUE(does(wiring.left_bumper, Control::Walk));
        EXPECT_TRUE(does(wiring.right_bumper, Control::Pull));
        EXPECT_TRUE(does(wiring.back, Control::Retry));
        EXPECT_EQ(tap(wiring.start), Source(Pad::Start));
        SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_LEFT);
        EXPECT_EQ(pressed(), Source(Pad::DpadLeft));
        SDL_JoystickSetVirtualAxis(pad, 1, SDL_JOYSTICK_AXIS_MIN);
        EXPECT_EQ(pressed(), Source(Pad::StickUp));
        unplug();
    }
}

TEST_F(GamepadsTest, ATriggerDashesWhetherItIsAnAxisOrAButton) {
    ASSERT_NO_FATAL_FAILURE(plug(kBluetoothXbox));
    EXPECT_EQ(shell->input.take_tick(), Buttons{});
    SDL_JoystickSetVirtualAxis(pad, 4, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(pressed(), Source(Pad::RightTrigger));
    EXPECT_EQ(shell->input.take_tick(), Buttons{Button::Dash});
    unplug();
    ASSERT_NO_FATAL_FAILURE(plug(kSwitchPro));
    EXPECT_TRUE(does(8, Control::Dash));
}

TEST_F(GamepadsTest, APadWorksTheMenusAndLetsGoWhenUnplugged) {
    ASSERT_NO_FATAL_FAILURE(plug(kBluetoothXbox));
    EXPECT_EQ(shell->notices.showing(), "Gamepad connected");
    SDL_JoystickSetVirtualButton(pad, 0, SDL_PRESSED);
    EXPECT_TRUE(shell->read(gamepads));
    EXPECT_THAT(shell->top().name(), testing::StartsWith("map"));
    SDL_JoystickSetVirtualAxis(pad, 0, SDL_JOYSTICK_AXIS_MAX);
    shell->read(gamepads);
    EXPECT_EQ(shell->input.take_tick(), Buttons{Button::Right});
    unplug();
    EXPECT_EQ(shell->input.take_tick(), Buttons{});
    EXPECT_EQ(shell->input.device(), Device::Keyboard);
}

TEST_F(GamepadsTest, HintsShowWhatIsPrintedOnThePadInUse) {
    for (const auto& [make, jump, walk] :
         {std::tuple{kSwitchPro, "B", "L"}, std::tuple{kDualShock, "Cross", "L1"},
          std::tuple{kBluetoothXbox, "A", "LB"}}) {
        ASSERT_NO_FATAL_FAILURE(plug(make));
        tap(0);
        EXPECT_EQ(shell->input.label(Control::Jump), jump);
        EXPECT_EQ(shell->key_for(Command::Confirm), jump);
        EXPECT_EQ(shell->input.label(Control::Walk), walk);
        unplug();
    }
}

TEST_F(GamepadsTest, ButtonsChosenInTheFirstReleaseKeepTheirJobs) {
    // As that named the buttons 6, 3, 4 and 13 of any pad.
    start_with_first_release_pad(R"(
        "walk": {"gamepad": ["Back", ""]}, "attack": {"gamepad": ["Y", ""]},
        "throw": {"gamepad": ["LB", ""]}, "retry": {"gamepad": ["Extra 3", ""]})");
    shell->saves.settings().music_volume = 10;  // Saved before any pad has come.
    shell->shut_down();
    for (int run = 0; run < 2; ++run) {
        start();
        ASSERT_NO_FATAL_FAILURE(plug(kBluetoothXbox));
        EXPECT_TRUE(does(6, Control::Walk));
        EXPECT_TRUE(does(3, Control::Attack));
        EXPECT_TRUE(does(4, Control::Throw));
        EXPECT_TRUE(does(13, Control::Retry));
        EXPECT_TRUE(does(7, Control::Pull)) << "its button 5, which this pad lacks, gives way";
        EXPECT_TRUE(shell->saves.settings().bindings.does(Pad::RightTrigger, Control::Dash));
        unplug();
        shell->shut_down();
    }
}

TEST_F(GamepadsTest, TheFirstReleasesNamesStayWhereTheyWereRight) {
    for (const Make& make : {kWiredXbox, kDualShock}) {
        start_with_first_release_pad(R"("jump": {"gamepad": ["Y", "L3"]})");
        const Bindings saved = shell->saves.settings().bindings;
        ASSERT_TRUE(saved.does(Pad::Y, Control::Jump));
        ASSERT_NO_FATAL_FAILURE(plug(make));
        EXPECT_EQ(shell->saves.settings().bindings, saved);
        unplug();
    }
}

TEST_F(GamepadsTest, APadThatWasNeverRemappedGetsTheDefaults) {
    start_with_first_release_pad(
        R"("walk": {"gamepad": ["LB", ""]}, "retry": {"gamepad": ["Back", ""]})");
    ASSERT_NO_FATAL_FAILURE(plug(kBluetoothXbox));
    EXPECT_EQ(shell->saves.settings().bindings, Bindings::defaults());
}

}  // namespace
}  // namespace ledgehound
