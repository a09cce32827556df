#include "app/saves/ghost_file.hpp"

#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "level/problem.hpp"

namespace ledgehound {
namespace {

Ghost ghost_of(Tick ticks) {
    const Footprint print{{1.25, -3}, -1, Support::Ladder};
    return {"first",
            "form",
            Difficulty::Hard,
            ticks,
            {std::vector(ticks / RunPath::kInterval + 1, print)}};
}

TEST(GhostFile, ComesBackWholeAndGivesWayOnlyToAFasterRun) {
    const GameFolder folder;
    const auto file = folder / "ghosts/a.ghost";
    for (const Tick ticks : {90, 61, 200}) save_ghost_if_faster(file, ghost_of(ticks));
    const Ghost ghost = load_ghost(file);
    EXPECT_EQ(ghost.ticks, 61);
    EXPECT_EQ(ghost.level, "first");
    EXPECT_EQ(ghost.fingerprint, "form");
    EXPECT_EQ(ghost.difficulty, Difficulty::Hard);
    EXPECT_EQ(ghost.track.prints, ghost_of(61).track.prints);
    EXPECT_THAT(folder.list("ghosts"), testing::ElementsAre("a.ghost"));
}

TEST(GhostFile, ABadOneIsExplainedAndKeptWhenANewOneIsSaved) {
    const std::string head = R"({"version": 1, "level": "a", "fingerprint": "b", )";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{", "line 1"},
        {"null", "expected"},
        {R"({"version": 2})", "version"},
        {head + R"("ticks": 0})", "path"},
        {head + R"("ticks": 9, "path": [[0, 0, 1, "air"]]})", "expected 4 points"},
        {head + R"("ticks": 0, "path": [[0, 0]]})", "path[0]"},
        {head + R"("ticks": 0, "path": [[1e99, 0, 1, "air"]]})", "path[0][0]"},
        {head + R"("ticks": 0, "path": [[0, 0, 1, "sea"]]})", "sea"},
        {std::string(Ghost::kMostBytes + 1, ' '), "8 MiB"}};
    for (const auto& [text, complaint] : cases) {
        SCOPED_TRACE(complaint);
        const GameFolder folder;
        const auto file = folder.write("a.ghost", text);
        EXPECT_THAT([&] { load_ghost(file); },
                    testing::ThrowsMessage<BadFile>(testing::HasSubstr(complaint)));
        save_ghost_if_faster(file, ghost_of(30));
        EXPECT_TRUE(folder.read("a.ghost.bak") == text);
        EXPECT_EQ(load_ghost(file).ticks, 30);
    }
}

}  // namespace
}  // namespace ledgehound
