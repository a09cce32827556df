#include "app/screens/level_saver.hpp"

#include <gmock/gmock.h>

#include "app/game_folder.hpp"
#include "level/data_files.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// An editor with no window. To drop it is to crash it.
struct HeadlessEditor {
    HeadlessEditor(const std::filesystem::path& file, const Campaign& campaign)
        : draft(LevelFile(file).document()),
          saver(
              LevelFile(file), draft, campaign,
              [this](editor::Question asked) { question = std::move(asked); },
              [this](const std::string& message) { told = message; }) {
        saver.offer_recovery();
    }

    std::string name() const { return draft.document().text({"name"}); }
    void set_name(const std::string& name) {
        draft.apply("name", [&](editor::LevelDocument& document) { document.set({"name"}, name); });
        saver.keep_unsaved();
    }
    void save() {
        saver.save([] {});
    }
    void answer(const std::string& label, const std::string& typed = "") {
        const auto answers = std::exchange(question, {}).answers;
        const auto given = std::ranges::find(answers, label, &editor::Question::Answer::label);
        ASSERT_NE(given, answers.end()) << label;
        if (given->act) given->act(typed);
        saver.keep_unsaved();
    }
    void escape() { answer(std::string(question.answers.at(question.answers.size() - 1).label)); }

    editor::Question question;
    std::string told;
    editor::Draft draft;
    LevelSaver saver;
};

class LevelSaverTest : public testing::Test {
protected:
    LevelSaverTest() {
        folder.use_as_home();
        folder.write_campaign();
        campaign = Campaign::load(folder / "levels");
    }

    HeadlessEditor open() const { return {file, campaign}; }
    std::size_t recovery_files() const { return folder.list("data/ledgehound/recovery").size(); }

    GameFolder folder;
    Campaign campaign;
    std::filesystem::path file = folder.write("mine.json", R"({"name": "saved"})");
};

TEST_F(LevelSaverTest, AShippedLevelIsSavedAsANewCopyByWhateverPathItWasOpened) {
    const std::string shipped = folder.read("levels/first.json");
    create_symlink(folder / "levels/first.json", folder / "first.json");
    for (const std::string name : {"levels/first.json", "first.json"}) {
        HeadlessEditor editor(folder / name, campaign);
        for (const std::string step : {"one", "two"}) {
            editor.set_name(step);
            editor.save();
        }
        editor.saver.save_as([] {});
        editor.answer("Save", folder / name);
        EXPECT_THAT(editor.question.text, HasSubstr("the game's own"));
    }
    EXPECT_EQ(folder.read("levels/first.json"), shipped);
    EXPECT_THAT(folder.list("data/ledgehound/levels"), ElementsAre("first-2.json", "first.json"));
    EXPECT_THAT(folder.read("data/ledgehound/levels/first.json"), HasSubstr("two"));
    EXPECT_TRUE(campaign.is_shipped(data_folder() / "levels/sample.json"));
    EXPECT_TRUE(campaign.is_shipped(data_folder() / "assets/starter.json"));
}

TEST_F(LevelSaverTest, ABareNameGoesToTheFolderThatIsShown) {
    HeadlessEditor editor = open();
    for (const std::string typed : {"cave", "Level 1.5", "pack/one.json"}) {
        editor.saver.save_as([] {});
        EXPECT_THAT(*editor.question.typed, testing::StartsWith(own_levels_folder().string()));
        editor.answer("Save", typed);
    }
    EXPECT_THAT(folder.list("data/ledgehound/levels"),
                ElementsAre("Level 1.5.json", "cave.json", "pack"));
}

TEST_F(LevelSaverTest, EditsThatAreNotAnsweredForOutlastEscapeAndASave) {
    open().set_name("crashed");
    {
        HeadlessEditor editor = open();
        editor.escape();
        editor.set_name("other");
        editor.save();
    }
    HeadlessEditor editor = open();
    editor.answer("Recover them");
    EXPECT_EQ(editor.name(), "crashed");
}

TEST_F(LevelSaverTest, DiscardedEditsGo) {
    open().set_name("crashed");
    HeadlessEditor editor = open();
    editor.answer("Discard them");
    EXPECT_EQ(editor.name(), "saved");
    EXPECT_EQ(recovery_files(), 0);
    editor.set_name("unwanted");
    editor.saver.leave([] {});
    editor.answer("Discard them");
    EXPECT_EQ(recovery_files(), 0);
}

TEST_F(LevelSaverTest, TwoEditorsOnOneFileEachKeepTheirOwnEdits) {
    {
        HeadlessEditor first = open();
        first.set_name("first");
        HeadlessEditor second = open();
        EXPECT_EQ(second.question.text, "");
        second.set_name("second");
        second.save();
        second.set_name("second again");
    }
    HeadlessEditor one = open();
    one.answer("Recover them");
    HeadlessEditor two = open();
    two.answer("Recover them");
    EXPECT_EQ((std::set{one.name(), two.name()}), (std::set<std::string>{"first", "second again"}));
}

TEST_F(LevelSaverTest, RecoveredEditsAskBeforeOverwritingALaterFileEvenAfterASecondCrash) {
    open().set_name("crashed");
    folder.write("mine.json", R"({"name": "later"})");
    {
        HeadlessEditor editor = open();
        editor.answer("Recover them");
        editor.set_name("crashed again");
    }
    HeadlessEditor editor = open();
    editor.answer("Recover them");
    editor.save();
    EXPECT_THAT(folder.read("mine.json"), HasSubstr("later"));
    editor.answer("Overwrite it");
    EXPECT_THAT(folder.read("mine.json"), HasSubstr("crashed again"));
    EXPECT_EQ(recovery_files(), 0);
}

TEST_F(LevelSaverTest, EditsLeftByTheFirstReleaseAreRecoveredAndSavedWithNoQuestion) {
    last_write_time(file, last_write_time(file) - std::chrono::hours(1));
    folder.write(
        "data/ledgehound/recovery/" + std::to_string(hash_value(canonical(file))) + ".json",
        R"({"name": "old"})");
    HeadlessEditor editor = open();
    editor.answer("Recover them");
    editor.save();
    EXPECT_THAT(folder.read("mine.json"), HasSubstr("old"));
    EXPECT_EQ(recovery_files(), 0);
}

}  // namespace
}  // namespace ledgehound
