#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "level/data_files.hpp"

namespace ledgehound {
namespace {

/// What a copy of the game, with one of its assets broken, says of a crypt with a hound in it.
std::string checked_with_broken(const std::string& asset) {
    namespace fs = std::filesystem;
    const GameFolder game;
    fs::copy(data_folder() / "ledgehound", game / "ledgehound");
    fs::copy(fs::canonical(data_folder() / "assets"), game / "assets", fs::copy_options::recursive);
    game.write("assets/" + asset, "{");
    game.write("level.json", R"({"theme": "crypt", "tiles": ["....", "....", "####"],
        "player": {"at": [1, 2]}, "enemies": [{"archetype": "hound", "at": [3, 2]}]})");
    const std::string command =
        "cd '" + (game / "").string() + "' && ./ledgehound check level.json >said 2>&1";
    const bool passed = std::system(command.c_str()) == 0;
    return game.read("said") + (passed ? "passed" : "failed");
}

TEST(CheckingAssets, ABrokenThemeOrRigFailsOnlyTheLevelsThatUseIt) {
    using testing::ContainsRegex;
    EXPECT_THAT(checked_with_broken("themes/crypt.json"),
                ContainsRegex("crypt.json.*error.*failed"));
    EXPECT_THAT(checked_with_broken("rigs/hound.json"), ContainsRegex("hound.json.*error.*failed"));
    EXPECT_THAT(checked_with_broken("music/crypt.json"),
                ContainsRegex("crypt.json.*warning.*passed"));
    EXPECT_EQ(checked_with_broken("themes/belfry.json"), "level.json: ok\npassed");
}

TEST(CheckingAssets, UnknownSceneryWarnsWithTheNearestName) {
    const GameFolder game;
    game.write("level.json", R"({"tiles": ["....", "....", "####"], "player": {"at": [1, 2]},
        "scenery": [{"name": "Torch", "at": [1, 2]}, {"name": "bannr", "at": [2, 0]}]})");
    const std::string command = "cd '" + (game / "").string() + "' && '" +
                                (data_folder() / "ledgehound").string() +
                                "' check level.json >said 2>&1";
    EXPECT_EQ(std::system(command.c_str()), 0);
    EXPECT_THAT(game.read("said"), testing::ContainsRegex("scenery.1..name.*did you mean .banner"));
    EXPECT_THAT(game.read("said"), testing::Not(testing::HasSubstr("scenery[0]")));
}

}  // namespace
}  // namespace ledgehound
