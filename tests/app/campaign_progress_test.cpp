// Which levels are open, and which medals are won.
#include <gmock/gmock.h>

#include <set>

#include "app/campaign.hpp"
#include "app/game_folder.hpp"
#include "app/saves/saves.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Record kFinished{.finished = true, .ticks = 600, .coins = 3};

class CampaignTest : public testing::Test {
protected:
    CampaignTest() { folder.write_campaign(); }
    Campaign load() const { return Campaign::load(folder / "levels"); }

    GameFolder folder;
    Progress progress;
};

TEST_F(CampaignTest, FinishingALevelOpensTheNext) {
    EXPECT_EQ(load().levels_open(progress), 1);
    progress.add("first", kFinished);
    EXPECT_EQ(load().levels_open(progress), 2);
    EXPECT_EQ(load().next_to_play(progress), 1);
}

TEST_F(CampaignTest, ALevelAddedBeforeAFinishedOneLocksNothing) {
    progress.add("second", kFinished);
    EXPECT_EQ(load().levels_open(progress), 2);
    EXPECT_EQ(load().next_to_play(progress), 0);
}

TEST_F(CampaignTest, TotalsHaveATimeOnlyWhenEveryLevelHas) {
    progress.add("first", kFinished);
    EXPECT_EQ(load().totals(progress).record, (Record{.ticks = kNever, .coins = 1}));
    progress.add("second", kFinished);
    EXPECT_EQ(load().totals(progress).record, (Record{.ticks = 1200, .coins = 2}));
}

TEST_F(CampaignTest, AnotherFileOfTheSameNameKeepsNoRecord) {
    EXPECT_TRUE(load().keeps_record(folder / "levels/../levels/first.json"));
    EXPECT_FALSE(load().keeps_record(folder.write("first.json", folder.read("levels/first.json"))));
}

TEST_F(CampaignTest, AFaultyLevelKeepsItsPlaceButAnEmptyListIsRefused) {
    folder.write("levels/first.json", "{");
    EXPECT_EQ(load().levels[0].name, "first");
    folder.write("levels/campaign.json", R"({"levels": []})");
    EXPECT_THROW(load(), BadFile);
}

TEST_F(CampaignTest, ALevelInsertedSinceTheFirstReleaseClosesNothingAndOldBestsWinNoMedals) {
    for (const std::string name :
         {"01-gatehouse", "02-kennels", "02b-chapel", "03-broken-wall", "04-drawbridge"})
        folder.write("levels/" + name + ".json",
                     R"({"par": 60, )" + folder.read("levels/first.json").substr(1));
    folder.write("levels/campaign.json", R"({"levels": ["01-gatehouse.json", "02-kennels.json",
        "02b-chapel.json", "03-broken-wall.json", "04-drawbridge.json"]})");
    folder.write("saves/progress.json", R"({"version": 1, "levels": [
        {"level": "01-gatehouse", "finished": true, "best_ticks": 500, "coins": 3},
        {"level": "02-kennels", "finished": true, "best_ticks": 600, "coins": 3}]})");
    const Progress old =
        Saves({}, folder / "saves", [](auto& text) { ADD_FAILURE() << text; }).progress();
    const Campaign campaign = load();
    const LevelCard& kennels = campaign.levels[1];
    EXPECT_EQ(campaign.levels_open(old), 4);
    EXPECT_EQ(campaign.next_to_play(old), 2);
    EXPECT_EQ(record_of(kennels, old), Record{.finished = true});
    EXPECT_EQ(old.earlier(kennels.key(), kennels.fingerprint), kFinished);
    EXPECT_THAT(medals_of(kennels, record_of(kennels, old)),
                ElementsAre(Medal{Medal::Kind::Time, false}, Medal{Medal::Kind::Loot, false}));

    progress.add(kennels.key(), kFinished, kennels.fingerprint);
    EXPECT_EQ(campaign.levels_open(progress), 3) << "a new player skips nothing";
    EXPECT_EQ(progress.earlier(kennels.key(), kennels.fingerprint), Record{});
}

TEST(Medals, EachHasItsOwnCondition) {
    const LevelCard card{.coins = 2, .relics = 1, .par = 600, .guarded = true};
    const auto won = [&](const Record& record) {
        std::string marks;
        for (const Medal medal : medals_of(card, record)) marks += medal.won ? 'x' : '-';
        return marks;
    };
    EXPECT_EQ(won({}), "---");
    EXPECT_EQ(won({.ticks = 600, .coins = 2}), "x--");
    EXPECT_EQ(won({.ticks = 601, .coins = 1, .relics = 1, .unseen = true}), "-x-");
    EXPECT_EQ(won({.coins = 2, .relics = 1}), "--x");
    EXPECT_THAT(medals_of({}, kFinished), IsEmpty());
}

TEST_F(CampaignTest, TreasureFromAnyFormOpensARemix) {
    EXPECT_THAT(load().remixes, IsEmpty());
    folder.write("levels/campaign.json", R"({"levels": ["first.json", "second.json"], "remixes": [
        {"level": "remixes/a.json", "coins": 2}, {"level": "remixes/b.json", "relics": 1}]})");
    progress.add("first", kFinished, "an earlier form");
    EXPECT_FALSE(load().remix_open(0, progress));
    progress.add("second", kFinished);
    EXPECT_TRUE(load().remix_open(0, progress));
    EXPECT_FALSE(load().remix_open(1, progress));
}

TEST_F(CampaignTest, AFaultyRemixEntryIsRefused) {
    for (const std::string entry :
         {R"("a.json")", R"({"coins": 1})", R"({"level": "a.json", "coins": -1})",
          R"({"level": "./first.json"})"}) {
        folder.write("levels/campaign.json",
                     R"({"levels": ["first.json"], "remixes": [)" + entry + "]}");
        EXPECT_THAT([&] { load(); }, testing::ThrowsMessage<BadFile>(HasSubstr("remixes[0]")))
            << entry;
    }
}

TEST(ShippedCampaign, NamesFilesThatExistAndHaveDifferentStems) {
    Campaign campaign = Campaign::load(data_folder() / "levels");
    if (campaign.arena) campaign.levels.push_back(*campaign.arena);
    std::ranges::copy(campaign.remixes, std::back_inserter(campaign.levels));
    std::set<std::string> keys;
    for (const LevelCard& card : campaign.levels) {
        EXPECT_TRUE(exists(card.file)) << card.file;
        EXPECT_TRUE(keys.insert(card.key()).second) << card.file;
    }
}

}  // namespace
}  // namespace ledgehound
