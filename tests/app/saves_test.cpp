#include "app/saves/saves.hpp"

#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/game_folder.hpp"
#include "app/saves/level_file.hpp"
#include "core/random.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Record kWin{.finished = true, .ticks = 600, .coins = 3};

class SavesTest : public testing::Test {
protected:
    Saves start() { return start_in(folder / "saves"); }
    Saves start_in(const std::filesystem::path& place) {
        return {place, place, [this](const std::string& text) { messages.push_back(text); }};
    }

    GameFolder folder;
    std::vector<std::string> messages;
};

TEST_F(SavesTest, AFirstStartSaysNothingAndWritesNothing) {
    start().save_settings();
    EXPECT_THAT(messages, IsEmpty());
    EXPECT_FALSE(exists(folder / "saves"));
}

TEST_F(SavesTest, SettingsAndBindingsComeBack) {
    Saves saves = start();
    Settings& settings = saves.settings();
    settings.music_volume = 20;
    settings.game_speed = 70;
    settings.screen_shake = false;
    settings.ghost = false;
    settings.bindings.bind({Control::Left, 0}, sf::Keyboard::X);
    settings.bindings.bind({Control::Walk, 2}, sf::Keyboard::Backslash);
    settings.bindings.bind({Control::Jump, 4}, Pad::LeftTrigger);
    settings.bindings.clear({Control::Right, 0});
    saves.save_settings();
    EXPECT_EQ(start().settings(), settings);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(SavesTest, EachFigureKeepsItsBest) {
    start().add_record("Türme", kWin);
    start().add_record("Türme", {.finished = true, .ticks = 900, .coins = 1, .relics = 1});
    EXPECT_EQ(start().progress().of("Türme"), (Record{true, 600, 3, 1}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "saves"), {}), 1);
}

TEST_F(SavesTest, RecordsOfUnknownLevelsAndOfASecondGameAreKept) {
    Saves saves = start();
    start().add_record("removed", kWin);
    saves.add_record("first", kWin);
    EXPECT_EQ(start().progress().of("removed"), kWin);
}

TEST_F(SavesTest, EveryDamagedFileIsSetAsideUnderANameOfItsOwn) {
    int number = 0;
    for (const std::string text :
         {"", "null", "[]", "{}", R"({"version": 1, "levels": [{"level": "a", "fini)",
          R"({"version": 1, "levels": 5})"}) {
        const std::string aside = "progress.set-aside-" + std::to_string(++number) + ".json";
        folder.write("saves/progress.json", text);
        messages.clear();
        Saves saves = start();
        EXPECT_THAT(saves.progress().records, IsEmpty()) << text;
        saves.add_record("first", kWin);
        EXPECT_THAT(messages, ElementsAre(HasSubstr(aside))) << text;
        EXPECT_EQ(folder.read("saves/" + aside), text);
        EXPECT_EQ(start().progress().of("first"), kWin);
    }
}

TEST_F(SavesTest, AFileFromANewerGameIsSetAside) {
    const std::string text = R"({"version": 2, "music_volume": 10})";
    folder.write("saves/settings.json", text);
    EXPECT_EQ(start().settings(), Settings{});
    EXPECT_THAT(messages, ElementsAre(HasSubstr("newer")));
    EXPECT_EQ(folder.read("saves/settings.set-aside-1.json"), text);
}

TEST_F(SavesTest, AFileDamagedDuringPlayIsSetAsideToo) {
    Saves saves = start();
    folder.write("saves/settings.json", R"({"version": 1, "bindings": {"jump": {"keys": ["Spce)");
    saves.settings().full_screen = true;
    saves.save_settings();
    EXPECT_THAT(folder.read("saves/settings.set-aside-1.json"), HasSubstr("Spce"));
    EXPECT_TRUE(start().settings().full_screen);
}

/// As the first release saved them, but for these rows' keys.
std::string first_release_settings(const std::string& down, const std::string& jump,
                                   const std::string& attack) {
    return R"({"version": 1, "bindings": {
        "left": {"keys": ["Left", "A", ""], "gamepad": ["Stick left", "D-pad left"]},
        "right": {"keys": ["Right", "D", ""], "gamepad": ["Stick right", "D-pad right"]},
        "down": {"keys": [)" +
           down + R"(], "gamepad": ["Stick down", "D-pad down"]},
        "jump": {"keys": [)" +
           jump + R"(], "gamepad": ["A", ""]},
        "attack": {"keys": [)" +
           attack + R"(], "gamepad": ["X", ""]}}})";
}

TEST_F(SavesTest, BindingsSavedBeforeLaddersKeepTheirJobsAndGainAWayToClimb) {
    const auto load = [&](const char* down, const char* jump, const char* attack) {
        folder.write("saves/settings.json", first_release_settings(down, jump, attack));
        return start().settings().bindings;
    };
    EXPECT_EQ(load(R"("Down", "S")", R"("Space", "W", "Up")", R"("X", "J")"), Bindings::defaults());

    const Bindings one_taken = load(R"("Down", "S")", R"("Space")", R"("W")");
    EXPECT_TRUE(one_taken.does(sf::Keyboard::W, Control::Attack));
    EXPECT_FALSE(one_taken.does(sf::Keyboard::W, Control::Up));
    EXPECT_TRUE(one_taken.does(sf::Keyboard::Up, Control::Up));
    EXPECT_FALSE(one_taken.does(sf::Keyboard::Up, Control::Jump));

    const Bindings moved = load(R"("G")", R"("Space")", R"("W", "Up")");
    EXPECT_EQ(moved.first(Control::Up, Device::Keyboard), Source(sf::Keyboard::T));

    const Bindings both_taken = load(R"("Down", "S")", R"("Q")", R"("W", "Up")");
    EXPECT_TRUE(both_taken.does(sf::Keyboard::Up, Control::Attack));
    EXPECT_TRUE(both_taken.does(sf::Keyboard::Q, Control::Jump));
    EXPECT_EQ(both_taken.first(Control::Up, Device::Keyboard), Source(sf::Keyboard::Q));
    EXPECT_EQ(both_taken.first(Control::Up, Device::Gamepad), Source(Pad::StickUp));
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(SavesTest, AClimbKeyThatWasClearedStaysCleared) {
    Saves saves = start();
    for (const std::size_t slot : {0, 1}) saves.settings().bindings.clear({Control::Up, slot});
    saves.save_settings();
    EXPECT_EQ(start().settings(), saves.settings());
}

TEST_F(SavesTest, ABadSettingIsResetAlone) {
    folder.write("saves/settings.json", R"({"version": 1, "master_volume": 150, "music_volume": 20,
        "screen_shake": "no", "full_screen": true,
        "bindings": {"jump": {"keys": ["Spce", "Q", 7], "gamepad": "A"}, "left": 3,
                     "dash": {"keys": ["F1", "E", "", "T"]}}})");
    Settings expected{.music_volume = 20, .full_screen = true};
    expected.bindings.bind({Control::Jump, 1}, sf::Keyboard::Q);
    expected.bindings.bind({Control::Dash, 1}, sf::Keyboard::E);
    expected.bindings.clear({Control::Dash, 2});
    Saves saves = start();
    EXPECT_EQ(saves.settings(), expected);
    saves.settings().game_speed = expected.game_speed = 60;
    saves.save_settings();
    EXPECT_EQ(start().settings(), expected);
    EXPECT_THAT(messages, ElementsAre(HasSubstr("master_volume")));
    EXPECT_THAT(folder.list("saves"), ElementsAre("settings.json"));
}

TEST_F(SavesTest, ABadFigureInTheProgressIsResetAlone) {
    folder.write("saves/progress.json", R"({"version": 1, "levels": [7, {"coins": 1},
        {"level": "a", "finished": true, "best_ticks": 600, "coins": 3, "relics": -1}]})");
    EXPECT_EQ(start().progress().of("a"), kWin);
    EXPECT_THAT(messages, ElementsAre(HasSubstr("levels[2].relics")));
}

TEST_F(SavesTest, TwoGamesKeepEachOthersSettings) {
    Saves one = start();
    Saves two = start();
    Settings both;
    const auto change = [&](Saves& saves, const std::function<void(Settings&)>& edit) {
        edit(saves.settings());
        edit(both);
        saves.save_settings();
    };
    change(one, [](Settings& s) { s.music_volume = 10; });
    change(two, [](Settings& s) { s.screen_shake = false; });
    change(one, [](Settings& s) { s.bindings.bind({Control::Left, 0}, sf::Keyboard::X); });
    change(two, [](Settings& s) { s.bindings.bind({Control::Left, 1}, sf::Keyboard::Q); });
    change(one, [](Settings& s) { s.music_volume = Settings{}.music_volume; });
    EXPECT_EQ(start().settings(), both);
}

TEST_F(SavesTest, GamesThatSaveAtTheSameMomentLoseNoRecord) {
    constexpr int kEach = 20;
    const auto play = [this](const std::string& name) {
        Saves saves = start();
        for (int i = 0; i < kEach; ++i) saves.add_record(name + std::to_string(i), kWin);
    };
    {
        const std::jthread one(play, "one");
        const std::jthread two(play, "two");
    }
    EXPECT_EQ(start().progress().records.size(), 2 * kEach);
}

TEST_F(SavesTest, ProgressFromTheFirstReleaseCountsInThatReleasesLevelsAndOutlastsTheirChange) {
    folder.write("saves/progress.json", R"({"version": 1, "levels": [
        {"level": "01-gatehouse", "finished": true, "best_ticks": 600, "coins": 3},
        {"level": "mine", "finished": true, "best_ticks": 600, "coins": 3}]})");
    start().add_record("01-gatehouse", {.finished = true, .ticks = 900}, "reworked");
    const Progress progress = start().progress();
    EXPECT_EQ(progress.of("01-gatehouse", "581d923d695dd312"), kWin);
    EXPECT_EQ(progress.of("01-gatehouse", "reworked"), (Record{.finished = true, .ticks = 900}));
    EXPECT_EQ(progress.of("mine", "any"), kWin);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(SavesTest, WithNowhereToWritePlayGoesOnAfterOneMessage) {
    // Under a file, since permissions do not stop root.
    for (const auto& place : {folder.write("file", "") / "saves", std::filesystem::path()}) {
        messages.clear();
        Saves saves = start_in(place);
        saves.add_record("first", kWin);
        saves.add_record("second", kWin);
        EXPECT_EQ(saves.progress().of("first"), kWin);
        EXPECT_THAT(messages, ElementsAre(HasSubstr("cannot be saved")));
    }
}

TEST_F(SavesTest, WritingReplacesTheFileWholeAndKeepsALinkToIt) {
    std::ifstream reader(folder.write("real", "old"));
    create_symlink(folder / "real", folder / "link");
    platform::write_atomically(folder / "link", "new");
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(reader), {}), "old");
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(is_symlink(folder / "link"));
}

/// Time after time, a child calls `save` with 1, 0, 1 and so on until it is killed, and then
/// `check` is called here. The kills are spread over the time that one save takes.
void kill_while_saving(const std::function<void(int)>& save, const std::function<void()>& check) {
    Random random(1);
    for (int round = 0; round < 60 && !testing::Test::HasFailure(); ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        std::chrono::steady_clock::duration took{};
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            [&]() noexcept {
                prctl(PR_SET_PDEATHSIG, SIGKILL);
                const auto start = std::chrono::steady_clock::now();
                save(0);
                took = std::chrono::steady_clock::now() - start;
                if (write(ends[1], &took, sizeof took) < 0) _exit(1);
                for (int version = 1;; version = 1 - version) save(version);
            }();
        }
        close(ends[1]);
        EXPECT_EQ(read(ends[0], &took, sizeof took), std::int64_t{sizeof took});
        close(ends[0]);
        std::this_thread::sleep_for(took * random.between(0, 1.5));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_EQ(WTERMSIG(status), SIGKILL);
        check();
    }
}

TEST_F(SavesTest, AKillDuringASaveLeavesTheOldProgressAndSettingsOrTheNew) {
    start().add_record("kept", kWin);
    int points = 0;
    kill_while_saving(
        [&](int version) {
            Saves saves = start();
            saves.settings().music_volume = saves.settings().effects_volume = 10 + version;
            saves.save_settings();
            saves.add_record("arena", {.points = saves.progress().of("arena").points + 1});
        },
        [&] {
            Saves found = start();
            EXPECT_THAT(messages, IsEmpty());
            EXPECT_THAT(found.settings().music_volume, testing::AnyOf(10, 11));
            EXPECT_EQ(found.settings().effects_volume, found.settings().music_volume);
            EXPECT_EQ(found.progress().of("kept"), kWin);
            EXPECT_GT(found.progress().of("arena").points, points);
            points = found.progress().of("arena").points;
        });
}

TEST_F(SavesTest, AKillDuringASaveLeavesTheOldLevelOrTheNew) {
    std::array<editor::LevelDocument, 2> documents{editor::LevelDocument::starter(),
                                                   editor::LevelDocument::starter()};
    documents[1].set({"name"}, std::string(10'000, 'x'));
    const auto either = testing::AnyOf(documents[0].tidy(), documents[1].tidy());
    kill_while_saving(
        [&](int version) { LevelFile(folder / "level.json").save(documents[version]); },
        [&] { EXPECT_THAT(folder.read("level.json"), either); });
    LevelFile(folder / "level.json").save(documents[0]);
    EXPECT_THAT(folder.list(""), ElementsAre("level.json"));
}

TEST(UserFolder, FollowsTheXdgRules) {
    const auto found = [] { return platform::user_folder(platform::UserFolder::Config); };
    setenv("HOME", "/home/thief", 1);
    setenv("XDG_CONFIG_HOME", "/elsewhere", 1);
    EXPECT_EQ(found(), "/elsewhere/ledgehound");
    setenv("XDG_CONFIG_HOME", "relative", 1);
    EXPECT_EQ(found(), "/home/thief/.config/ledgehound");
    unsetenv("HOME");
    EXPECT_EQ(found(), "");
}

TEST_F(SavesTest, TheDifficultyComesBackAndOlderSettingsAreNormal) {
    folder.write("saves/settings.json", R"({"version": 1, "music_volume": 20})");
    Saves saves = start();
    EXPECT_EQ(saves.settings().difficulty, Difficulty::Normal);
    saves.settings().difficulty = Difficulty::Hard;
    saves.save_settings();
    EXPECT_EQ(start().settings().difficulty, Difficulty::Hard);
    EXPECT_EQ(start().settings().music_volume, 20);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(SavesTest, EachDifficultyKeepsItsOwnBestsAndOlderRecordsAreNormal) {
    folder.write("saves/progress.json", R"({"version": 1, "levels": [
        {"level": "a", "finished": true, "best_ticks": 600, "coins": 3, "best_score": 50}]})");
    start().add_record("a", {.finished = true, .ticks = 100, .coins = 1, .points = 90}, "",
                       Difficulty::Easy);
    const Progress progress = start().progress();
    EXPECT_EQ(progress.of("a", "", Difficulty::Normal), (Record{true, 600, 3, 0, 50}));
    EXPECT_EQ(progress.of("a", "", Difficulty::Easy), (Record{true, 100, 3, 0, 90}));
    EXPECT_EQ(progress.of("a", "", Difficulty::Hard), (Record{true, kNever, 3}));
    EXPECT_THAT(messages, IsEmpty());
}

}  // namespace
}  // namespace ledgehound
