#include "view/editor/field_widgets.hpp"

#include "core/overloaded.hpp"
#include "view/editor/level_art.hpp"
#include "view/scene/art/rig.hpp"

namespace ledgehound::editor {
namespace {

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

}  // namespace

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
                show_text("Select a piece and tick \"door\" first.", ink::kMuted);
            }
        },
        [&](const FieldGroup& group) { inspect_group(state, form, std::string(info.key), group); }};
    std::visit(widget, usual.data);
}

void inspect_fields(const EditorState& state, const Form& form, const FieldValues& usual) {
    for (const FieldValue& value : usual) inspect_field(state, form, value);
}

std::optional<Material> choose_material(std::string_view label, std::string_view current) {
    const auto name = choose(label, current, Texts(kMaterialNames.begin(), kMaterialNames.end()));
    if (!name) return std::nullopt;
    return std::ranges::find(kMaterials, *name, &MaterialInfo::name)->kind;
}

}  // namespace ledgehound::editor
