// A pack in the real program, in a real window.
#include "app/window_fixture.hpp"

namespace ledgehound {
namespace {

TEST_F(WindowTest, APackCopiedToAFreshHomeKeepsItsProgressWhenTheGameIsStartedAgain) {
    const std::filesystem::path pack = folder / "data/ledgehound/levels/from a friend";
    create_directories(pack);
    copy(folder / "assets/starters/pack", pack, std::filesystem::copy_options::recursive);
    start({});
    await({"screen: title"});
    // From the top of the menu round to "Your levels", with no time for the key to repeat.
    for (int row = 0; row < 3; ++row) xdotool({"key", "--delay", "0", "Up"});
    press_for("Return", "own levels");
    press_for("Return", "map with 1 open");
    press_for("Return", "play pass");
    xdotool({"keydown", "Right"});
    await({"screen: results"});
    xdotool({"keyup", "Right"});
    press_for("Return", "play lodge");
    game->stop(SIGTERM);
    EXPECT_EQ(folder.read("log").find("unknown theme"), std::string::npos);

    start({pack});
    await({"screen: map with 2 open"});
    press_for("Escape", "own levels");
    press_for("Escape", "title");
    press_for("Return", "map with 1 open");
}

}  // namespace
}  // namespace ledgehound
