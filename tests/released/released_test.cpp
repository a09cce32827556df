// Each folder here holds files that a release stored. They are never changed or made again.
#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "app/saves/saves.hpp"
#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"
#include "level/level_reader.hpp"
#include "replay/timeline.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

const std::filesystem::path kFirst = LEDGEHOUND_RELEASED "/0.1.0";

Timeline watched(const Recording& recording) {
    Timeline timeline(stage_of(recording.source->read("test")), recording);
    while (!timeline.at_end()) timeline.retrace();
    return timeline;
}

TEST(FirstRelease, ItsLevelsLoadWithNoWarningAndPlay) {
    int levels = 0;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator(kFirst / "levels")) {
        SCOPED_TRACE(file);
        Document document(file);
        World world(stage_of(read_level(document, shipped_cast())), {.enemies = false});
        EXPECT_THAT(document.finish(), testing::IsEmpty());
        run(world, kTicksPerSecond);
        EXPECT_TRUE(world.player().body.grounded());
        ++levels;
    }
    EXPECT_EQ(levels, 10);
}

TEST(FirstRelease, ItsArchetypesLoadWithNoNewMovesAndUsableTuning) {
    const Cast cast = load_cast(kFirst / "archetypes.json");
    const Movement& old = cast.at("grunt").movement;
    Movement today = shipped_cast().at("grunt").movement;
    today.climb_speed = 0;
    EXPECT_TRUE(old == today);
    EXPECT_FALSE(cast.contains("spider"));
}

TEST(FirstRelease, ItsSettingsAndProgressOpenWholeAndOutlastASave) {
    GameFolder folder;
    for (const char* name : {"settings.json", "progress.json"})
        std::filesystem::copy(kFirst / name, folder / name);
    const auto start = [&] {
        return Saves(folder / "", folder / "",
                     [](const std::string& text) { ADD_FAILURE() << text; });
    };

    for (const int volume : {80, 30}) {
        Saves saves = start();
        const Settings& settings = saves.settings();
        EXPECT_EQ(settings.master_volume, volume);
        EXPECT_EQ(settings.music_volume, 50);
        EXPECT_EQ(settings.game_speed, 90);
        EXPECT_FALSE(settings.screen_shake);
        EXPECT_TRUE(settings.bindings.does(sf::Keyboard::Q, Control::Left));
        EXPECT_TRUE(settings.bindings.first(Control::Up, Device::Keyboard).has_value());
        // That is the fingerprint of the gatehouse as it was then.
        EXPECT_EQ(saves.progress().of("01-gatehouse", "581d923d695dd312"),
                  (Record{.finished = true, .ticks = 253, .coins = 1, .relics = 1}));

        saves.settings().master_volume = 30;
        saves.save_settings();
        saves.add_record("02-kennels", {.finished = true}, "reworked");
    }
}

// It may come to play out differently, since the enemies change.
TEST(FirstRelease, ItsReplayOfAChaseOpensOnNormalDifficulty) {
    const Recording recording = load_recording(kFirst / "chase.replay");
    EXPECT_EQ(watched(recording).now(), 1800);
    EXPECT_EQ(recording.opening.seed, 7);
    EXPECT_EQ(recording.opening.difficulty, Difficulty::Normal);
    EXPECT_EQ(std::ranges::count(recording.moves, true, &TickInput::retry), 2);
}

TEST(FirstRelease, ItsReplayWithNoEnemiesPlaysToItsWinWithNoDifference) {
    const Timeline timeline = watched(load_recording(kFirst / "no-enemies.replay"));
    EXPECT_EQ(timeline.first_difference(), std::nullopt);
    EXPECT_EQ(timeline.world().outcome(), Outcome::Won);
}

}  // namespace
}  // namespace ledgehound
