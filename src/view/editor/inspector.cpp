#include "view/editor/inspector.hpp"

#include "core/overloaded.hpp"
#include "level/attack_kinds.hpp"
#include "level/limits.hpp"
#include "view/editor/form.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound::editor {
namespace {

constexpr Span kCoordinates{-limits::kCoordinate, limits::kCoordinate};

/// Every archetype of a pack's cast refers to the pack.
PackAssetsPtr pack_in(const EditorState& state) {
    return state.live_check.base_cast()->begin()->second.pack;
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

/// What a text of this field may be. None if it is free.
std::optional<Texts> names_for(const EditorState& state, const FieldInfo& info) {
    if (!info.choices.empty()) return Texts(info.choices.begin(), info.choices.end());
    switch (info.rules.names) {
        case Naming::Archetype:
            return archetype_names(state);
        case Naming::Look:
            return rig_names(pack_in(state));
        case Naming::Door:
            return door_names(state.draft.document());
        case Naming::NewDoor:
        case Naming::Nothing:
            break;
    }
    return std::nullopt;
}

void inspect_fields(const EditorState& state, const Form& form, const FieldValues& usual);

void inspect_group(const EditorState& state, const Form& form, const std::string& key,
                   const FieldGroup& group) {
    if (!group.optional) {
        if (!ImGui::TreeNode(key.c_str())) return;
        inspect_fields(state, form.in(key), group.parts);
        return ImGui::TreePop();
    }
    const auto start = [&](LevelDocument& document) {
        start_fields(document, form.at(key), group.parts);
        if (!document.has(form.at(key))) document.set(form.at(key), EmptyObject{});
    };
    if (!form.part(key, start)) return;
    ImGui::Indent();
    inspect_fields(state, form.in(key), group.parts);
    ImGui::Unindent();
}

/// `usual` is what it shows where the file says nothing.
void inspect_field(const EditorState& state, const Form& form, const FieldValue& usual) {
    const FieldInfo& info = *usual.field;
    const Overloaded widget{
        [&](bool flag) { form.flag(info.key, flag); },
        [&](int number) { form.number(info.key, number, info.range, true); },
        [&](double number) { form.number(info.key, number, info.range, info.rules.coarse); },
        [&](const std::string& text) {
            const auto names = names_for(state, info);
            return names ? form.choice(info.key, text, *names) : form.text(info.key);
        },
        [&](const Points&) {
            // They are dragged in the level.
            if (!info.required()) form.points(info.key, "drag the + above it");
        },
        [&](const Texts&) {
            const Texts names = names_for(state, info).value_or(Texts{});
            form.members(info.key, names);
            if (names.empty() && info.rules.names == Naming::Door) {
                say("Select a piece and tick \"door\" first.", ink::kMuted);
            }
        },
        [&](const FieldGroup& group) { inspect_group(state, form, std::string(info.key), group); }};
    std::visit(widget, usual.data);
}

void inspect_fields(const EditorState& state, const Form& form, const FieldValues& usual) {
    for (const FieldValue& value : usual) inspect_field(state, form, value);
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
    form.change("door", [&](LevelDocument& s) {
        name_door(s, piece, is_door ? std::optional(name) : std::nullopt);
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
        } else if (const auto name =
                       choose(key, lower_case(form.document().text(form.at(key), "solid")),
                              Texts(kMaterialNames.begin(), kMaterialNames.end()))) {
            const Material chosen = std::ranges::find(kMaterials, *name, &MaterialInfo::name)->kind;
            form.change(key, [&](LevelDocument& s) { set_material(s, shape.thing, chosen); });
        }
    }
    if (shape.rect && material != Material::Ladder && ImGui::Button("Make it a polygon")) {
        form.change("shape",
                    [&](LevelDocument& s) { reshape(s, shape.thing, shape.points, false); });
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

Texts archetype_names(const EditorState& state) {
    Texts names;
    for (const auto& entry : state.cast()) names.push_back(entry.first);
    return names;
}

const Theme& pictured_theme(const EditorState& state) {
    const LoadedDocumentPtr& picture = state.live_check.picture();
    return picture ? theme_of(picture->stage->level()) : theme_named("");
}

Box scenery_box(const Theme& theme, const LevelDocument& document, Thing scenery) {
    const Address home = address_of(scenery);
    const Scenery first{document.point(place_of(scenery)), document.text(home / "name", "banner"),
                        document.number(home / "scale", 1), document.flag(home / "flip")};
    const SceneryArt* art = find_scenery(theme, first.name);
    if (!art) return shape_of(document, scenery).box;
    const Box box = placed_box(first, art->bounds);
    return box.joined(box.moved({box.size().x * (document.number(home / "columns", 1) - 1),
                                 box.size().y * (1 - document.number(home / "rows", 1))}));
}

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
    const Form form(state.draft, home, [&](LevelDocument& s) { start_tuning(s, state.archetype); });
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
