// The screens, worked through events with no window.
#include <gmock/gmock.h>

#include "app/commands/commands.hpp"
#include "app/fake_events.hpp"
#include "app/game_folder.hpp"
#include "app/screens/screens.hpp"
#include "level/level_writer.hpp"

namespace ledgehound {
namespace {

using Key = sf::Keyboard;

constexpr unsigned kA = 0;
constexpr unsigned kB = 1;
constexpr unsigned kLeftClick = 9;
constexpr unsigned kStart = 7;

class ShellTest : public testing::Test {
protected:
    ShellTest() {
        folder.write_campaign();
        setenv("XDG_CONFIG_HOME", (folder / "config").c_str(), 1);
        setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
        shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
        shell->go(title_screen(*shell));
    }

    std::string screen() const { return shell->top().name(); }
    Record record(const std::string& level) const { return shell->saves.progress().of(level); }

    void send(const sf::Event& event) {
        shell->handle(event, {1280, 720});
        shell->update(kTickSeconds);
    }
    void keys(std::initializer_list<Key::Key> codes) {
        for (const auto code : codes) {
            for (const bool down : {true, false}) send(fake::key(code, down));
        }
    }
    void push(unsigned number) {
        for (const bool down : {true, false}) send(fake::button(0, number, down));
    }
    void wait_for_results() {
        for (int i = 0; i < 20'000 && screen() != "results"; ++i) shell->update(kTickSeconds);
        ASSERT_EQ(screen(), "results");
    }
    void win_by_stick() {
        send(fake::tilt(0, sf::Joystick::X, 100));
        wait_for_results();
        send(fake::tilt(0, sf::Joystick::X, 0));
    }
    void play(const std::string& level) { start_level(*shell, folder / "levels" / level); }

    GameFolder folder;
    std::optional<Shell> shell;
};

TEST_F(ShellTest, AReplayPlaysItselfAndEarnsNoRecord) {
    LoadedLevel level = LoadedLevel::from(folder / "levels" / "first.json");
    level.replay = Inputs{{10'000, {Button::Right}}};
    shell->go(play_screen(*shell, level));
    wait_for_results();
    EXPECT_EQ(record("first"), Record{});
}

TEST_F(ShellTest, ARunThatWasReloadedEarnsNoRecordEvenIfItWasPaused) {
    play("first.json");
    keys({Key::Escape});
    folder.write("levels/first.json", folder.read("levels/first.json") + "// edited");
    for (int i = 0; i < 20; ++i) shell->update(kTickSeconds);
    EXPECT_EQ(shell->notices.showing(), "Reloaded");
    keys({Key::Escape});
    win_by_stick();
    EXPECT_EQ(record("first"), Record{});
}

TEST_F(ShellTest, SavingTheArchetypesReloadsTheLevelWithThem) {
    std::string cast = read_file(shipped_cast_file());
    const std::string speed = R"("run_speed": )";
    const auto file = folder.write("cast.json", cast);
    const std::size_t figure = cast.find(speed, cast.find(R"("hero")")) + speed.size();
    folder.write("cast.json",
                 std::string(cast).replace(figure, cast.find(',', figure) - figure, "0"));
    shell->go(play_screen(*shell, LoadedLevel::from(folder / "levels" / "first.json", file)));
    send(fake::tilt(0, sf::Joystick::X, 100));
    for (int i = 0; i < 200; ++i) shell->update(kTickSeconds);
    ASSERT_EQ(screen(), "play first");
    folder.write("cast.json", cast);
    wait_for_results();
}

TEST_F(ShellTest, OwnLevelsAreListedAndANewOneOverwritesNone) {
    folder.write("data/ledgehound/levels/level-1.json", "{broken");
    keys({Key::Down, Key::Down, Key::Down, Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "own levels");
    EXPECT_THAT(shell->notices.showing(), testing::HasSubstr("level-1.json: line 1"));
    keys({Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "play level-2");
    EXPECT_THROW(create_level(own_levels_folder() / "level-1.json"), BadFile);
    EXPECT_EQ(folder.read("data/ledgehound/levels/level-1.json"), "{broken");
}

TEST_F(ShellTest, CheckPrintsEveryFilesProblemsAsOneJsonList) {
    const std::string good = folder / "good.json";
    create_level(good);
    const std::string odd = folder.write("odd.json", R"({
        "theme": "cript", "tiles": ["#"], "player": {"at": [0.5, 0]}})");
    testing::internal::CaptureStdout();
    EXPECT_EQ(check_levels({good, odd}, true), 0);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "[\n  {\"file\": \"" + odd +
                  R"(", "place": "theme", "severity": "warning", )"
                  R"("message": "unknown theme \"cript\"; did you mean \"crypt\"?"})"
                  "\n]\n");
    EXPECT_EQ(check_levels({good, folder / "missing.json"}, true), 1);
}

TEST_F(ShellTest, AGamepadAloneReachesTheEnding) {
    push(kA);
    push(kA);
    for (const std::string level : {"first", "second"}) {
        EXPECT_EQ(screen(), "play " + level);
        push(kStart);
        EXPECT_EQ(screen(), "pause");
        push(kStart);
        win_by_stick();
        EXPECT_LT(record(level).ticks, kNever);
        EXPECT_EQ(record(level).coins, 1);
        push(kA);
        EXPECT_EQ(screen(), "results") << "a jump pressed too late must not dismiss them";
        shell->update(1);
        push(kA);
    }
    EXPECT_EQ(screen(), "ending");
    push(kB);
    EXPECT_EQ(screen(), "title");
}

TEST_F(ShellTest, ALockedLevelDoesNotStart) {
    keys({Key::Enter, Key::Right, Key::Enter});
    EXPECT_EQ(screen(), "map with 1 open");
}

TEST_F(ShellTest, AFaultyLevelIsReportedAndTheMapStays) {
    folder.write("levels/first.json", "{");
    keys({Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "map with 1 open");
    EXPECT_THAT(std::string(shell->notices.showing()), testing::HasSubstr("first.json"));
}

TEST_F(ShellTest, LosingFocusPausesUnlessThatIsSwitchedOff) {
    play("first.json");
    send(fake::plain(sf::Event::LostFocus));
    EXPECT_EQ(screen(), "pause");
    keys({Key::Escape});
    shell->saves.settings().pause_on_focus_loss = false;
    send(fake::plain(sf::Event::LostFocus));
    EXPECT_EQ(screen(), "play first");
}

TEST_F(ShellTest, UnpluggingAPadPausesOnlyIfItWasInUse) {
    play("first.json");
    send(fake::unplug(0));
    EXPECT_EQ(screen(), "play first");
    push(kA);
    send(fake::unplug(0));
    EXPECT_EQ(screen(), "pause");
}

TEST_F(ShellTest, AnAssistedWinOpensTheNextLevelButSetsNoTime) {
    shell->saves.settings().game_speed = 50;
    play("first.json");
    win_by_stick();
    EXPECT_EQ(record("first").ticks, kNever);
    keys({Key::Escape});
    EXPECT_EQ(screen(), "map with 2 open");
}

TEST_F(ShellTest, TheArenaEndsAtDeathAndKeepsItsBest) {
    keys({Key::Down, Key::Enter});
    ASSERT_EQ(screen(), "play arena");
    for (int i = 0; i < 600 && screen() != "results"; ++i) keys({Key::X});
    wait_for_results();
    EXPECT_GT(record("arena").points, 0);
    EXPECT_THAT(folder.read("data/ledgehound/progress.json"), testing::HasSubstr("best_score"));
}

TEST_F(ShellTest, AWorkshopLevelLeadsBackToTheWorkshopAndKeepsNoRecord) {
    keys({Key::Down, Key::Down, Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "play demo");
    win_by_stick();
    keys({Key::Escape});
    EXPECT_EQ(screen(), "workshop");
    EXPECT_TRUE(shell->saves.progress().records.empty());
}

TEST_F(ShellTest, KeysAndGamepadButtonsAreRemappedAndSaved) {
    const Bindings& bindings = shell->saves.settings().bindings;
    shell->open(controls_screen(*shell));
    keys(
        {Key::Enter, Key::F1, Key::Q, Key::Right, Key::Delete, Key::Right, Key::Right, Key::Enter});
    push(kLeftClick);
    keys({Key::Enter, Key::Escape});
    EXPECT_EQ(screen(), "controls");
    EXPECT_EQ(bindings.at({Control::Left, 0}), Source(Key::Q));
    EXPECT_FALSE(bindings.at({Control::Left, 1}));
    EXPECT_EQ(bindings.at({Control::Left, 3}), Source(Pad::LeftClick));
    EXPECT_THAT(folder.read("config/ledgehound/settings.json"), testing::HasSubstr("L3"));

    keys({Key::Up, Key::Left, Key::Enter});
    EXPECT_EQ(bindings, Bindings::defaults());
}

}  // namespace
}  // namespace ledgehound
