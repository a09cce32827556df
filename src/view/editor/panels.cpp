#include "view/editor/panels.hpp"

#include <imgui.h>

#include "view/editor/field_widgets.hpp"
#include "view/editor/inspector.hpp"
#include "view/editor/level_art.hpp"

namespace ledgehound::editor {
namespace {

constexpr double kQuickBakeSeconds = 0.7;  ///< A longer one shows its progress.

void show_tool_options(EditorState& state) {
    Tools& tools = state.tools;
    const Tool& tool = tools.tool();
    if (tool.kind == ThingKind::Enemy) {
        heading("New enemies");
        tools.enemy = choose("place", tools.enemy, archetype_names(state)).value_or(tools.enemy);
    } else if (tool.kind == ThingKind::Scenery) {
        heading("New scenery");
        tools.scenery = choose("place", tools.scenery, scenery_names(pictured_theme(state)))
                            .value_or(tools.scenery);
    } else if (tool.action == Tool::Action::Rectangle || tool.action == Tool::Action::Polygon) {
        heading("New pieces");
        tools.material =
            choose_material("place", info_of(tools.material).name).value_or(tools.material);
    }
}

void show_arcs(EditorState& state, double baking_seconds) {
    heading("Arcs");
    inspect_archetype(state);
    if (const LoadedDocumentPtr& graph = state.live_check.graph()) {
        const auto [reached, all] = count_ground(*graph, state.reach());
        show_text("Reaches " + std::to_string(reached) + " of " + std::to_string(all) +
                      " surfaces; " + std::to_string(graph->role->router().graph().links().size()) +
                      " links",
                  state.live_check.baking() ? ink::kMuted : ink::kSpirit);
    }
    if (baking_seconds > kQuickBakeSeconds) {
        ImGui::ProgressBar(static_cast<float>(state.live_check.baked_share()));
    }
}

void show_problems(EditorState& state, Viewport& viewport) {
    const std::vector<Note>& notes = state.live_check.notes();
    for (const Note& note : notes) {
        const bool error = note.severity == Problem::Severity::Error;
        if (!pick_row(note.text, false, error ? mix(ink::kBlood, ink::kPaper, 0.3) : ink::kPaper))
            continue;
        if (note.at) viewport.look_at(*note.at);
        if (note.thing && state.draft.shape(*note.thing)) state.draft.select({{*note.thing}, {}});
    }
    const bool looking = state.live_check.advising() || state.draft.previewing();
    if (looking || notes.empty()) show_text(looking ? "Looking…" : "None found", ink::kMuted);
}

}  // namespace

void show_tools(Tools& tools) {
    // Closer than other rows, so that all fit in a window 720 high.
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing.x, spacing.y / 2});
    for (const Tool& tool : all_tools()) {
        if (tool.tile == kTileKinds.front().symbol) heading("Tiles");
        if (tool.action == Tool::Action::Rectangle) heading("Pieces");
        if (tool.kind == ThingKind::Player) heading("Things");
        if (pick_row(tool.name, &tool == &tools.tool())) tools.choose(tool);
        show_text_at_right({&tool.key, 1}, ink::kMuted);
    }
    ImGui::PopStyleVar();
}

void show_inspector(EditorState& state, Viewport& viewport, double baking_seconds) {
    // Problems stay in sight, however long the forms are.
    constexpr float kProblemLines = 7;
    const float footer = std::min(kProblemLines * ImGui::GetTextLineHeightWithSpacing(),
                                  ImGui::GetContentRegionAvail().y / 3);
    ImGui::BeginChild("forms", {0, -footer});
    show_tool_options(state);
    ImGui::PushID("selection");
    inspect_selection(state);
    ImGui::PopID();
    show_arcs(state, baking_seconds);
    ImGui::EndChild();
    heading("Problems");
    ImGui::BeginChild("problems");
    show_problems(state, viewport);
    ImGui::EndChild();
}

}  // namespace ledgehound::editor
