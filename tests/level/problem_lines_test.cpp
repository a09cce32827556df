#include <gmock/gmock.h>

#include "level/inputs_file.hpp"
#include "level/problems.hpp"

namespace ledgehound {
namespace {

std::map<std::string, int> lines_by_place(const Problems& problems) {
    std::map<std::string, int> lines;
    for (const Problem& problem : problems) lines[problem.place] = problem.line;
    return lines;
}

TEST(ProblemLines, AreFoundHoweverTheFileWasSaved) {
    const std::vector<std::string> lines{R"({ // "enemies": [ is no key here)",
                                         R"(  "name": "a \"quoted\" ] /* name", /* over)",
                                         R"(  two lines */ "tiles": ["..",)",
                                         R"(    "#?"],)",
                                         R"(  "player": {"at": [1,)",
                                         R"(    "low"]},)",
                                         R"(  "Enemies": [{"at": [1, 1]},)",
                                         R"(    {"facing": "left"},)",
                                         R"(    {"at": [1, 1],)",
                                         R"(     "PAUSE": -1}],)",
                                         R"(  "archetypes": {"mk": {"health": 1},)",
                                         R"(    "mk.2": {)",
                                         R"(      "health": 0}},)",
                                         R"(  "par": 1,)",
                                         R"(  "par": 2})"};
    const std::map<std::string, int> expected{{"tiles[1]", 4},
                                              {"player.at[1]", 6},
                                              {"Enemies[1].at", 8},
                                              {"Enemies[2].PAUSE", 10},
                                              {"archetypes.mk.2.health", 13},
                                              {"par", 15}};
    for (const char* end : {"\n", "\r\n", "\r"}) {
        for (std::string text : {"", "\xEF\xBB\xBF"}) {
            for (const std::string& line : lines) text += line + end;
            EXPECT_EQ(lines_by_place(problems_of(text)), expected);
        }
    }
}

TEST(ProblemLines, EndTheTextOfAnyFileOnce) {
    Document inputs("[{\"ticks\": 1},\n {\"ticks\": -1}]", "run.json");
    EXPECT_THAT([&] { read_inputs(inputs); },
                testing::ThrowsMessage<BadFile>(testing::MatchesRegex(
                    R"(run.json: \[1\].ticks: error: expected .* \(line 2\))")));
    const Problem broken = problems_of("{\n\n ]").at(0);
    EXPECT_EQ(broken.line, 3);
    EXPECT_THAT(broken.text(), testing::Not(testing::HasSubstr("(line")));
    EXPECT_EQ(problems_of(R"({"tiles": ["#"]})").at(0).line, 0) << "nothing holds the player";
}

TEST(MisplacedKeys, AreToldWhereTheyBelong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("enemies": [{"archetype": "hound", "at": [1, 1], "Jump_Height": 5}])",
         R"(in archetypes.hound.movement, as in "archetypes": {"hound": {"movement": {"jump_height": ...}}})"},
        {R"("enemies": [{"at": [1, 1], "health": 5}])",
         R"(in archetypes.grunt, as in "archetypes": {"grunt": {"health": ...}})"},
        {R"("archetypes": {"leaper": {"jump_height": 5}})", "in archetypes.leaper.movement"},
        {R"("archetypes": {"a.b": {"movement": {"health": 5}}})", "in archetypes.a.b"},
        {R"("archetypes": {"a": {"damage": 5}})",
         "in archetypes.a.melee or in archetypes.a.ranged or in archetypes.a.pull"},
        {R"("archetypes": {"a": {"patrol": []}})", "in enemies[...]"},
        {R"("terrain": [{"rect": [0, 0, 1, 1], "speed": 5}])", "in terrain[0].move"},
        {R"("jump_height": 5)", "in archetypes.NAME.movement"},
        {R"("alarm": {"bells": []})", "at the top level"},
        {R"("pickups": [{"at": [1, 1], "door": "a"}])",
         R"(in terrain[...]; or did you mean "doors"?)"}};
    for (const auto& [more, home] : cases) {
        const Problems problems =
            problems_of(R"({"tiles": ["..", "##"], "player": {"at": [1, 1]}, )" + more + "}");
        ASSERT_EQ(problems.size(), 1U) << more;
        EXPECT_EQ(problems[0].severity, Problem::Severity::Warning);
        EXPECT_THAT(problems[0].message, testing::EndsWith("; it belongs " + home));
    }
}

}  // namespace
}  // namespace ledgehound
