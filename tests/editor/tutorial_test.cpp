// The tutorial of docs/tutorial.md, step by step.
#include <gmock/gmock.h>

#include <thread>

#include "analysis/solver.hpp"
#include "editor/editor_state.hpp"

namespace ledgehound::editor {
namespace {

class Tutorial : public testing::Test {
protected:
    void press(char key) { state.tools.choose(*std::ranges::find(all_tools(), key, &Tool::key)); }
    void drag(Vec2 from, Vec2 to, bool shift = false) {
        state.tools.press({from, 0.4, shift});
        state.tools.drag({to, 0.4, shift});
        state.tools.release();
    }
    void place(char key, Vec2 at) {
        press(key);
        drag(at, at);
    }
    Thing selected() const { return state.draft.document().selection.only().value(); }
    void set(const Address& at, const Value& value) {
        state.draft.apply("set", [&](LevelDocument& document) { document.set(at, value); });
    }

    std::vector<std::string> problems() {
        const LiveCheck& check = state.live_check;
        for (state.update(); check.loading() || check.advising(); state.update())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        std::vector<std::string> texts;
        for (const Note& note : check.notes()) texts.push_back(note.text);
        return texts;
    }

    EditorState state{empty_room()};
};

TEST_F(Tutorial, MakesAHeistWithNoWarningThatTheSolverWins) {
    EXPECT_THAT(problems(), testing::IsEmpty());
    press('1');
    drag({29.5, 7.5}, {39.5, 8.5}, true);
    place('I', {37, 12});
    place('X', {2, 12});
    set(address_of(selected()) / "needs", std::string("relic"));

    press('R');
    drag({29, 9}, {30, 12});
    state.draft.apply("door",
                      [&](LevelDocument& document) { name_door(document, selected(), "door1"); });
    EXPECT_THAT(problems(), testing::Contains(testing::HasSubstr("cannot reach this relic")));

    press('2');
    drag({11.5, 9.5}, {14.5, 9.5});
    drag({17.5, 6.5}, {21.5, 6.5});
    place('Q', {19.5, 6});
    EXPECT_THAT(problems(), testing::IsEmpty());

    place('E', {27, 12});
    drag(state.tools.handles(0.4).back().at, {14, 12});
    place('0', {16.5, 12});
    place('9', {24, 12});
    place('E', {9, 12});
    set(address_of(selected()) / "reserve", 12.0);
    set({"alarm"}, EmptyObject{});
    EXPECT_THAT(problems(), testing::IsEmpty());

    const LoadedDocument saved({state.draft.document().tidy(), "heist.json"}, shipped_cast());
    EXPECT_EQ(saved.stage->level().enemies.at(0).patrol, (Points{{27, 12}, {14, 12}}));
    const Inputs inputs = solve_with_enemies(saved.stage).value();
    World world(saved.stage);
    for (const Hold& hold : inputs) {
        for (Tick i = 0; i < hold.ticks; ++i) world.step(hold.buttons);
    }
    EXPECT_EQ(world.outcome(), Outcome::Won);
    EXPECT_EQ(world.score().relics, 1);
    EXPECT_TRUE(world.heist().alarm);
    EXPECT_THAT(world.reserves(), testing::IsEmpty());
}

}  // namespace
}  // namespace ledgehound::editor
