#include "app/commands_fixture.hpp"
#include "editor/commands.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {
namespace {

using testing::HasSubstr;

/// The Tiled starter, imported once.
class ImportCommand : public Commands {
protected:
    void SetUp() override {
        ASSERT_EQ(run({"new", folder / "job.tmx"}).status, 0);
        ASSERT_EQ(import_again().status, 0);
    }

    Output import_again(const std::vector<std::string>& flags = {}) {
        std::vector<std::string> words{"import", folder / "job.tmx", "-o", folder / "job.json"};
        words.insert(words.end(), flags.begin(), flags.end());
        return run(words);
    }

    void change(const std::string& file, const std::string& from, const std::string& to) {
        std::string text = folder.read(file);
        ASSERT_THAT(text, HasSubstr(from));
        folder.write(file, text.replace(text.find(from), from.size(), to));
    }

    Level result() const { return load_level(folder / "job.json", shipped_cast()); }
};

TEST_F(ImportCommand, AChangedMapKeepsWhatWasDoneByHandAndInTheEditor) {
    change("job.json", R"({"kind": "relic")", "// The prize.\n{\"kind\": \"relic\"");
    change("job.json", R"("facing": "left")", R"("facing": "left", "boss": true)");
    editor::LevelDocument document(folder.read("job.json"), "job.json");
    editor::add_marker(document, ThingKind::Bell, {12, 10}, "");
    editor::paint(document, {{{-1, 5}, '#'}});
    folder.write("job.json", document.tidy());

    change("job.tmx", R"(type="coin")", R"(type="checkpoint")");
    change("job.tmx", R"(type="enemy" x="512")", R"(type="enemy" x="528")");
    const Output output = import_again();
    ASSERT_EQ(output.status, 0) << output.err;
    const Level merged = result();
    EXPECT_EQ(merged.bells.at(0).at, (Vec2{13, 10}));
    EXPECT_EQ(merged.checkpoints.at(0), (Vec2{7.5, 7}));
    EXPECT_EQ(merged.enemies.at(0).at, (Vec2{34.5, 11}));
    EXPECT_TRUE(merged.enemies[0].boss);
    EXPECT_EQ(merged.tiles[5].substr(0, 3), "##.");
    EXPECT_THAT(folder.read("job.json"), HasSubstr("// The prize.\n    {\"kind\": \"relic\""));
}

TEST_F(ImportCommand, AConflictLeavesTheLevelUntilASideIsChosen) {
    change("job.json", R"("par": 30)", R"("par": 20)");
    change("job.tmx", R"(value="30")", R"(value="45")");
    const std::string before = folder.read("job.json");
    const Output output = import_again();
    EXPECT_EQ(output.status, 1);
    EXPECT_THAT(output.err, HasSubstr("par: error: the level made it 20, and the map made it 45"));
    EXPECT_EQ(folder.read("job.json"), before);

    EXPECT_EQ(import_again({"--keep", "map"}).status, 0);
    EXPECT_EQ(result().par, 45);
    EXPECT_EQ(folder.read("job.json.bak"), before);
}

TEST_F(ImportCommand, ALevelThatIsBrokenOrWouldBeIsLeftAsItIs) {
    change("job.json", R"("par": 30)", R"("plates": [{"at": [4, 11], "doors": ["vault"]}])");
    change("job.tmx", R"(name="vault")", R"(name="safe")");
    EXPECT_THAT(import_again().err, HasSubstr(R"(unknown door "vault")"));

    change("job.json", R"("plates": [)", R"("plates": )");
    const std::string before = folder.read("job.json");
    EXPECT_THAT(import_again().err, HasSubstr("not valid JSON"));
    EXPECT_EQ(folder.read("job.json"), before);
}

TEST_F(ImportCommand, NewWritesOverNeitherAMapNorItsTileset) {
    folder.write("ledgehound.tsx", "<tileset/>");
    EXPECT_THAT(run({"new", folder / "job.tmx"}).err, HasSubstr("already exists"));
    EXPECT_EQ(run({"new", folder / "second.tmx"}).status, 0);
    EXPECT_EQ(folder.read("ledgehound.tsx"), "<tileset/>");
}

}  // namespace
}  // namespace ledgehound
