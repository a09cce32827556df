#include "analysis/advice.hpp"
#include "analysis/solver.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "level/level_reader.hpp"
#include "support/levels.hpp"
#include "support/playtest.hpp"
#include "support/replay.hpp"
#include "support/shipped_levels.hpp"
#include "support/sneak.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

void expect_recorded_run_to_win(const std::shared_ptr<const Stage>& stage, const fs::path& name) {
    const fs::path file = fs::path(LEDGEHOUND_RUNS) / name.filename();
    ASSERT_TRUE(fs::exists(file)) << "there is no " << file << ": run scripts/record";
    EXPECT_TRUE(replay(stage, load_inputs(file), true).won())
        << file
        << " no longer wins. If the level or the game was meant to change, run scripts/record";
}

void expect_one_relic_in_reach(const std::shared_ptr<const Stage>& stage) {
    const std::vector<Pickup>& pickups = stage->level().pickups;
    ASSERT_EQ(std::ranges::count(pickups, PickupKind::Relic, &Pickup::kind), 1);
    const auto relic = std::ranges::find(pickups, PickupKind::Relic, &Pickup::kind);
    const Inputs inputs = fetch(stage, relic - pickups.begin()).value_or(Inputs{});
    EXPECT_EQ(replay(stage, inputs, false).world.score().relics, 1) << "the relic is out of reach";
}

std::vector<std::string> campaign_order() {
    Document document(data_folder() / "levels" / "campaign.json");
    std::vector<std::string> files;
    for (const Node& file : document.root()["levels"].items()) files.push_back(file.text());
    return files;
}

/// The figures of docs/campaign.md, which `build/playtest` prints.
void expect_a_heist(const std::shared_ptr<const Stage>& stage, const fs::path& name,
                    const Inputs& unopposed) {
    const std::vector<std::string> order = campaign_order();
    const auto place = std::ranges::find(order, name.string()) - order.begin();
    EXPECT_EQ(stage->level().exit_needs, ExitNeed::Relic);
    EXPECT_GE(duration(unopposed) * std::ssize(order), 14 * 60 * kTicksPerSecond);
    if (place > 0) {
        EXPECT_LE(careless_wins(stage, unopposed, 10), 1);
    }
    EXPECT_GE(chased_share(stage, load_inputs(fs::path(LEDGEHOUND_RUNS) / name.filename())), 0.7);
    EXPECT_TRUE(play_as_newcomer(stage, 0, place < 2 ? 0 : 10).won);
    if (place < 3) {
        const Score score =
            replay(stage, sneak_to_relic(stage).value_or(Inputs{}), true).world.score();
        EXPECT_TRUE(score.relics == 1 && !score.seen) << "no way was found to the Unseen medal";
    }
}

using ShippedLevel = testing::TestWithParam<std::string>;

// One test a level, because baking its graphs takes longer than all that is done with them.
TEST_P(ShippedLevel, IsSoundAndCanBeWon) {
    const fs::path name = GetParam();
    Document document(data_folder() / "levels" / name);
    const auto stage = stage_of(read_level(document, shipped_cast()));
    for (const Advice& advice : advise(stage)) ADD_FAILURE() << advice.place << advice.message;
    for (const Problem& problem : document.finish()) ADD_FAILURE() << problem.text();

    if (!stage->level().exit) return;
    const Inputs unopposed = solve(stage).value_or(Inputs{});
    EXPECT_TRUE(replay(stage, unopposed, false).won());
    if (name.parent_path() == "remixes") expect_recorded_run_to_win(stage, name);
    if (name.parent_path() == "campaign") {
        expect_recorded_run_to_win(stage, name);
        expect_one_relic_in_reach(stage);
        expect_a_heist(stage, name, unopposed);
    }
}

std::string test_name(const testing::TestParamInfo<std::string>& level) {
    std::string name = fs::path(level.param).replace_extension();
    std::ranges::replace_if(
        name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Levels, ShippedLevel, testing::ValuesIn(shipped_levels()), test_name);

}  // namespace
}  // namespace ledgehound
