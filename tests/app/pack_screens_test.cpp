// Packs, ghosts and reloading in the screens, with no window.
#include "app/shell_fixture.hpp"
#include "app/yard_levels.hpp"

namespace ledgehound {
namespace {

using testing::HasSubstr;

class PackScreensTest : public ShellTest {
protected:
    PackScreensTest() {
        // The same stems as the game's own.
        write("first.json", yard_level(5));
        write("second.json", yard_level(6));
        write("campaign.json", R"({"levels": ["first.json", "second.json"]})");
    }

    std::filesystem::path write(const std::string& name, const std::string& text) const {
        return folder.write("data/ledgehound/levels/mine/" + name, text);
    }
    void open_first_of_own() {
        shell->go(own_levels_screen(*shell));
        keys({Key::Enter});
    }
    void win_and_wait() {
        win_by_stick();
        shell->update(1);
    }
    /// Long enough for a save to be noticed, and then for the reload to end.
    void expect_notice(const std::string& start) {
        wait_until([&] { return shell->notices.showing().starts_with(start); }, kTickSeconds);
    }
    void wait_for_fault() {
        wait_until([&] { return shell->notices.showing().empty(); }, kTickSeconds);
    }
};

TEST_F(PackScreensTest, APackLeadsThroughItsOwnLevelsToItsEndingAndKeepsItsOwnSaves) {
    open_first_of_own();
    EXPECT_EQ(screen(), "map with 1 open");
    for (const std::string level : {"first", "second"}) {
        keys({Key::Enter});
        EXPECT_EQ(screen(), "play " + level);
        win_and_wait();
    }
    keys({Key::Enter});
    EXPECT_EQ(screen(), "ending");
    keys({Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "map with 2 open");
    keys({Key::Escape});
    EXPECT_EQ(screen(), "own levels");

    EXPECT_TRUE(shell->saves.progress().records.empty());
    EXPECT_TRUE(folder.list("data/ledgehound/ghosts").empty());
    const auto packs = folder.list("data/ledgehound/packs");
    ASSERT_EQ(packs.size(), 1);
    EXPECT_EQ(folder.list("data/ledgehound/packs/" + *packs.begin() + "/ghosts").size(), 2);
}

TEST_F(PackScreensTest, ALevelPlayedByItselfCountsInItsPack) {
    shell->go(play_screen(*shell, LoadedLevel::read(write("first.json", yard_level(5)))));
    win_by_stick();
    keys({Key::Escape});
    EXPECT_EQ(screen(), "map with 2 open");
    EXPECT_TRUE(shell->saves.progress().records.empty());
}

TEST_F(PackScreensTest, APackWithMoreThanAMapHasAMenu) {
    write("campaign.json", R"({"levels": ["first.json"], "workshop": ["second.json"]})");
    open_first_of_own();
    EXPECT_EQ(screen(), "pack mine");
    keys({Key::Down, Key::Enter, Key::Enter});
    EXPECT_EQ(screen(), "play second");
    win_by_stick();
    keys({Key::Escape, Key::Escape, Key::Escape});
    EXPECT_EQ(screen(), "own levels");
}

TEST_F(PackScreensTest, AFaultyPackIsReportedAndTheListStays) {
    write("campaign.json", R"({"levels": ["../first.json"]})");
    open_first_of_own();
    EXPECT_EQ(screen(), "own levels");
    EXPECT_THAT(shell->notices.showing(), HasSubstr("outside the pack"));
}

TEST_F(PackScreensTest, TheMapFollowsTheCampaignFile) {
    open_first_of_own();
    write("campaign.json", R"({"levels": ["second.json", "first.json"]})");
    for (int i = 0; i < 20; ++i) shell->update(kTickSeconds);
    keys({Key::Enter});
    EXPECT_EQ(screen(), "play second");
}

TEST_F(PackScreensTest, ANewThemeIsWatchedEvenWhileItIsFaultyAndOldWarningsGo) {
    open_first_of_own();
    keys({Key::Enter});
    write("first.json", yard_level(5, R"("theme": "mint", "pra": 1,)"));
    expect_notice("Reloaded. first.json");
    write("themes/mint.json", "{");
    wait_for_fault();
    write("themes/mint.json", R"({"base": "crypt", "strs": 1})");
    expect_notice("Reloaded. first.json");
    write("first.json", yard_level(5, R"("theme": "mint",)"));
    expect_notice("Reloaded. mint.json");
}

TEST_F(PackScreensTest, SavingAPacksArchetypesReloadsItsLevel) {
    write("archetypes.json", R"({"archetypes": {"hero": {"movement": {"run_speed": 0}}}})");
    open_first_of_own();
    keys({Key::Enter});
    write("archetypes.json", R"({"archetypes": {}})");
    wait_for_reload();
    win_by_stick();
}

TEST_F(PackScreensTest, AListedTiledMapReloadsWhenItsTilesetIsSaved) {
    write("yard.tsj", yard_tileset("solid"));
    write("yard.tmj", yard_map("yard.tsj"));
    write("campaign.json", R"({"levels": ["yard.tmj"]})");
    open_first_of_own();
    keys({Key::Enter});
    ASSERT_EQ(screen(), "play yard");
    send(fake::key(Key::Right, true));
    for (int i = 0; i < 200; ++i) shell->update(kTickSeconds);
    ASSERT_EQ(screen(), "play yard") << "a wall is in the way";
    write("yard.tsj", yard_tileset("ladder"));
    expect_notice("Reloaded");
    wait_for_results();
}

TEST_F(PackScreensTest, ASavedGhostCanBeRacedFromAFriendsLevels) {
    open_first_of_own();
    keys({Key::Enter});
    win_and_wait();
    keys({Key::Up, Key::Up, Key::Enter});
    const std::filesystem::path sent =
        *std::filesystem::directory_iterator(folder / "data/ledgehound/ghosts");
    EXPECT_THAT(shell->notices.showing(), HasSubstr(sent.string()));

    rename(sent, own_levels_folder() / "Zoë.GHOST");
    shell.emplace(GameOptions{}, Campaign::load(folder / "levels"));
    shell->go(own_levels_screen(*shell));
    keys({Key::Down, Key::Enter});
    EXPECT_EQ(screen(), "play first");
    EXPECT_THAT(shell->notices.showing(), HasSubstr("Racing a ghost of 0:00."));
    win_by_stick();
    keys({Key::Escape, Key::Escape});
    EXPECT_EQ(screen(), "own levels") << "it ran in the pack's first level, not in the game's";
}

TEST(Notices, WithdrawingATopicLeavesTheOthersInOrder) {
    Notices notices;
    notices.add("old warning", Notices::Topic::Level);
    notices.add("saved");
    notices.add("another old warning", Notices::Topic::Level);
    notices.withdraw(Notices::Topic::Level);
    EXPECT_EQ(notices.showing(), "saved");
    notices.update(60);
    EXPECT_EQ(notices.showing(), "");
}

}  // namespace
}  // namespace ledgehound
