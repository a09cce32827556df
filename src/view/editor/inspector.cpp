#include "view/editor/inspector.hpp"

#include "level/data_files.hpp"
#include "level/limits.hpp"
#include "view/editor/form.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound::editor {
namespace {

constexpr Span kSeconds{0, limits::kSeconds};
constexpr Span kCoordinates{-limits::kCoordinate, limits::kCoordinate};

template <typename Names>
Texts texts_of(const Names& names) {
    return {names.begin(), names.end()};
}

bool edit_pair(std::string_view label, Vec2& pair) {
    std::array values{pair.x, pair.y};
    const bool changed = ImGui::DragScalarN(
        field(label).c_str(), ImGuiDataType_Double, values.data(), 2, 0.02F, &kCoordinates.low,
        &kCoordinates.high, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    pair = {values[0], values[1]};
    return changed;
}

void inspect_place(const Form& form, const Shape& shape) {
    const Thing thing = shape.thing;
    Vec2 place = shape.is_area() ? shape.box.min : shape.points[0];
    if (edit_pair("at", place)) {
        form.change("place", [&](LevelDocument& document) {
            const Shape old = shape_of(document, thing);
            move(document, place - (old.is_area() ? old.box.min : old.points[0]));
        });
    }
    if (Vec2 size = shape.box.size(); shape.rect && edit_pair("size", size)) {
        form.change("size", [&](LevelDocument& s) {
            reshape(s, thing, {place, place + size}, true);
        });
    }
}

void inspect_door(const Form& form, Thing piece) {
    bool is_door = form.document().has(form.at("door"));
    std::string name = form.document().text(form.at("door") / "name");
    bool changed = ImGui::Checkbox(field("door").c_str(), &is_door);
    if (changed) {
        const Texts taken = door_names(form.document());
        for (int n = 1; name.empty() || std::ranges::count(taken, name) > 0; ++n) {
            name = "door" + std::to_string(n);
        }
    }
    if (is_door) {
        ImGui::Indent();
        changed = ImGui::InputText(field("name").c_str(), &name) || changed;
        form.in("door").flag("open");
        ImGui::Unindent();
    }
    if (!changed) return;
    form.change("door", [&](LevelDocument& s) {
        name_door(s, piece, is_door ? std::optional(name) : std::nullopt);
    });
}

/// An object of two numbers, if it is there.
void inspect_timing(const Form& form, std::string_view key, const Draft::Change& start,
                    std::initializer_list<std::pair<std::string_view, double>> numbers) {
    if (!form.part(key, start)) return;
    ImGui::Indent();
    for (const auto& [name, usual] : numbers) form.in(key).number(name, usual, kSeconds);
    ImGui::Unindent();
}

void inspect_piece(const Form& form, const Shape& shape) {
    form.choice("kind", "solid", texts_of(kMaterialNames));
    form.number("spin", 0, {-1440, 1440}, true);
    inspect_timing(form, "move",
                   [&](LevelDocument& s) {
                       set_path(s, shape.thing, {{4, 0}});
                   },
                   {{"speed", Path{}.speed}, {"pause", Path{}.pause}});
    const auto start_blink = [&](LevelDocument& document) {
        document.set(form.at("blink") / "on", Blink{}.on);
        document.set(form.at("blink") / "off", Blink{}.off);
    };
    inspect_timing(form, "blink", start_blink, {{"on", Blink{}.on}, {"off", Blink{}.off}});
    inspect_timing(form, "crumble",
                   [&](LevelDocument& s) { s.set(form.at("crumble") / "delay", Crumble{}.delay); },
                   {{"delay", Crumble{}.delay}, {"respawn", Crumble{}.respawn}});
    inspect_door(form, shape.thing);
    if (shape.rect && ImGui::Button("Make it a polygon")) {
        form.change("shape",
                    [&](LevelDocument& s) { reshape(s, shape.thing, shape.points, false); });
    }
}

void inspect_thing(EditorState& state, const Shape& shape) {
    const Form form(state.draft, address_of(shape.thing));
    const Kind kind = shape.thing.kind;
    inspect_place(form, shape);
    if (kind == Kind::Piece) inspect_piece(form, shape);
    if (kind == Kind::Player || kind == Kind::Enemy) {
        form.choice("archetype", kind == Kind::Enemy ? "grunt" : "hero", archetype_names(state));
        form.choice("facing", "right", {"left", "right"});
    }
    if (kind == Kind::Enemy) {
        form.flag("relentless");
        form.flag("boss");
    }
    if (kind == Kind::Pickup) form.choice("kind", "coin", texts_of(kPickupNames));
    if (kind == Kind::Hint) form.text("text");
    if (kind == Kind::Lever) {
        const Texts doors = door_names(form.document());
        form.members("doors", doors);
        if (doors.empty()) say("Select a piece and tick \"door\" first.", ink::kMuted);
    }
    if (kind == Kind::Gate) {
        const Form arena(state.draft, {"arena"});
        arena.number("first", Arena{}.first, {1, limits::kEnemies}, true);
        arena.number("growth", Arena{}.growth, {0, 1000});
        arena.number("rest", Arena{}.rest, kSeconds);
        arena.members("roster", archetype_names(state));
    }
}

void inspect_level(EditorState& state) {
    const Form form(state.draft, {});
    form.text("name");
    form.choice("theme", "ramparts", theme_names());
    form.part("bounds", [&](LevelDocument& document) {
        const LoadedDocumentPtr& picture = state.live_check.picture();
        const Box bounds = picture ? picture->stage->level().bounds : Box{{}, {20, 10}};
        reshape(document, {Kind::Bounds}, corners(bounds), true);
        document.selection = {{Thing{Kind::Bounds}}, {}};
    });
}

void inspect_all_settings(const Form& form, const Archetype& now) {
    form.choice("look", now.look, rig_names());
    form.choice("navigation", kNavigationNames[static_cast<std::size_t>(now.navigation)],
                texts_of(kNavigationNames));
    form.fields(kArchetypeFields, now);
    form.group("movement", kMovementFields, now.movement);
    form.group("senses", kSensesFields, now.senses);
    form.group("timing", kTimingFields, now.timing);
    form.group("melee", kAttackFields, now.melee);
    form.group("ranged", kAttackFields, now.ranged);
    form.group("pull", kAttackFields, now.pull);
    form.group("teleport", kTeleportFields, now.teleport);
}

}  // namespace

Texts archetype_names(const EditorState& state) {
    Texts names;
    for (const auto& entry : state.cast()) names.push_back(entry.first);
    return names;
}

void inspect_selection(EditorState& state) {
    const Selection& selection = state.draft.document().selection;
    if (const auto thing = selection.only()) {
        std::string title(name_of(thing->kind));
        title[0] = static_cast<char>(std::toupper(title[0]));
        heading(title);
        ImGui::PushID((title + std::to_string(thing->index)).c_str());
        inspect_thing(state, shape_of(state.draft.document(), *thing));
        ImGui::PopID();
    } else if (selection.empty()) {
        heading("Level");
        inspect_level(state);
    } else {
        heading("Selection");
        say("Tiles: " + std::to_string(selection.cells.size()) +
            "    Other things: " + std::to_string(selection.things.size()));
    }
}

void inspect_archetype(EditorState& state) {
    if (const auto name = choose("archetype", state.archetype, archetype_names(state))) {
        state.archetype = *name;
    }
    const auto found = state.cast().find(state.archetype);
    if (found == state.cast().end()) return;
    const Archetype& now = found->second;
    const Address home{"archetypes", state.archetype};
    const Form form(state.draft, home);
    const Form movement = form.in("movement");
    movement.slider("jump_height", now.movement.jump_height, {0.5, 10});
    movement.slider("run_speed", now.movement.run_speed, {1, 16});
    movement.slider("width", now.movement.width, {0.2, 4});
    movement.slider("height", now.movement.height, {0.2, 4});
    if (ImGui::TreeNode("All settings")) {
        inspect_all_settings(form, now);
        ImGui::TreePop();
    }
    if (shipped_cast().contains(state.archetype) && form.document().has(home) &&
        ImGui::Button("Back to the usual settings")) {
        state.draft.apply("reset archetype",
                          [&](LevelDocument& document) { document.erase(home); });
    }
}

}  // namespace ledgehound::editor
