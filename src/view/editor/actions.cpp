// What the editor's menus and their keys do.
#include "level/spelling.hpp"
#include "view/editor/editor_window.hpp"
#include "view/editor/level_art.hpp"

namespace ledgehound::editor {
namespace {

constexpr auto kSnaps = std::to_array<std::pair<std::string_view, double>>(
    {{"Snap to tiles", 1}, {"Snap to halves", 0.5}, {"Snap to quarters", 0.25}, {"No snap", 0}});

}  // namespace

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
                    [&](LevelDocument& document) { remove_archetype(document, state_.archetype); });
    };
    const auto feet = [&] {
        return tools.footing(info_of(ThingKind::Player).placement, mouse_.at, mouse_);
    };
    const auto flip = [this](Flip way) {
        state_.flip_selection(way, [this](const LevelDocument& document, Thing thing) {
            return scenery_box(pictured_theme(state_), document, thing);
        });
    };
    CatchMap& catch_map = state_.catch_map;
    const auto shade = [&](Guards guards) {
        catch_map.show(catch_map.guards() == guards ? std::nullopt : std::optional(guards));
    };
    std::vector<Action> all{
        {"File", "New…", "Ctrl+Shift+N", callbacks_.create},
        {"File", "Open…", "Ctrl+O", callbacks_.open},
        {"File", "Save", "Ctrl+S", callbacks_.save},
        {"File", "Save as…", "Ctrl+Shift+S", callbacks_.save_as},
        {"File", "The pack's levels…", "Ctrl+L", callbacks_.order_pack},
        {"File", "Close", "Ctrl+W", callbacks_.close},
        {"File", "Quit", "Ctrl+Q", callbacks_.quit},
        {"Edit", "Undo " + draft.undo_name(), "Ctrl+Z", [&] { draft.undo(); },
         !draft.undo_name().empty()},
        {"Edit", "Redo " + draft.redo_name(), "Ctrl+Y", [&] { draft.redo(); },
         !draft.redo_name().empty()},
        {"", "Redo", "Ctrl+Shift+Z", [&] { draft.redo(); }},
        {"Edit", "Cut", "Ctrl+X", cut, any},
        {"Edit", "Copy", "Ctrl+C", [&] { tools.copy(); }, any},
        {"Edit", "Paste", "Ctrl+V", [&] { tools.paste_at(mouse_); }, tools.clipboard.has_value()},
        {"Edit", "Duplicate", "Ctrl+D", [&] { tools.duplicate(); }, any},
        {"Edit", "Delete", "Delete", erase, any},
        {"Edit", "Flip left and right", "Ctrl+F", [flip] { flip(Flip::Horizontal); }, any},
        {"Edit", "Flip up and down", "Ctrl+Shift+F", [flip] { flip(Flip::Vertical); }, any},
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
        {"View", "Danger, with guards unaware", "D", [shade] { shade(Guards::Unaware); }, true,
         catch_map.guards() == Guards::Unaware},
        {"View", "Danger, with guards hunting", "S", [shade] { shade(Guards::Hunting); }, true,
         catch_map.guards() == Guards::Hunting},
        {"Play", "From the start", "Tab", [this] { callbacks_.play(std::nullopt); }},
        {"Play", "From the pointer", "P", [this, feet] { callbacks_.play(feet()); }},
        {"Play", "Send the enemy to the pointer", "G", [this, feet] { state_.send(feet()); }},
        {"Play", "Watch the solver", "W", [this] { state_.watch_solver(); }},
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

}  // namespace ledgehound::editor
