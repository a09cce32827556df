#include "view/editor/inspector.hpp"

#include "level/attack_kinds.hpp"
#include "level/limits.hpp"
#include "view/editor/field_widgets.hpp"
#include "view/editor/level_art.hpp"

namespace ledgehound::editor {
namespace {

constexpr Span kCoordinates{-limits::kCoordinate, limits::kCoordinate};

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
        form.change("size", [&](LevelDocument& document) {
            reshape(document, thing, {place, place + size}, true);
        });
    }
}

/// Not as other groups, since levers must follow its name.
void inspect_door(const EditorState& state, const Form& form, Thing piece, const FieldGroup& door) {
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
        changed = text_field(field("name"), name) || changed;
        for (const FieldValue& part : door.parts) {
            if (part.field->rules.names != Naming::NewDoor)
                inspect_field(state, form.in("door"), part);
        }
        ImGui::Unindent();
    }
    if (!changed) return;
    form.change("door", [&](LevelDocument& document) {
        name_door(document, piece, is_door ? std::optional(name) : std::nullopt);
    });
}

void inspect_piece(const EditorState& state, const Form& form, const Shape& shape) {
    const Material material = material_of(form.document(), shape.thing);
    for (const FieldValue& usual : info_of(ThingKind::Piece).store.defaults()) {
        const std::string_view key = usual.field->key;
        if (!takes_key(material, key) && !form.document().has(form.at(key))) continue;
        if (key == "door") {
            inspect_door(state, form, shape.thing, std::get<FieldGroup>(usual.data));
        } else if (key != "kind") {
            inspect_field(state, form, usual);
        } else if (const auto chosen = choose_material(
                       key, lower_case(form.document().text(form.at(key), "solid")))) {
            form.change(key, [&](LevelDocument& document) {
                set_material(document, shape.thing, *chosen);
            });
        }
    }
    if (shape.rect && material != Material::Ladder && ImGui::Button("Make it a polygon")) {
        form.change("shape", [&](LevelDocument& document) {
            reshape(document, shape.thing, shape.points, false);
        });
    }
}

void inspect_thing(EditorState& state, const Shape& shape) {
    const Form form(state.draft, address_of(shape.thing));
    const ThingInfo& info = info_of(shape.thing.kind);
    inspect_place(form, shape);
    if (info.kind == ThingKind::Piece) return inspect_piece(state, form, shape);
    const bool keyless = info.kind == ThingKind::Pickup && !form.document().has(form.at("doors")) &&
                         lower_case(form.document().text(form.at("kind"))) != "key";
    for (const FieldValue& usual : info.store.defaults()) {
        const FieldInfo& field = *usual.field;
        if (info.kind == ThingKind::Scenery && field.rules.variety) {
            form.choice(field.key, field.rules.initial, scenery_names(pictured_theme(state)));
        } else if (!keyless || field.rules.names != Naming::Door) {
            inspect_field(state, form, usual);
        }
    }
    for (const FieldValue& parent : values_of(Level{})) {
        if (parent.field->key != info.parent) continue;
        inspect_fields(state, Form(state.draft, {std::string(info.parent)}),
                       std::get<FieldGroup>(parent.data).parts);
    }
}

void inspect_level(EditorState& state) {
    const Form form(state.draft, {});
    form.text("name");
    form.choice("theme", kUsualTheme, theme_names(pack_in(state)));
    form.part("bounds", [&](LevelDocument& document) {
        const LoadedDocumentPtr& picture = state.live_check.picture();
        const Box bounds = picture ? picture->stage->level().bounds : Box{{}, {20, 10}};
        reshape(document, {ThingKind::Bounds}, corners(bounds), true);
        document.selection = {{Thing{ThingKind::Bounds}}, {}};
    });
    for (const FieldValue& usual : values_of(Level{})) {
        // An arena is made by placing a gate, and is edited with that.
        if (usual.field->key != info_of(ThingKind::Gate).parent) inspect_field(state, form, usual);
    }
}

}  // namespace

void inspect_selection(EditorState& state) {
    const Selection& selection = state.draft.document().selection;
    if (const auto thing = selection.only()) {
        const std::string title(info_of(thing->kind).label);
        heading(title);
        ImGui::PushID((title + std::to_string(thing->index)).c_str());
        inspect_thing(state, shape_of(state.draft.document(), *thing));
        ImGui::PopID();
    } else if (selection.empty()) {
        heading("Level");
        inspect_level(state);
    } else {
        heading("Selection");
        show_text("Tiles: " + std::to_string(selection.cells.size()) +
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
    const Form form(state.draft, home,
                    [&](LevelDocument& document) { start_tuning(document, state.archetype); });
    const Form movement = form.in("movement");
    movement.slider("jump_height", now.movement.jump_height, {0.5, 10});
    movement.slider("run_speed", now.movement.run_speed, {1, 16});
    movement.slider("width", now.movement.width, {0.2, 4});
    movement.slider("height", now.movement.height, {0.2, 4});
    if (ImGui::TreeNode("All settings")) {
        inspect_fields(state, form, values_of(now));
        ImGui::TreePop();
    }
    if (state.live_check.base_cast()->contains(state.archetype) && form.document().has(home) &&
        ImGui::Button("Back to the usual settings")) {
        state.draft.apply("reset archetype",
                          [&](LevelDocument& document) { document.erase(home); });
    }
}

}  // namespace ledgehound::editor
