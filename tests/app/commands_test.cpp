#include "app/commands_fixture.hpp"

namespace ledgehound {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

TEST_F(Commands, HelpAndVersionSucceedAndBadUsageIsTwo) {
    EXPECT_THAT(run({"--help"}).out, AllOf(HasSubstr("simulate"), HasSubstr("--log-level")));
    EXPECT_THAT(run({"chase", "--help"}).out, HasSubstr("--cases"));
    EXPECT_THAT(run({"--version"}).out, HasSubstr("ledgehound "));
    const std::vector<std::vector<std::string>> misuses{
        {"frolic"},
        {"simulate"},
        {"simulate", level, "--ticks", "-1"},
        {"simulate", level, "--ticks", "5", "--every", "0"},
        {"graph", level, "--archetype", "grnut"},
        {"chase", level, "--cases", level, "--navigation", "magic"}};
    for (const auto& arguments : misuses) {
        const Output output = run(arguments);
        EXPECT_EQ(output.status, 2) << arguments.back();
        EXPECT_EQ(output.out, "");
        EXPECT_NE(output.err, "");
    }
}

TEST_F(Commands, AMisspeltCommandGetsASuggestion) {
    EXPECT_THAT(run({"simulat", level, "--ticks", "1"}).err, HasSubstr(R"(mean "simulate"?)"));
    EXPECT_THAT(run({"cavern"}).err, HasSubstr("expected one of: play, edit"));
}

TEST_F(Commands, AMissingFileOrDisplayIsOneLineAndStatusOne) {
    const Output no_file = run({"simulate", folder / "{gone}.json", "--ticks", "1"});
    EXPECT_THAT(no_file.err, HasSubstr("{gone}.json: error: cannot read it"));

    const char* display = getenv("DISPLAY");
    const std::string before = display ? display : "";
    unsetenv("DISPLAY");
    const Output no_display = run({"play", level});
    setenv("DISPLAY", before.c_str(), 1);
    EXPECT_THAT(no_display.err, HasSubstr("display"));

    for (const Output& output : {no_file, no_display}) {
        EXPECT_EQ(output.status, 1);
        EXPECT_EQ(std::ranges::count(output.err, '\n'), 1);
    }
}

TEST_F(Commands, SimulatePrintsTheDocumentedLine) {
    EXPECT_EQ(run({"simulate", level, "--ticks", "1"}).lines().at(0), json::parse(R"({
        "tick": 1, "outcome": "playing",
        "player": {"at": [1.5, 4], "velocity": [0, 0], "grounded": true, "health": 5,
                   "grip": "none"},
        "enemies": [{"id": 0, "archetype": "grunt", "state": "IDLE", "at": [14.5, 4],
                     "grounded": true, "health": 3, "buttons": [], "facing": "right",
                     "grip": "none"}]})"));
}

TEST_F(Commands, SimulatePrintsEveryKthTickAndTheLastAndStopsWithTheOutcome) {
    std::vector<int> ticks;
    for (const json& line : run({"simulate", level, "--ticks", "25", "--every", "10"}).lines())
        ticks.push_back(line["tick"]);
    EXPECT_THAT(ticks, testing::ElementsAre(10, 20, 25));

    const std::string inputs =
        folder.write("inputs.json", R"([{"ticks": 500, "hold": ["right", "walk"]}])");
    const auto lines =
        run({"simulate", level, "--inputs", inputs, "--every", "1000", "--no-enemies"}).lines();
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines[0]["outcome"], "dead");
    EXPECT_LT(lines[0]["tick"], 500);
    EXPECT_TRUE(lines[0]["enemies"].empty());
}

TEST_F(Commands, SimulateNamesALevelsOwnArchetypeAsItIsWritten) {
    const std::string own = folder.write("own.json", R"({
        "tiles": ["....", "####"], "player": {"at": [1, 1]},
        "enemies": [{"archetype": "BigOne", "at": [3, 1]}, {"archetype": "Grunt", "at": [3, 1]}],
        "Archetypes": {"BigOne": {}, "GRUNT": {"health": 2}}})");
    const json enemies = run({"simulate", own, "--ticks", "1"}).lines().at(0)["enemies"];
    EXPECT_EQ(enemies[0]["archetype"], "BigOne");
    EXPECT_EQ(enemies[1]["archetype"], "grunt");
}

TEST_F(Commands, TheSameSeedGivesTheSameGameAndAnotherDoesNot) {
    const auto game = [&](const char* seed) {
        return run({"simulate", level, "--ticks", "300", "--seed", seed}).out;
    };
    EXPECT_EQ(game("4"), game("4"));
    EXPECT_NE(game("4"), game("5"));
}

TEST_F(Commands, GraphListsSurfacesAndLinks) {
    const json graph = run({"graph", level, "--archetype", "Grunt"}).lines().at(0);
    EXPECT_EQ(graph["surfaces"][1]["id"], 1);
    EXPECT_EQ(graph["surfaces"][1]["points"], json::parse("[[5.625, 4], [15.625, 4]]"));
    ASSERT_EQ(graph["links"].size(), 2);
    const json& link = graph["links"][0];
    EXPECT_EQ(link["from"], 0);
    EXPECT_EQ(link["to"], 1);
    EXPECT_EQ(link["kind"], "parabola");
    EXPECT_LT(link["takeoff"][0], link["landing"][0]);
    EXPECT_GT(link["ticks"], 10);
}

TEST_F(Commands, ThePlayerPressingAChasersButtonsTracesItsPath) {
    const std::string cases = folder.write("cases.json", R"([
        {"archetype": "grunt", "from": [1.5, 4], "to": [12, 4], "max_ticks": 300, "note": "ignored"},
        {"archetype": "grunt", "from": [1.5, 4], "to": [12, 4], "max_ticks": 7}])");
    const Output chased = run({"chase", level, "--cases", cases});
    EXPECT_EQ(chased.status, 0);
    const auto results = chased.lines();
    EXPECT_EQ(results.at(0)["arrived"], true);
    EXPECT_EQ(results.at(1)["arrived"], false);
    EXPECT_EQ(results.at(1)["ticks"], 7);

    const std::string as_grunt = folder.write("grunt.json", R"({
        "tiles": ["", "", "", "", "####..##########"], "player": {"at": [1.5, 4], "archetype": "grunt"}})");
    json path = json::array({results[0]["path"][0]});
    for (const json& line : run({"simulate", as_grunt, "--inputs",
                                 folder.write("buttons.json", results[0]["inputs"].dump())})
                                .lines()) {
        path.push_back(line["player"]["at"]);
    }
    EXPECT_EQ(path, results[0]["path"]);
}

TEST_F(Commands, WhatSolvePrintsWinsInSimulate) {
    const std::string inputs = folder.write("solved.json", run({"solve", level}).out);
    EXPECT_EQ(
        run({"simulate", level, "--inputs", inputs, "--no-enemies"}).lines().back()["outcome"],
        "won");
    EXPECT_EQ(run({"solve",
                   folder.write("sandbox.json", R"({"tiles": ["#"], "player": {"at": [0.5, 0]}})")})
                  .status,
              1);
}

TEST_F(Commands, RenderWritesAPngThatTheOverlayChanges) {
    ASSERT_EQ(run({"render", level, "-o", folder / "plain.png"}).status, 0);
    ASSERT_EQ(run({"render", level, "-o", folder / "arcs.png", "--overlay"}).status, 0);
    EXPECT_THAT(folder.read("plain.png"), testing::StartsWith("\x89PNG"));
    EXPECT_NE(folder.read("plain.png"), folder.read("arcs.png"));
}

TEST_F(Commands, AReplayRepeatsSimulateAndNamesTheTickAtWhichAnEditTells) {
    const std::string file = folder / "run.replay";
    const std::string inputs = folder.write("in.json", R"([{"ticks": 200, "hold": ["right"]}])");
    const std::vector<json> before =
        run({"simulate", level, "--inputs", inputs, "--seed", "5", "--record", file}).lines();
    std::string text = folder.read("level.json");
    folder.write("level.json", text.replace(text.find("####.."), 6, "#####."));
    const std::vector<json> after =
        run({"simulate", level, "--inputs", inputs, "--seed", "5"}).lines();

    const Output same = run({"replay", file, "--headless", "--every", "1"});
    EXPECT_EQ(same.status, 0);
    std::vector<json> lines = same.lines();
    EXPECT_EQ(lines.back()["outcome"], "dead");
    lines.pop_back();
    EXPECT_EQ(lines, before);

    const json tick = (*std::ranges::mismatch(before, after).in1)["tick"];
    const Output edited = run({"replay", file, "--headless", "--level", level});
    EXPECT_EQ(edited.status, 1);
    EXPECT_EQ(edited.lines().back()["first_difference"], tick);
    EXPECT_THAT(edited.err, HasSubstr("at tick " + tick.dump()));

    EXPECT_EQ(run({"replay", file, "--headless", "--level", level, "--record", file}).status, 0);
    EXPECT_EQ(run({"replay", file, "--headless", "--level", level}).status, 0);
}

TEST_F(Commands, ARecordingNeverReplacesItsLevelAndABadPlaceIsFoundAtOnce) {
    const std::string text = folder.read("level.json");
    EXPECT_EQ(run({"simulate", level, "--ticks", "5", "--record", level}).status, 2);
    EXPECT_EQ(run({"play", level, "--record", level}).status, 2);
    EXPECT_EQ(folder.read("level.json"), text);
    const Output output = run({"simulate", level, "--ticks", "5", "--record", level + "/a"});
    EXPECT_EQ(output.status, 1);
    EXPECT_EQ(output.out, "");
    EXPECT_THAT(output.err, HasSubstr("cannot write the recording"));
}

TEST_F(Commands, TheDifficultyChangesARunAndItsRecordingKeepsIt) {
    const std::string duel = folder.write("duel.json", R"({"tiles": ["", "", "", "##########"],
        "player": {"at": [2, 3]}, "enemies": [{"at": [6, 3], "facing": "left"}]})");
    const std::string file = folder / "run.replay";
    const Output usual = run({"simulate", duel, "--ticks", "200"});
    EXPECT_EQ(run({"simulate", duel, "--ticks", "200", "--difficulty", "normal"}).out, usual.out);
    const Output hard =
        run({"simulate", duel, "--ticks", "200", "--difficulty", "HARD", "--record", file});
    EXPECT_EQ(hard.status, 0);
    EXPECT_NE(hard.out, usual.out);
    const Output again = run({"replay", file, "--headless", "--every", "1"});
    EXPECT_EQ(again.status, 0);
    EXPECT_TRUE(again.out.starts_with(hard.out));
    EXPECT_EQ(run({"simulate", duel, "--difficulty", "brutal"}).status, 2);
}

}  // namespace
}  // namespace ledgehound
