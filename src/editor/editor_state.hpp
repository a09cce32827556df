#pragma once

#include "editor/catch_map.hpp"
#include "editor/flip.hpp"
#include "editor/solver_run.hpp"
#include "editor/tools.hpp"

namespace ledgehound::editor {

/// One enemy sent to a point, to be watched. It lasts until the next edit.
struct TestChase {
    LoadedDocumentPtr graph;
    World world;
    Vec2 target;
    std::optional<Tick> arrived;
};

/// The whole state of the editor, with no window: the draft, the tools, and whose arcs are shown.
class EditorState {
public:
    explicit EditorState(const LevelDocument& document);
    EditorState(const EditorState&) = delete;
    EditorState& operator=(const EditorState&) = delete;

    /// Call every frame.
    void update();

    /// Adds one based on `archetype`, which it then is, for the selected character and for new
    /// enemies too. False if the name is empty or taken.
    bool add_archetype(const std::string& name);

    /// The level's as last loaded, or else the shipped one.
    const Cast& cast() const;
    /// Where the archetype starts: the selected one, else its first, else where the hero does.
    Vec2 home() const;
    /// By surface of `LiveCheck::graph`, from `home`.
    const std::vector<bool>& reach() const { return reach_; }

    /// Starts a `test_chase` from `home`, as soon as the graph is up to date.
    void send(Vec2 target);
    void step_test_chase();
    /// Starts the solver; or if it has a run, pauses that or plays on.
    void watch_solver();

    void flip_selection(Flip way, const SceneryBox& scenery_box = {});

    Draft draft;
    Tools tools{draft};
    LiveCheck live_check;
    std::string archetype;
    std::optional<TestChase> test_chase;
    SolverRun solver_run;
    CatchMap catch_map;

private:
    bool has_archetype(const std::string& name) const;
    /// Empty for a thing that is no character.
    std::string archetype_of(Thing thing) const;
    std::optional<Vec2> ground_near(Vec2 point) const;

    std::vector<bool> reach_;
    std::string followed_;  ///< The archetype of what was last selected.
    std::optional<Vec2> wanted_;
};

}  // namespace ledgehound::editor
