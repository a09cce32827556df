// New, Open, maps and a pack's order, with no window.
#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "app/screens/level_chooser.hpp"
#include "app/screens/pack_editor.hpp"

namespace ledgehound {
namespace {

class EditorFiles : public testing::Test {
protected:
    using Path = std::filesystem::path;

    EditorFiles() {
        folder.use_as_home();
        folder.write_campaign();
        campaign = Campaign::load(folder / "levels");
    }

    void edit(const std::string& name) {
        const LevelFile file(folder / name);
        draft.emplace(file.document());
        saver.emplace(file, *draft, campaign, ask, [](const std::string& /*message*/) {});
        pack.emplace(*saver, ask, [this](const Path& other) { chosen = other; });
    }

    void give(const std::vector<editor::Question::Answer>& answers, const std::string& label,
              const std::string& typed = "") {
        const auto found = std::ranges::find(answers, label, &editor::Question::Answer::label);
        ASSERT_TRUE(found != answers.end() && found->act) << label;
        const auto act = found->act;
        question = {};
        act(typed);
    }
    void answer(const std::string& label, const std::string& typed = "") {
        give(question.answers, label, typed);
    }
    /// One of the row's buttons, or else the row itself.
    void click(const std::string& label, const std::string& button = "") {
        for (const auto& row : question.rows) {
            if (!row.click.label.ends_with(label)) continue;
            return button.empty() ? give({row.click}, row.click.label) : give(row.buttons, button);
        }
        FAIL() << label;
    }
    std::vector<std::string> rows() const {
        std::vector<std::string> labels;
        for (const auto& row : question.rows) {
            if (row.click.act) labels.push_back(row.click.label);
        }
        return labels;
    }

    void write_pack() {
        for (const std::string name : {"a", "b", "more/c", "pit"})
            folder.write("pack/" + name + ".json", R"({"player": {"at": [0, 0]}})");
        folder.write("pack/themes/night.json", "{}");
        folder.write("pack/campaign.json",
                     "// Mine.\n{\"levels\": [\"A.json\", \"b.json\"], \"arena\": \"pit.json\"}");
    }

    GameFolder folder;
    Campaign campaign;
    editor::Question question;
    LevelSaver::Ask ask = [this](editor::Question asked) { question = std::move(asked); };
    Path chosen;
    std::optional<editor::LevelDocument> fresh;
    LevelChooser chooser{ask, [this](const Path& file, const auto& start) {
                             chosen = file;
                             fresh = start;
                         }};
    std::optional<editor::Draft> draft;
    std::optional<LevelSaver> saver;
    std::optional<PackEditor> pack;
};

TEST_F(EditorFiles, NewTakesNoNameThatIsInUseAndWritesNothing) {
    write_pack();
    chooser.ask_new(folder / "pack", folder / "pack/unsaved.json");
    for (const char* taken : {"a", "b.json", "unsaved", "archetypes", ""}) {
        answer("Empty room", taken);
        EXPECT_EQ(chosen, "") << taken;
    }
    answer("Empty room", "Vault 1.5");
    EXPECT_EQ(chosen, folder / "pack/Vault 1.5.json");
    EXPECT_EQ(fresh.value().text({"name"}), "Vault 1.5");
    EXPECT_FALSE(exists(chosen));
}

TEST_F(EditorFiles, OpenBrowsesAndStaysAtAFileThatWillNotOpen) {
    write_pack();
    folder.write("pack/b.json", "{\n]");
    chooser.ask_open(folder / "pack");
    EXPECT_THAT(rows(),
                testing::ElementsAre("../", "more/", "themes/", "a.json", "b.json", "pit.json"));
    click("b.json");
    EXPECT_THAT(question.text, testing::HasSubstr("line 2"));
    answer("Open", "missing");
    EXPECT_EQ(chosen, "");
    click("more/");
    answer("Open", "c");
    EXPECT_EQ(chosen, folder / "pack/more/c.json");
}

TEST_F(EditorFiles, AMapIsNeverWrittenWhateverItIsCalled) {
    const std::string map = R"({"orientation": "orthogonal", "width": 2, "height": 2,
        "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers": [
        {"type": "tilelayer", "name": "solid", "width": 2, "height": 2, "data": [0, 0, 1, 1]},
        {"type": "objectgroup", "name": "things", "objects": [{"name": "player", "point": true, "x": 4, "y": 8}]}]})";
    for (const std::string name : {"yard.tmj", "yard.json"}) {
        const Path file = folder.write(name, map);
        edit(name);
        saver->save([] {});
        answer("Save", file);
        EXPECT_THROW(LevelFile(file).save(draft->document()), std::runtime_error);
        answer("Save", std::string(question.typed.value()));
        EXPECT_EQ(folder.read(name), map);
        EXPECT_TRUE(LevelFile(saver->file().path()).document().has({"$import"}));
        EXPECT_NE(saver->file().path(), file);
    }
}

TEST_F(EditorFiles, APacksLevelsAreAddedMovedAndRemoved) {
    write_pack();
    edit("pack/a.json");
    pack->show();
    EXPECT_THAT(rows(), testing::ElementsAre("1.  A.json", "2.  b.json", "more/c.json"));
    click("c.json", "Add");
    click("c.json", "Up");
    click("A.json", "Remove");
    EXPECT_EQ(
        folder.read("pack/campaign.json"),
        "// Mine.\n{\"levels\": [\n  \"more/c.json\",\n  \"b.json\"\n], \"arena\": \"pit.json\"}");
    EXPECT_TRUE(exists(folder / "pack/a.json"));

    const std::string outside = R"({"levels": ["b.json", "a.json"]})";
    folder.write("pack/campaign.json", outside);
    click("b.json", "Remove");
    EXPECT_EQ(folder.read("pack/campaign.json"), outside);
    EXPECT_FALSE(pack->list_level());
    click("b.json");
    EXPECT_EQ(chosen, folder / "pack/b.json");
}

TEST_F(EditorFiles, ALevelInNoPackOfTheUsersStartsOne) {
    const std::string shipped = folder.read("levels/campaign.json");
    edit("levels/first.json");
    pack->show();
    answer("Make the pack", "../out");
    answer("Make the pack", "Night work");
    EXPECT_THAT(rows(), testing::ElementsAre("1.  first.json"));
    EXPECT_THAT(folder.list("data/ledgehound/levels/Night work"),
                testing::ElementsAre("campaign.json", "first.json"));
    EXPECT_EQ(folder.read("levels/campaign.json"), shipped);
}

}  // namespace
}  // namespace ledgehound
