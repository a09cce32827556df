#include "level/level_reader.hpp"

#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "level/problems.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A valid level with `more` keys.
std::string with(const std::string& more) {
    return R"({"tiles": ["..", "##"], "player": {"at": [1, 1]}, )" + more + "}";
}

std::string problems_in(const std::string& text) {
    return BadFile(problems_of(text)).what();
}

TEST(LevelReader, ReadsEveryKeyOfTheFormat) {
    const Level level = parse_level(R"({
        "version": 1, "name": "Gatehouse", "tiles": ["..", "=/L^#"],
        "terrain": [{"polygon": [[16, 4], [16, 5], [22, 5], [22, 2.5]]},
                    {"kind": "one_way", "rect": [23, 2, 3, 0.25],
                     "move": {"by": [[6, 0]], "speed": 3, "pause": 0.5}}],
        "player": {"at": [1.5, 4]}, "exit": {"at": [20, 3]},
        "enemies": [{"archetype": "leaper", "at": [8.5, 4], "facing": "left", "relentless": true}],
        "archetypes": {"leaper": {"base": "hound", "movement": {"jump_height": 5}}}})");
    EXPECT_EQ(level.name, "Gatehouse");
    EXPECT_EQ(level.tiles, (Rows{".....", "=/L^#"}));
    EXPECT_GT(signed_area(level.terrain[0].polygon), 0);
    EXPECT_EQ(level.terrain[1].material, Material::OneWay);
    EXPECT_EQ(level.bounds, (Box{{0, 0}, {32, 5}}));
    EXPECT_EQ(level.player.archetype, "hero");
    EXPECT_EQ(level.exit, (Vec2{20, 3}));
    EXPECT_EQ(level.enemies[0].facing, -1);
    EXPECT_TRUE(level.enemies[0].relentless);
    EXPECT_EQ(level.cast.at("leaper").movement.jump_height, 5);
    EXPECT_EQ(level.cast.at("leaper").movement.width, level.cast.at("hound").movement.width);
}

TEST(LevelReader, AFileAsPeopleSaveItReadsLikeACleanOne) {
    const Level level = parse_level(
        "\xEF\xBB\xBF// mine\r\n{\"Name\": \"塔 {} %s\", /* rows */ \"TILES\": [\"\", \"  /l\", "
        "\"#####\"],\r\n"
        "\"Player\": {\"AT\": [1, 2]}, \"exit\": null,\r\n"
        "\"enemies\": [{\"Archetype\": \"Grunt\", \"at\": [3, 1], \"facing\": \"LEFT\"}]}\r\n");
    EXPECT_EQ(level.name, "塔 {} %s");
    EXPECT_EQ(level.tiles, (Rows{".....", "../L.", "#####"}));
    EXPECT_EQ(level.enemies[0].archetype, "grunt");
    EXPECT_EQ(level.enemies[0].facing, -1);
}

TEST(LevelReader, BasesResolveInAnyOrderAndMayRetuneAShippedArchetype) {
    const Level level = parse_level(with(R"("archetypes": {
        "a": {"base": "z"}, "z": {"health": 9}, "grunt": {"base": "grunt", "heavy": true},
        "hero": {"health": 2}})"));
    EXPECT_EQ(level.cast.at("a").health, 9);
    EXPECT_TRUE(level.cast.at("a").heavy);
    EXPECT_EQ(level.cast.at("hero").health, 2);
    EXPECT_EQ(level.cast.at("hero").movement.air_jumps, 1);
}

TEST(LevelReader, EachFaultIsNamedWithItsPlace) {
    const std::vector<std::array<std::string, 3>> faults{
        {"", "line 1, column 1", "it is empty"},
        {with(R"("name": NaN)"), "line 1", "expected a number, text in"},
        {"{\n  \"tiles\": [\"#\",]\n}", "line 2, column 17", "remove the comma"},
        {"[]", "test.json", "expected an object"},
        {R"({"tiles": ["#"]})", "player", "missing"},
        {R"({"player": {"at": [0, 0]}})", "tiles", "no ground"},
        {R"({"tiles": ["#é#"], "player": {"at": [0, 0]}})", "tiles[0]", "\"é\" in column 2"},
        {with(R"("version": 2)"), "version", "newer"},
        {with(R"("name": 1e999)"), "line 1", "overflow"},
        {with(R"("exit": {"at": [1, 1], "At": [2, 2]})"), "exit.At", "duplicate key"},
        {with(R"("name": "a", "name": "b", "exit": 3)"), "exit: error", "duplicate key"},
        {"\xFF\xFE{", "line 1", "UTF-16"},
        {with(R"("exit": {"at": [1]})"), "exit.at", "expected a point [x, y]"},
        {with(R"("exit": {"at": [1, 60000]})"), "exit.at[1]", "from -50000 to 50000"},
        {with(R"("enemys": [])"), "enemys: warning", "did you mean \"enemies\""},
        {with(R"("enemies": [{"at": [0, 0]}, {"archetype": "grnut", "at": [0, 0]}])"),
         "enemies[1].archetype", "did you mean \"grunt\""},
        {with(R"("terrain": [{"kind": "oneway", "rect": [0, 0, 1, 1]}])"), "terrain[0].kind",
         "did you mean \"one_way\""},
        {with(R"("terrain": [{"rect": [0, 0, 0, 1]}])"), "terrain[0].rect", "width"},
        {with(R"("terrain": [{}])"), "terrain[0]", "exactly one of"},
        {with(R"("terrain": [{"polygon": []}])"), "terrain[0].polygon", "no area"},
        {with(R"("terrain": [{"polygon": [[0, 0], [1, 1], [2, 2]]}])"), "terrain[0].polygon",
         "no area"},
        {with(R"("terrain": [{"polygon": [[0, 0], [2, 2], [2, 0], [0, 2]]}])"),
         "terrain[0].polygon", "crosses itself at [1, 1]"},
        {with(R"("levers": [{"at": [0, 0], "doors": ["gate"]}])"), "levers[0].doors[0]",
         "unknown door"},
        {with(R"("archetypes": {"a": {"base": "b"}, "b": {"base": "a"}})"), "archetypes.b.base",
         "cycle"},
        {with(R"("archetypes": {"a": {"health": 3.7}})"), "archetypes.a.health", "whole number"},
        {with(R"("archetypes": {"a": {"movement": {"time_to_apex": 0}}})"),
         "archetypes.a.movement.time_to_apex", "from 0.05 to 3"},
        {with(R"("name": )" + std::string(100'000, '[')), "name", "nesting"},
    };
    for (const auto& [text, place, words] : faults) {
        EXPECT_THAT(problems_in(text),
                    AllOf(HasSubstr("test.json: "), HasSubstr(place), HasSubstr(words)));
    }
}

TEST(LevelReader, ReportsEveryFaultInOnePass) {
    EXPECT_THAT(
        problems_in(with(R"("name": 3, "exit": {}, "enemies": 4)")),
        AllOf(HasSubstr("name: error"), HasSubstr("exit.at: error"), HasSubstr("enemies: error")));
}

TEST(LevelReader, RefusesWhatIsOverALimit) {
    std::string rows;
    for (int row = 0; row < 100; ++row) rows += "\"#\", ";
    const std::string tiles = R"({"tiles": [)" + rows + '"' + std::string(45'000, '#');
    EXPECT_THAT(problems_in(tiles + R"("], "player": {"at": [0, 0]}})"), HasSubstr("4 million"));

    std::string enemies = "{}";
    for (std::size_t i = 0; i < limits::kEnemies; ++i) enemies += ",{}";
    EXPECT_THAT(problems_in(with(R"("enemies": [)" + enemies + "]")), HasSubstr("limit of 20000"));
}

TEST(LevelReader, FindsEachOfManyDoorsAndStopsListingMistakes) {
    std::string doors;
    std::string names;
    for (int i = 0; i < 5'000; ++i) {
        const std::string name = "\"Gate " + std::to_string(i) + '"';
        doors += R"({"rect": [0, 0, 1, 1], "door": {"name": )" + name + "}},";
        names += name + ",";
    }
    doors.pop_back();
    names.pop_back();
    const std::string lever = R"("levers": [{"at": [0, 0], "doors": [)" + names + "]}]";
    EXPECT_EQ(parse_level(with(lever + R"(, "terrain": [)" + doors + "]")).levers[0].doors[4321],
              "gate 4321");
    const std::string problems = problems_in(with(lever));
    EXPECT_EQ(std::ranges::count(problems, '\n'), 100);
    EXPECT_THAT(problems, testing::EndsWith("more are not shown"));
}

TEST(LevelReader, ALadderIsAPlainRectangleAndSpikesPropelNothing) {
    const auto problems = [](const std::string& piece) {
        return problems_in(with(R"("terrain": [{)" + piece + "}]"));
    };
    const std::string ladder = R"("kind": "ladder", "rect": [0, 0, 1, 3])";
    EXPECT_EQ(problems(ladder), "");
    for (const char* key : {R"("spin": 5)", R"("move": {"by": [[1, 0]]})", R"("crumble": {})",
                            R"("spring": 2)", R"("conveyor": 2)"}) {
        EXPECT_THAT(problems(ladder + ", " + key),
                    AllOf(HasSubstr("terrain[0]"), HasSubstr("a ladder stays as it is")));
    }
    EXPECT_THAT(problems(R"("kind": "ladder", "polygon": [[0, 0], [1, 0], [1, 3]])"),
                HasSubstr("upright rectangle"));
    EXPECT_THAT(problems(R"("kind": "spikes", "rect": [0, 0, 1, 1], "spring": 2)"),
                HasSubstr("cannot be stood on"));
}

TEST(LevelReader, ALevelsOwnSpiderIsAGruntUnlessItsBaseSaysOtherwise) {
    const std::string own = with(R"("archetypes": {"spider": {"health": 9}})");
    EXPECT_EQ(parse_level(own).cast.at("spider").movement.crawl_speed, 0);
    EXPECT_THAT(problems_in(own), AllOf(HasSubstr("warning"), HasSubstr("a new kind of grunt")));
    const std::string tuned = with(R"("archetypes": {"spider": {"base": "spider", "health": 9}})");
    EXPECT_GT(parse_level(tuned).cast.at("spider").movement.crawl_speed, 0);
    EXPECT_EQ(problems_in(tuned), "");
}

TEST(LevelReader, AFileThatCannotBeReadSaysWhy) {
    EXPECT_THAT([] { load_level("no/such.json", shipped_cast()); },
                testing::ThrowsMessage<BadFile>(HasSubstr("no/such.json: error: cannot read it")));
    EXPECT_THROW(load_level(data_folder(), shipped_cast()), BadFile);
}

TEST(InputsFile, ReadsHoldsAndNamesAMisspeltButton) {
    Document good(R"([{"ticks": 30, "hold": ["Right", "jump"]}, {"ticks": 5}])", "inputs.json");
    EXPECT_EQ(read_inputs(good), (Inputs{{30, {Button::Right, Button::Jump}}, {5, {}}}));
    Document bad(R"([{"ticks": 1, "hold": ["jmup"]}])", "inputs.json");
    EXPECT_THAT([&] { read_inputs(bad); }, testing::ThrowsMessage<BadFile>(AllOf(
                                               HasSubstr("[0].hold[0]"), HasSubstr("\"jump\"?"))));
}

}  // namespace
}  // namespace ledgehound
