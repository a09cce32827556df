// Other people's keyboard layouts, in the real window. xdotool takes a number for a keycode.
#include <gmock/gmock.h>

#include "app/window_fixture.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {
namespace {

class KeyboardTest : public WindowTest {
protected:
    KeyboardTest() { screen_size = "960x540"; }

    void use_layout(Words words) {
        words.insert(words.begin(), {"setxkbmap", "-display", display});
        ASSERT_EQ(Process(words, folder / "layout").exit_status(), 0) << folder.read("layout");
    }

    void play() {
        start({"play", folder / "levels/first.json"});
        await({"screen: play first"});
    }

    void jump_with(const std::string& keycode) {
        xdotool({"key", keycode});
        await({"player jumped"});
        await({"player landed"});
    }

    const std::string us_w = "25";
    const std::string us_d = "40";
};

TEST_F(KeyboardTest, TheDefaultKeysAreInTheSamePlaceUnderEveryLayout) {
    use_layout({"ru"});
    play();
    jump_with(us_w);
    use_layout({"fr"});
    jump_with(us_w);
    use_layout({"us", "dvorak"});
    jump_with(us_w);
    xdotool({"keydown", us_d});
    await({"player won"});
}

TEST_F(KeyboardTest, AKeyChosenInTheFirstReleaseIsStillTheOneWithThatLetter) {
    folder.write("config/ledgehound/settings.json",
                 R"({"version": 1, "bindings": {"jump": {"keys": ["M", "", ""]}}})");
    use_layout({"fr"});
    play();
    jump_with("47");
}

TEST_F(KeyboardTest, TheEditorsShortcutsFollowTheLettersOrElseTheirUsPlaces) {
    struct Case {
        Words layout;
        std::string a, z, s;
    };
    const auto file = folder / "levels/first.json";
    start({"edit", folder.write("mine.json", read_file(file))});
    await({"graph of grunt: "});
    for (const Case& keys :
         {Case{{"fr"}, "24", "25", "39"}, Case{{"us", "dvorak"}, "38", "61", "47"},
          Case{{"ru"}, "38", "52", "39"}}) {
        SCOPED_TRACE(keys.layout.back());
        use_layout(keys.layout);
        xdotool({"key", "37+" + keys.a, "Delete", "37+" + keys.s});
        await({"Saved"});
        EXPECT_THAT(folder.read("mine.json"), testing::Not(testing::HasSubstr("exit")));
        xdotool({"key", "37+" + keys.z, "37+" + keys.s});
        await({"Saved"});
        EXPECT_THAT(folder.read("mine.json"), testing::HasSubstr("exit"));
    }
}

TEST_F(KeyboardTest, AHeldKeyRepeatsInAFieldOfTheEditor) {
    use_layout({"ru"});
    start({"edit", folder.write("mine.json", read_file(folder / "levels/first.json"))});
    await({"graph of grunt: "});
    // How long a key must be held is the server's choice.
    for (double seconds = 1; folder.list("data/ledgehound/levels").empty() ||
                             !folder.list("data/ledgehound/levels").rbegin()->starts_with("ффф");
         seconds *= 2) {
        ASSERT_LT(seconds, 10);
        xdotool({"key", "37+50+39"});
        await({"asking: Save the level as"});
        // The field takes a frame to get the focus.
        xdotool({"key", "37+38", "37+38", "keydown", "38", "sleep", std::to_string(seconds),
                 "keyup", "38", "key", "Return"});
        await({"Saved"});
    }
}

}  // namespace
}  // namespace ledgehound
