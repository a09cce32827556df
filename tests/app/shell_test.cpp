// The screens, worked through events with no window.
#include <gmock/gmock.h>

#include "app/commands/commands.hpp"
#include "app/shell_fixture.hpp"
#include "level/level_writer.hpp"

namespace ledgehound {
namespace {

constexpr unsigned kA = 0;
constexpr unsigned kB = 1;
constexpr unsigned kLeftClick = 9;
constexpr unsigned kStart = 7;

TEST_F(ShellTest, AReplayPlaysItselfAndEarnsNoRecord) {
    LoadedLevel level = LoadedLevel::read(folder / "levels" / "first.json");
    level.inputs = Inputs{{10'000, {Button::Right}}};
    shell->go(play_screen(*shell, level));
    wait_for_results();
    EXPECT_EQ(record("first"), Record{});
}

TEST_F(ShellTest, ARunThatWasReloadedEarnsNoRecordEvenIfItWasPaused) {
    play("first.json");
    keys({Key::Escape});
    folder.write("levels/first.json", folder.read("levels/first.json") + "// edited");
    wait_for_reload();
    keys({Key::Escape});
    win_by_stick();
    EXPECT_EQ(record("first"), Record{});
}

TEST_F(ShellTest, EscapeAbandonsALoadAndStopsItsWork) {
    start_slow_load();
    keys({Key::Escape});
    EXPECT_EQ(screen(), "title");
    wait_until([this] { return work_ended.load(); });
    EXPECT_EQ(screen(), "title");
    EXPECT_EQ(shell->notices.showing(), "");
}

TEST_F(ShellTest, ClosingTheWindowAbandonsALoad) {
    start_slow_load();
    send(fake::plain(sf::Event::Closed));
    EXPECT_FALSE(shell->running());
    shell.reset();
    EXPECT_TRUE(work_ended);
}

TEST_F(ShellTest, ALevelThatLoadsWhileThePlayerIsAwayStartsPaused) {
    start_slow_load();
    released = true;
    send(fake::plain(sf::Event::LostFocus));
    EXPECT_EQ(screen(), "pause");
}

TEST_F(ShellTest, NothingInPlayBakesAGraphThatLoadingLeftOut) {
    std::string archetypes = R"("blinker": {"base": "hero", "teleport": {"range": 6}})";
    std::string enemies;
    for (const auto& [name, archetype] : shipped_cast()) {
        const std::string blind = R"("blind_)" + name + '"';
        archetypes += ", " + blind;
        archetypes += R"(: {"navigation": "sensors", "base": ")" + name + R"("})";
        if (!enemies.empty()) enemies += ", ";
        enemies += R"({"at": [9, 3], "archetype": )" + blind + "}";
    }
    const auto file = folder.write("odd.json", R"({
        "tiles": ["............", "............", "............", "####...#####"],
        "player": {"at": [1, 3], "archetype": "blinker"},
        "archetypes": {)" + archetypes + R"(}, "enemies": [)" +
                                                   enemies + "]}");
    const auto stage = LoadedLevel::read(file).baked().stage;
    const auto baked = [&] {
        return std::ranges::count_if(stage->level().cast, [&](const auto& member) {
            return stage->role(member.first).baked();
        });
    };
    ASSERT_TRUE(stage->role("blinker").baked());
    const auto before = baked();
    World world(stage, {.invulnerable = true});
    for (int i = 0; i < 1200; ++i) world.step(Buttons{}.set(Button::Teleport, i % 50 == 0));
    EXPECT_EQ(baked(), before);
}

TEST_F(ShellTest, OwnLevelsAreListedAndANewOneOverwritesNone) {
    folder.write("data/ledgehound/levels/level-1.json", "{broken");
    keys({Key::Down, Key::Down, Key::Down, Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "own levels");
    EXPECT_THAT(shell->notices.showing(), testing::HasSubstr("level-1.json: line 1"));
    keys({Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "edit level-2");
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
                  R"("message": "unknown theme \"cript\"; did you mean \"crypt\"?", "line": 2})"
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
    EXPECT_THAT(folder.list("data/ledgehound/ghosts"), testing::IsEmpty());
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

TEST_F(ShellTest, ARecordBelongsToTheFormOfTheLevelThatItWasSetIn) {
    const std::string original = folder.read("levels/first.json");
    std::string shortened = original;
    folder.write("levels/first.json", shortened.replace(shortened.find("5.5"), 3, "3.5"));
    play("first.json");
    win_by_stick();
    const Progress& progress = shell->saves.progress();
    EXPECT_LT(record_of(Campaign::load(folder / "levels").levels[0], progress).ticks, kNever);
    folder.write("levels/first.json", original);
    EXPECT_EQ(record_of(Campaign::load(folder / "levels").levels[0], progress),
              Record{.finished = true});
}

TEST_F(ShellTest, ARecordingOverAnotherFileKeepsACopyAndNamesIt) {
    const auto file = folder.write("run.replay", "precious");
    shell.emplace(GameOptions{.record = file}, Campaign::load(folder / "levels"));
    EXPECT_EQ(folder.read("run.replay"), "precious");
    play("first.json");
    for (int i = 0; i < 150; ++i) shell->update(kTickSeconds);
    shell->shut_down();
    EXPECT_THAT(shell->notices.showing(), testing::HasSubstr("run.replay.bak"));
    EXPECT_EQ(folder.read("run.replay.bak"), "precious");
    EXPECT_FALSE(exists(folder / "run.replay.2.bak"));
    EXPECT_GE(load_recording(file).ticks(), 149);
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

TEST_F(ShellTest, ARunThatWasWoundBackSetsNoTime) {
    play("first.json");
    keys({Key::F1, Key::F9, Key::F1});
    win_by_stick();
    EXPECT_TRUE(record("first").finished);
    EXPECT_EQ(record("first").ticks, kNever);
}

TEST_F(ShellTest, AReplaySavedFromTheResultsWinsAgainWithItsLevelGone) {
    play("first.json");
    keys({Key::R});
    win_by_stick();
    shell->update(1);
    keys({Key::Up, Key::Enter});
    const auto file = *std::filesystem::directory_iterator(folder / "data/ledgehound/replays");
    EXPECT_EQ(shell->notices.showing(), "Saved " + file.path().string());
    remove(folder / "levels/first.json");

    shell->go(play_screen(*shell, LoadedLevel::read_recording(file)));
    keys({Key::F1, Key::F9, Key::F9, Key::F1});
    wait_for_results();
}

TEST_F(ShellTest, EachRecordedRunGetsAFileOfItsOwnAndAReloadBeginsOne) {
    shell.emplace(GameOptions{.record = folder / "run.replay"}, Campaign::load(folder / "levels"));
    folder.write("run-2.replay", "precious");
    play("first.json");
    keys({Key::Right, Key::R, Key::Right});
    folder.write("levels/first.json", folder.read("levels/first.json") + "// edited");
    wait_for_reload();
    keys({Key::Right, Key::R, Key::Right});
    shell.reset();

    EXPECT_EQ(folder.read("run-2.replay"), "precious");
    for (const std::string name : {"run.replay", "run-3.replay"}) {
        EXPECT_EQ(check_replay(folder / name, {}), 0);
        const Recording recording = load_recording(folder / name);
        EXPECT_EQ(std::ranges::count(recording.moves, true, &TickInput::retry), 1);
        EXPECT_EQ(recording.source->level.ends_with("edited"), name == "run-3.replay");
    }
}

TEST_F(ShellTest, AWinCountsOnTheDifficultyChosenInTheOptions) {
    shell->open(options_screen(*shell));
    keys({Key::Up, Key::Up, Key::Up, Key::Up, Key::Right, Key::Escape});
    ASSERT_EQ(shell->saves.settings().difficulty, Difficulty::Hard);
    play("first.json");
    shell->saves.settings().difficulty = Difficulty::Easy;  // Too late for this run.
    win_by_stick();
    const auto best = [&](Difficulty on) {
        return shell->saves.progress().of("first", "", on).ticks;
    };
    EXPECT_LT(best(Difficulty::Hard), kNever);
    EXPECT_EQ(best(Difficulty::Normal), kNever);
    EXPECT_EQ(best(Difficulty::Easy), kNever);
}

TEST_F(ShellTest, ADamagedGhostIsReportedAndPlayGoesOn) {
    const std::string form = shell->campaign.levels[0].fingerprint;
    folder.write("data/ledgehound/ghosts/first." + form + ".normal.ghost", "{");
    play("first.json");
    EXPECT_EQ(screen(), "play first");
    EXPECT_THAT(shell->notices.showing(), testing::HasSubstr("No ghost to race"));
}

TEST_F(ShellTest, GoingUnseenIsSavedOnlyIfNoGuardSawThePlayer) {
    for (const auto& [name, x] : {std::pair{"first", "90"}, {"second", "7"}}) {
        folder.write("levels/" + std::string(name) + ".json",
                     R"({"terrain": [{"rect": [0, 3, 99, 1]}], "player": {"at": [1, 3]},
            "exit": {"at": [5.5, 3]}, "enemies": [{"facing": "left", "at": [)" +
                         std::string(x) + ", 3]}]}");
        play(std::string(name) + ".json");
        win_by_stick();
    }
    shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
    EXPECT_TRUE(record("first").unseen);
    EXPECT_TRUE(record("second").finished);
    EXPECT_FALSE(record("second").unseen);
    EXPECT_FALSE(shell->saves.progress().of("first", "", Difficulty::Hard).unseen);
}

TEST_F(ShellTest, CoinsOpenARemixWhichKeepsARecordOfItsOwn) {
    folder.write("levels/remixes/harder.json", folder.read("levels/first.json"));
    folder.write("levels/campaign.json", R"({"levels": ["first.json"],
        "remixes": [{"level": "remixes/harder.json", "coins": 1}]})");
    shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
    shell->go(title_screen(*shell));
    keys({Key::Down, Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "remixes");
    play("first.json");
    win_by_stick();
    shell->go(remixes_screen(*shell, shipped(), 0));
    keys({Key::Enter});
    ASSERT_EQ(screen(), "play harder");
    win_by_stick();
    EXPECT_LT(record("harder").ticks, kNever);
    keys({Key::Escape});
    EXPECT_EQ(screen(), "remixes");
}

TEST_F(ShellTest, TheEndingsMenuComesAfterItsSceneWhichCanBeSkipped) {
    shell->go(ending_screen(*shell, shipped()));
    keys({Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "ending");
    keys({Key::Enter});
    EXPECT_EQ(screen(), "map with 1 open");
    shell->go(ending_screen(*shell, shipped()));
    shell->update(10);
    keys({Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "title");
}

TEST_F(ShellTest, TheOverlaysKeyWorksFromThePauseScreen) {
    play("first.json");
    keys({Key::Escape, Key::F1});
    EXPECT_EQ(screen(), "play first");
    keys({Key::F9, Key::F1});
    win_by_stick();
    EXPECT_EQ(record("first").ticks, kNever) << "only the overlay could have wound it back";
}

}  // namespace
}  // namespace ledgehound
