// The bars for the solver's run and the catch map.
#include <imgui.h>

#include "view/editor/analysis_layers.hpp"
#include "view/editor/panels.hpp"
#include "view/editor/widgets.hpp"

namespace ledgehound::editor {
namespace {

void show_in_bar(std::string_view text, Colour colour = ink::kPaper) {
    ImGui::AlignTextToFramePadding();
    show_text(text, colour);
    ImGui::SameLine();
}

float button_width() {
    return 4.5F * ImGui::GetFontSize();
}

/// What is left of the line before the last button.
float room_in_bar() {
    return std::max(ImGui::GetFontSize(), ImGui::GetContentRegionAvail().x - button_width() -
                                              ImGui::GetStyle().ItemSpacing.x);
}

bool last_button(const char* label) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - button_width());
    return ImGui::Button(label, {button_width(), 0});
}

void show_playback(EditorState& state, SeekablePlayback& playback) {
    const bool still = playback.paused || playback.at_end();
    if (ImGui::Button(still ? "Play###play" : "Pause###play", {button_width(), 0}))
        state.watch_solver();
    ImGui::SameLine();
    const std::size_t hits = playback.hits().size();
    show_in_bar("The solver wins in " + overlay::seconds_text(playback.length()) +
                (hits == 0 ? ", unhurt" : ", hits taken: " + std::to_string(hits)));
    Tick tick = playback.world().tick();
    ImGui::SetNextItemWidth(room_in_bar());
    if (ImGui::SliderInt("##tick", &tick, 0, playback.length(), overlay::seconds_text(tick).c_str(),
                         ImGuiSliderFlags_NoInput)) {
        playback.seek(tick);
    }
    if (ImGui::IsItemActive()) playback.paused = true;
}

void show_solver_run(EditorState& state) {
    using Status = SolverRun::Status;
    const Status status = state.solver_run.status();
    if (status == Status::Won) show_playback(state, *state.solver_run.playback());
    if (status == Status::Solving) {
        const auto dots = static_cast<std::size_t>(ImGui::GetTime() * 3) % 4;
        show_in_bar("The solver is looking for a way past the guards" + std::string(dots, '.'));
    }
    if (status == Status::NoWay) show_in_bar("The solver found no way to win.", ink::kGold);
    if (status == Status::NoExit) show_in_bar("The solver needs an exit to make for.", ink::kGold);
    if (status == Status::Errors) show_in_bar("Mend the errors under Problems first.", ink::kGold);
    if (last_button(status == Status::Solving ? "Cancel" : "Close")) state.solver_run.stop();
}

void show_catch_key(CatchMap& map) {
    show_in_bar(map.guards() == Guards::Hunting ? "Guards hunting." : "Guards unaware.",
                ink::kGold);
    if (const auto share = map.progress()) {
        ImGui::ProgressBar(static_cast<float>(*share), {room_in_bar(), 0});
    } else if (map.measure() && !map.measure()->times) {
        show_in_bar(map.measure()->stage ? "This level has too much ground to measure."
                                         : "Mend the errors under Problems first.");
    } else {
        show_in_bar("Standing still, she is hit after");
        for (const Tick ticks : {kCatchPatience / 20, kCatchPatience / 4, kCatchPatience / 2})
            show_in_bar(std::to_string(ticks / kTicksPerSecond) + " s ", catch_colour(ticks));
        show_in_bar("not in " + std::to_string(kCatchPatience / kTicksPerSecond) + " s",
                    catch_colour(kNever));
    }
    if (last_button("Close")) map.show(std::nullopt);
}

}  // namespace

void show_analysis_bars(EditorState& state, const Box& clear) {
    const double height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    double bottom = clear.max.y;
    const auto bar = [&](const char* name, const std::function<void()>& fill) {
        panel(name, {{clear.min.x, bottom - height}, {clear.max.x, bottom}}, fill,
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoFocusOnAppearing);
        bottom -= height;
    };
    if (state.catch_map.guards()) bar("catch map", [&] { show_catch_key(state.catch_map); });
    if (state.solver_run.status() != SolverRun::Status::Off)
        bar("solver", [&] { show_solver_run(state); });
}

}  // namespace ledgehound::editor
