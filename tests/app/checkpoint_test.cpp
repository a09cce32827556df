// A campaign level that is left, and played again.
#include "app/saves/ghost_file.hpp"
#include "app/shell_fixture.hpp"

namespace ledgehound {
namespace {

class CheckpointTest : public ShellTest {
protected:
    /// Takes the coin and the checkpoint, and goes back to the start.
    void leave_after_checkpoint() {
        folder.write("levels/first.json", R"({
            "tiles": ["", "", "", "########################################"], "player": {"at": [1, 3]},
            "pickups": [{"at": [2.5, 3]}], "checkpoints": [{"at": [5, 3]}], "exit": {"at": [39, 3]}})");
        play("first.json");
        send(fake::tilt(0, sf::Joystick::X, 100));
        for (int i = 0; i < 120; ++i) shell->update(kTickSeconds);
        send(fake::tilt(0, sf::Joystick::X, 0));
        shell->shut_down();
        shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
        shell->go(title_screen(*shell));
    }
    bool resumed() const { return shell->notices.showing().starts_with("Back at your checkpoint"); }
    bool kept() const { return !folder.list("data/ledgehound/checkpoints").empty(); }
};

TEST_F(CheckpointTest, ALevelThatWasLeftGoesOnWithItsCoinsAndItsClock) {
    leave_after_checkpoint();
    play("first.json");
    EXPECT_TRUE(resumed());
    win_by_stick();
    EXPECT_FALSE(kept());
    const Record in_two_goes = record("first");
    EXPECT_EQ(in_two_goes.coins, 1);
    EXPECT_LT(in_two_goes.ticks, kNever);
    play("first.json");
    win_by_stick();
    EXPECT_LT(record("first").ticks, in_two_goes.ticks - 60);
}

TEST_F(CheckpointTest, TheGhostOfARunInTwoGoesIsWhole) {
    leave_after_checkpoint();
    play("first.json");
    win_by_stick();
    const Ghost ghost =
        load_ghost(*std::filesystem::directory_iterator(folder / "data/ledgehound/ghosts"));
    EXPECT_EQ(ghost.ticks, record("first").ticks);
    EXPECT_EQ(ghost.track.prints.front().at.x, 1);
    EXPECT_GT(ghost.track.prints.back().at.x, 37);
}

TEST_F(CheckpointTest, ARunThatWasAssistedStaysSo) {
    shell->saves.settings().game_speed = 90;
    leave_after_checkpoint();
    shell->saves.settings().game_speed = 100;
    play("first.json");
    win_by_stick();
    EXPECT_EQ(record("first"), (Record{.finished = true, .coins = 1}));
}

TEST_F(CheckpointTest, RestartingForgetsIt) {
    leave_after_checkpoint();
    play("first.json");
    keys({Key::Escape, Key::Down, Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "play first");
    shell->shut_down();
    EXPECT_FALSE(kept());
}

TEST_F(CheckpointTest, ALevelThatHasChangedStartsAfresh) {
    leave_after_checkpoint();
    folder.write_campaign();
    play("first.json");
    EXPECT_EQ(screen(), "play first");
    EXPECT_EQ(shell->notices.showing(), "");
    EXPECT_FALSE(resumed());
}

}  // namespace
}  // namespace ledgehound
