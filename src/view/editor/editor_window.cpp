#include "view/editor/editor_window.hpp"

#include <imgui.h>

#include "level/spelling.hpp"
#include "view/editor/inspector.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound::editor {
namespace {

using Key = sf::Keyboard;

// In heights of the font.
constexpr double kToolsWidth = 9.5;
constexpr double kInspectorWidth = 18;
constexpr double kStatusHeight = 2;

constexpr double kMessageSeconds = 6;
constexpr double kQuickBakeSeconds = 0.7;  ///< A longer one shows its progress.
constexpr double kPanSpeed = 700;          ///< Pixels a second.
constexpr auto kSnaps = std::to_array<std::pair<std::string_view, double>>(
    {{"Snap to tiles", 1}, {"Snap to halves", 0.5}, {"Snap to quarters", 0.25}, {"No snap", 0}});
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

void panel(const char* name, const Box& box, const std::function<void()>& fill, int flags = 0) {
    ImGui::SetNextWindowPos(ImVec2(box.min.x, box.min.y));
    ImGui::SetNextWindowSize(ImVec2(box.size().x, box.size().y));
    ImGui::Begin(
        name, nullptr,
        flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    fill();
    ImGui::End();
}

void say_at_right(std::string_view text, Colour colour) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x -
                    ImGui::CalcTextSize(text.data(), text.data() + text.size()).x);
    say(text, colour);
}

}  // namespace

EditorWindow::EditorWindow(EditorState& state, EditorCallbacks callbacks)
    : viewport(state), state_(state), callbacks_(std::move(callbacks)) {}

void EditorWindow::ask(Question question) {
    state_.tools.release();
    question_ = std::move(question);
    ++questions_;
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
    const bool keys_taken = question_ || ImGui::IsAnyItemActive();

    const std::vector<Action> all = actions();
    show_menus(all);
    panel("tools", {{0, clear.min.y}, {clear.min.x, clear.max.y}}, [this] { show_tools(); });
    panel("inspector", {{clear.max.x, clear.min.y}, {window.x, clear.max.y}},
          [this] { show_inspector(); });
    panel(
        "status", {{0, clear.max.y}, window}, [this] { show_status(); },
        ImGuiWindowFlags_NoScrollbar);
    show_question();
    if (!ImGui::IsAnyItemActive() && !state_.tools.dragging()) state_.draft.commit();

    use_mouse();
    if (gui.key() && (!keys_taken || (!question_ && shortcut_of(*gui.key()) == "Ctrl+S"))) {
        use_key(*gui.key(), all);
    }
    for (const auto& [key, way] : kArrows) {
        if (!keys_taken && io.KeysDown[key] && state_.draft.document().selection.empty()) {
            viewport.pan(way * (-kPanSpeed * seconds));
        }
    }
    state_.update();
    viewport.draw(target, over_viewport_ ? std::optional(mouse_) : std::nullopt);
    gui.end(target);
}

std::vector<EditorWindow::Action> EditorWindow::actions() {
    Draft& draft = state_.draft;
    Tools& tools = state_.tools;
    const bool any = !draft.document().selection.empty();
    const auto erase = [&] {
        draft.apply("delete", [](LevelDocument& document) { remove(document); });
    };
    const auto cut = [&tools, erase] {
        tools.copy();
        erase();
    };
    const auto delete_archetype = [&] {
        draft.apply("delete archetype",
                    [&](LevelDocument& s) { remove_archetype(s, state_.archetype); });
    };
    const auto feet = [&] {
        return tools.footing(info_of(ThingKind::Player).placement, mouse_.at, mouse_);
    };
    std::vector<Action> all{
        {"File", "Save", "Ctrl+S", callbacks_.save},
        {"File", "Save as…", "Ctrl+Shift+S", callbacks_.save_as},
        {"File", "Close", "Ctrl+W", callbacks_.close},
        {"File", "Quit", "Ctrl+Q", callbacks_.quit},
        {"Edit", "Undo " + draft.undo_name(), "Ctrl+Z", [&] { draft.undo(); },
         !draft.undo_name().empty()},
        {"Edit", "Redo " + draft.redo_name(), "Ctrl+Y", [&] { draft.redo(); },
         !draft.redo_name().empty()},
        {"", "Redo", "Ctrl+Shift+Z", [&] { draft.redo(); }},
        {"Edit", "Cut", "Ctrl+X", cut, any},
        {"Edit", "Copy", "Ctrl+C", [&] { tools.copy(); }, any},
        {"Edit", "Paste", "Ctrl+V", [&] { tools.paste_at(mouse_); }, tools.can_paste()},
        {"Edit", "Duplicate", "Ctrl+D", [&] { tools.duplicate(); }, any},
        {"Edit", "Delete", "Delete", erase, any},
        {"Edit", "Select all", "Ctrl+A", [&] { tools.select_all(); }},
        {"Edit", "New archetype…", "Ctrl+N",
         [this] {
             ask_archetype_name("A name for a new archetype, based on " +
                                in_quotes(state_.archetype) + ":");
         }},
        {"Edit", "Delete the archetype", "", delete_archetype,
         !state_.live_check.base_cast()->contains(state_.archetype)},
        {"View", "Whole level", "F", [this] { viewport.fit(); }},
        {"View", "Arcs", "F1", [this] { viewport.shows_arcs = !viewport.shows_arcs; }, true,
         viewport.shows_arcs},
        {"View", "Grid", "Ctrl+G", [this] { viewport.shows_grid = !viewport.shows_grid; }, true,
         viewport.shows_grid},
        {"Play", "From the start", "Tab", [this] { callbacks_.play(std::nullopt); }},
        {"Play", "From the pointer", "P", [this, feet] { callbacks_.play(feet()); }},
        {"Play", "Send the enemy to the pointer", "G", [this, feet] { state_.send(feet()); }},
    };
    for (const auto& snap : kSnaps) {
        all.push_back({"View", std::string(snap.first), "", [&] { tools.snap = snap.second; }, true,
                       tools.snap == snap.second});
    }
    return all;
}

void EditorWindow::ask_archetype_name(const std::string& text) {
    const auto add = [this](const std::string& name) {
        if (!state_.add_archetype(name)) ask_archetype_name("It needs a name that is not taken:");
    };
    ask({text, {{"Add", add}, {"Cancel"}}, ""});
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
    say_at_right(title + (modified ? "  (not saved)   " : "   "),
                 modified ? ink::kGold : ink::kMuted);
    ImGui::EndMainMenuBar();
}

void EditorWindow::show_tools() {
    Tools& tools = state_.tools;
    // Closer than other rows, so that all fit in a window 720 high.
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing.x, spacing.y / 2});
    for (const Tool& tool : all_tools()) {
        if (tool.tile == kTileKinds.front().symbol) heading("Tiles");
        if (tool.action == Tool::Action::Rectangle) heading("Pieces");
        if (tool.kind == ThingKind::Player) heading("Things");
        if (pick_row(tool.name, &tool == &tools.tool())) tools.choose(tool);
        say_at_right({&tool.key, 1}, ink::kMuted);
    }
    ImGui::PopStyleVar();
}

void EditorWindow::show_tool_options() {
    Tools& tools = state_.tools;
    const Tool& tool = tools.tool();
    if (tool.kind == ThingKind::Enemy) {
        heading("New enemies");
        tools.enemy = choose("place", tools.enemy, archetype_names(state_)).value_or(tools.enemy);
    } else if (tool.kind == ThingKind::Scenery) {
        heading("New scenery");
        tools.scenery = choose("place", tools.scenery, scenery_names(pictured_theme(state_)))
                            .value_or(tools.scenery);
    } else if (tool.action == Tool::Action::Rectangle || tool.action == Tool::Action::Polygon) {
        heading("New pieces");
        for (const MaterialInfo& material : kMaterials) {
            if (pick_row(material.name, material.kind == tools.material)) {
                tools.material = material.kind;
            }
        }
    }
}

void EditorWindow::show_inspector() {
    show_tool_options();
    heading("Arcs");
    inspect_archetype(state_);
    if (const LoadedDocumentPtr& graph = state_.live_check.graph()) {
        const auto [reached, all] = count_ground(*graph, state_.reach());
        say("Reaches " + std::to_string(reached) + " of " + std::to_string(all) + " surfaces; " +
                std::to_string(graph->role->router().graph().links().size()) + " links",
            state_.live_check.baking() ? ink::kMuted : ink::kSpirit);
    }
    if (baking_seconds_ > kQuickBakeSeconds) {
        ImGui::ProgressBar(static_cast<float>(state_.live_check.baked_share()));
    }
    inspect_selection(state_);

    heading("Problems");
    const std::vector<Note>& notes = state_.live_check.notes();
    for (const Note& note : notes) {
        const bool error = note.severity == Problem::Severity::Error;
        if (!pick_row(note.text, false, error ? mix(ink::kBlood, ink::kPaper, 0.3) : ink::kPaper))
            continue;
        if (note.at) viewport.look_at(*note.at);
        if (note.thing && state_.draft.shape(*note.thing)) state_.draft.select({{*note.thing}, {}});
    }
    const bool looking = state_.live_check.advising() || state_.draft.previewing();
    if (looking || notes.empty()) say(looking ? "Looking…" : "None found", ink::kMuted);
}

void EditorWindow::show_status() {
    if (message_seconds_ > 0) {
        say(message_, ink::kGold);
    } else {
        say(kToolHelp[static_cast<std::size_t>(state_.tools.tool().action)], ink::kMuted);
    }
    const Vec2 at = state_.tools.snapped(mouse_.at, mouse_);
    std::array<char, 48> place{};
    std::snprintf(place.data(), place.size(), "%.2f, %.2f", at.x, at.y);
    say_at_right(
        std::string(place.data()) + "      Tab plays, P from the pointer, G sends the enemy there",
        ink::kMuted);
}

void EditorWindow::show_question() {
    const auto given = question_ ? show_modal(*question_, questions_, gui) : std::nullopt;
    if (!given) return;
    const std::string typed = question_->typed.value_or("");
    question_.reset();
    if (given->act) given->act(typed);
}

void EditorWindow::use_mouse() {
    const ImGuiIO& io = ImGui::GetIO();
    Tools& tools = state_.tools;
    over_viewport_ = ImGui::IsMousePosValid() && !io.WantCaptureMouse && !question_;
    if (!ImGui::IsAnyMouseDown()) panning_ = false;
    if (panning_) viewport.pan(vec(io.MouseDelta));
    if (over_viewport_ && io.MouseWheel != 0) viewport.zoom(io.MouseWheel, vec(io.MousePos));
    if (over_viewport_ || tools.dragging()) {
        const Camera camera = viewport.camera_for(state_.draft.base());
        mouse_ = {camera.to_world(vec(io.MousePos)), kHandleReach / camera.scale(), io.KeyShift,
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

void EditorWindow::use_key(const sf::Event::KeyEvent& key, const std::vector<Action>& actions) {
    Tools& tools = state_.tools;
    if (key.code == Key::Escape)
        return state_.test_chase ? state_.test_chase.reset() : tools.back_out();
    if (tools.dragging()) return;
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
