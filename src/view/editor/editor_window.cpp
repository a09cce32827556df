#include "view/editor/editor_window.hpp"

#include <imgui.h>

#include "view/editor/panels.hpp"
#include "view/editor/widgets.hpp"

namespace ledgehound::editor {
namespace {

using Key = sf::Keyboard;

// In heights of the font.
constexpr double kToolsWidth = 9.5;
constexpr double kInspectorWidth = 18;
constexpr double kStatusHeight = 2;

constexpr double kMessageSeconds = 6;
constexpr double kPanSpeed = 700;  ///< In the overlay's pixels a second.
constexpr auto kArrows = std::to_array<std::pair<Key::Key, Vec2>>(
    {{Key::Left, {-1, 0}}, {Key::Right, {1, 0}}, {Key::Up, {0, -1}}, {Key::Down, {0, 1}}});
/// In the order of `Tool::Action`.
constexpr std::array<std::string_view, 5> kToolHelp{
    "Click or drag a box to select, drag to move.   Right-drag pans, the wheel zooms.",
    "Drag to paint, with Shift for a rectangle.   The right button erases.",
    "Drag out a rectangle, or a line for a thin platform.   Ctrl ignores the snap.",
    "Click each corner, then the first again or Enter.   The right button takes one back.",
    "Click to place it.   Escape goes back to selecting."};

Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

std::string shortcut_of(const sf::Event::KeyEvent& key) {
    std::string name;
    if (key.code >= Key::A && key.code <= Key::Z) name = static_cast<char>('A' + key.code);
    if (key.code >= Key::Num0 && key.code <= Key::Num9) name = std::to_string(key.code - Key::Num0);
    if (key.code == Key::Tab) name = "Tab";
    if (key.code == Key::F1) name = "F1";
    if (key.code == Key::Delete || key.code == Key::Backspace) name = "Delete";
    if (name.empty() || key.alt) return "?";
    return std::string(key.control ? "Ctrl+" : "") + (key.control && key.shift ? "Shift+" : "") +
           name;
}

}  // namespace

EditorWindow::EditorWindow(EditorState& state, EditorCallbacks callbacks)
    : viewport(state), state_(state), callbacks_(std::move(callbacks)) {}

void EditorWindow::ask(Question question) {
    state_.tools.release();
    question_.ask(std::move(question));
}

void EditorWindow::tell(std::string message) {
    message_ = std::move(message);
    message_seconds_ = kMessageSeconds;
}

void EditorWindow::frame(sf::RenderTarget& target, double seconds) {
    gui.begin(target, seconds);
    message_seconds_ -= seconds;
    const bool waiting = state_.live_check.baking() && !state_.draft.previewing();
    baking_seconds_ = waiting ? baking_seconds_ + seconds : 0;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 window = vec(io.DisplaySize);
    const double em = ImGui::GetFontSize();
    const Vec2 corner{kToolsWidth * em, ImGui::GetFrameHeight()};
    const Box clear{corner,
                    {std::max(window.x - kInspectorWidth * em, corner.x + 1),
                     std::max(window.y - kStatusHeight * em, corner.y + 1)}};
    viewport.lay_out(window, clear);
    // Asked first, as the key that ends the typing or answers the question is not for the viewport.
    const bool keys_taken = question_.open() || ImGui::IsAnyItemActive();

    const std::vector<Action> all = actions();
    show_menus(all);
    panel("tools", {{0, clear.min.y}, {clear.min.x, clear.max.y}},
          [this] { show_tools(state_.tools); });
    panel("inspector", {{clear.max.x, clear.min.y}, {window.x, clear.max.y}},
          [this] { show_inspector(state_, viewport, baking_seconds_); });
    panel(
        "status", {{0, clear.max.y}, window}, [this] { show_status(); },
        ImGuiWindowFlags_NoScrollbar);
    show_analysis_bars(state_, clear);
    question_.show(gui);
    if (!ImGui::IsAnyItemActive() && !state_.tools.dragging()) state_.draft.commit();

    use_mouse();
    if (gui.key() && (!keys_taken || (!question_.open() && shortcut_of(*gui.key()) == "Ctrl+S"))) {
        use_key(*gui.key(), all);
    }
    for (const auto& [key, way] : kArrows) {
        if (!keys_taken && io.KeysDown[key] && state_.draft.document().selection.empty()) {
            viewport.pan(way * (-kPanSpeed * overlay::unit_for(window) * seconds));
        }
    }
    state_.update();
    viewport.draw(target, over_viewport_ ? std::optional(mouse_) : std::nullopt);
    gui.end(target);
}

void EditorWindow::show_menus(const std::vector<Action>& actions) const {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const char* menu : {"File", "Edit", "View", "Play"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        for (const Action& action : actions) {
            if (action.menu == menu &&
                ImGui::MenuItem(action.name.c_str(), std::string(action.shortcut).c_str(),
                                action.ticked, action.enabled)) {
                action.run();
            }
        }
        ImGui::EndMenu();
    }
    const bool modified = state_.draft.modified();
    show_text_at_right(title + (modified ? "  (not saved)   " : "   "),
                       modified ? ink::kGold : ink::kMuted);
    ImGui::EndMainMenuBar();
}

void EditorWindow::show_status() {
    if (message_seconds_ > 0) {
        show_text(message_, ink::kGold);
    } else {
        show_text(kToolHelp[static_cast<std::size_t>(state_.tools.tool().action)], ink::kMuted);
    }
    const Vec2 at = state_.tools.snapped(mouse_.at, mouse_);
    std::array<char, 48> place{};
    std::snprintf(place.data(), place.size(), "%.2f, %.2f", at.x, at.y);
    const std::string_view keys =
        message_seconds_ > 0 ? "" : "      Tab plays, W runs the solver, D shades danger";
    show_text_at_right(std::string(place.data()).append(keys), ink::kMuted);
}

void EditorWindow::use_mouse() {
    const ImGuiIO& io = ImGui::GetIO();
    Tools& tools = state_.tools;
    over_viewport_ = ImGui::IsMousePosValid() && !io.WantCaptureMouse && !question_.open();
    if (!ImGui::IsAnyMouseDown()) panning_ = false;
    if (panning_) viewport.pan(vec(io.MouseDelta));
    if (over_viewport_ && io.MouseWheel != 0) viewport.zoom(io.MouseWheel, vec(io.MousePos));
    if (over_viewport_ || tools.dragging()) {
        const Camera camera = viewport.camera_for(state_.draft.base());
        mouse_ = {camera.to_world(vec(io.MousePos)), viewport.handle_reach(), io.KeyShift,
                  io.KeyCtrl};
    }
    tools.drag(mouse_);
    if (tools.dragging()) {
        if (!ImGui::IsAnyMouseDown()) tools.release();
    } else if (over_viewport_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        panning_ = io.KeysDown[Key::Space];
        if (!panning_) tools.press(mouse_);
    } else if (over_viewport_ && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        tools.press_other(mouse_);
        panning_ = !tools.dragging();
    } else if (over_viewport_ && ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) {
        panning_ = true;
    }
}

void EditorWindow::back_out() {
    if (state_.test_chase) return state_.test_chase.reset();
    if (state_.solver_run.status() != SolverRun::Status::Off) return state_.solver_run.stop();
    state_.tools.back_out();
}

void EditorWindow::use_key(const sf::Event::KeyEvent& key, const std::vector<Action>& actions) {
    Tools& tools = state_.tools;
    if (key.code == Key::Escape) return back_out();
    if (tools.dragging()) return;
    if (SeekablePlayback* playback = state_.solver_run.playback()) {
        if (key.code == Key::Space) return state_.watch_solver();
        if (key.code == Key::Comma || key.code == Key::Period) {
            playback->paused = true;
            return playback->seek(playback->world().tick() + (key.code == Key::Comma ? -1 : 1));
        }
    }
    if (key.code == Key::Enter) return tools.close_polygon();
    for (const auto& [arrow, way] : kArrows) {
        if (key.code == arrow) tools.nudge(way);
    }
    const std::string shortcut = shortcut_of(key);
    for (const Action& action : actions) {
        if (action.shortcut == shortcut && action.enabled) return action.run();
    }
    for (const Tool& tool : all_tools()) {
        if (shortcut == std::string(1, tool.key)) tools.choose(tool);
    }
}

}  // namespace ledgehound::editor
