// The solver's run and the catch map.
#include <gmock/gmock.h>

#include <thread>

#include "analysis/solver.hpp"
#include "editor/editor_state.hpp"
#include "replay/state_hash.hpp"

namespace ledgehound::editor {
namespace {

/// A guard who looks away from the left half, and a cell that nobody can enter.
LevelDocument guarded_yard() {
    return {R"({"tiles": ["........................####", "........................#..#",
                          "........................#..#", "############################"],
        "player": {"at": [1, 3]}, "exit": {"at": [22, 3]}, "alarm": {},
        "archetypes": {"sentry": {"timing": {"idle_min": 100, "idle_max": 100}}},
        "enemies": [{"archetype": "sentry", "at": [14, 3]}]})",
            "yard"};
}

void wait_for_analysis(EditorState& state) {
    for (state.update();
         state.solver_run.status() == SolverRun::Status::Solving || state.catch_map.progress();
         state.update())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

TEST(SolverRun, IsTheCommandsOwnAndScrubsToTheSameStates) {
    EditorState state(guarded_yard());
    state.watch_solver();
    wait_for_analysis(state);
    SeekablePlayback* playback = state.solver_run.playback();
    ASSERT_NE(playback, nullptr);

    const LoadedDocument loaded(guarded_yard(), shipped_cast());
    World world(loaded.stage);
    std::vector hashes{state_hash(world)};
    const Inputs inputs = solve_with_enemies(loaded.stage).value();
    for (const Hold& hold : inputs) {
        for (Tick i = 0; i < hold.ticks; ++i) {
            world.step(hold.buttons);
            hashes.push_back(state_hash(world));
        }
    }
    ASSERT_EQ(playback->length(), world.tick());
    for (const Tick tick : {100, 7, 8, 61, 60, 0, playback->length()}) {
        playback->seek(tick);
        EXPECT_EQ(state_hash(playback->world()), hashes.at(tick)) << tick;
    }
    EXPECT_EQ(playback->world().outcome(), Outcome::Won);

    state.draft.apply("", [](LevelDocument& document) { document.erase({"exit"}); });
    state.update();
    EXPECT_EQ(state.solver_run.playback(), nullptr);
    state.watch_solver();
    wait_for_analysis(state);
    EXPECT_EQ(state.solver_run.status(), SolverRun::Status::NoExit);
}

TEST(SolverRun, TheSolverStopsAtTheHeartbeatThatThrows) {
    const LoadedDocument loaded(guarded_yard(), shipped_cast());
    int all = 0;
    ASSERT_TRUE(
        solve_with_enemies(loaded.stage, Difficulty::Normal, [&](double /*share*/) { ++all; }));
    for (const int last : {1, all}) {
        int beats = 0;
        const OnProgress abandon = [&](double /*share*/) {
            if (++beats == last) throw std::runtime_error("abandoned");
        };
        EXPECT_THROW(solve_with_enemies(loaded.stage, Difficulty::Normal, abandon),
                     std::runtime_error);
    }
}

Tick caught_at(EditorState& state, Vec2 feet) {
    wait_for_analysis(state);
    for (const CatchTime& place : state.catch_map.measure().value().times.value()) {
        if (Box::spanning(place.from, place.to).grown(0.01).contains(feet)) return place.ticks;
    }
    return -1;
}

TEST(CatchMap, FollowsSightThenDistanceAndNeverCrossesAWall) {
    EditorState state(guarded_yard());
    state.catch_map.show(Guards::Unaware);
    EXPECT_EQ(caught_at(state, {2, 3}), kNever);
    EXPECT_LT(caught_at(state, {17, 3}), to_ticks(3));

    state.catch_map.show(Guards::Hunting);
    EXPECT_LT(caught_at(state, {2, 3}), kCatchPatience);
    EXPECT_LT(caught_at(state, {11, 3}), caught_at(state, {2, 3}));
    EXPECT_LT(caught_at(state, {22, 3}), kCatchPatience) << "the exit is no refuge";
    EXPECT_EQ(caught_at(state, {26, 3}), kNever);

    state.draft.apply("", [](LevelDocument& document) { document.erase({"enemies"}); });
    EXPECT_EQ(caught_at(state, {11, 3}), kNever);
}

TEST(CatchMap, DoesNotBlameGuardsForWhatTheTerrainDoes) {
    EditorState state(LevelDocument(R"({"tiles": ["........", "........", "........", "########"],
        "terrain": [{"kind": "spikes", "rect": [5, 2.5, 1, 0.5], "move": {"by": [[2, 0]]}}],
        "player": {"at": [1, 3]}})",
                                    "trap"));
    state.catch_map.show(Guards::Unaware);
    EXPECT_EQ(caught_at(state, {1, 3}), kNever);
    EXPECT_EQ(caught_at(state, {6.5, 3}), -1);
}

}  // namespace
}  // namespace ledgehound::editor
