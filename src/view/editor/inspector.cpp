#include "view/editor/inspector.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "level/archetype_fields.hpp"
#include "level/data_files.hpp"
#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "view/editor/gui.hpp"
#include "view/scene/art/theme.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound::editor {
namespace {

constexpr Span kSeconds{0, limits::kSeconds};
constexpr Span kCoordinates{-limits::kCoordinate, limits::kCoordinate};

std::string spoken(std::string_view key) {
    std::string words(key);
    std::ranges::replace(words, '_', ' ');
    return words;
}

template <typename Names>
Texts texts_of(const Names& names) {
    return {names.begin(), names.end()};
}

/// Widgets for the keys of one object in the file. A default is shown but not written.
class Form {
public:
    Form(Draft& draft, Address home) : draft_(draft), home_(std::move(home)) {}

    const Sheet& sheet() const { return draft_.sheet(); }
    Address at(std::string_view key) const { return home_ / std::string(key); }
    Form in(std::string_view key) const { return {draft_, at(key)}; }

    /// It stays one step of the history for as long as the widget is in use.
    void change(std::string_view key, const Draft::Change& edit) const {
        draft_.preview("change " + spoken(key), edit);
    }
    void set(std::string_view key, const Value& value) const {
        change(key, [&](Sheet& changed) { changed.set(at(key), value); });
    }

    void number(std::string_view key, double fallback, Span range, bool whole = false) const {
        double value = sheet().number(at(key), fallback);
        if (ImGui::DragScalar(field(spoken(key)).c_str(), ImGuiDataType_Double, &value,
                              whole ? 0.1F : 0.02F, &range.low, &range.high,
                              whole ? "%.0f" : "%.2f", ImGuiSliderFlags_AlwaysClamp)) {
            set(key, value);
        }
    }

    /// Ctrl and a click types a value outside `usual`.
    void slider(std::string_view key, double fallback, Span usual) const {
        double value = sheet().number(at(key), fallback);
        if (ImGui::SliderScalar(field(spoken(key)).c_str(), ImGuiDataType_Double, &value,
                                &usual.low, &usual.high, "%.2f")) {
            set(key, value);
        }
    }

    void flag(std::string_view key, bool fallback = false) const {
        bool value = sheet().has(at(key)) ? sheet().flag(at(key)) : fallback;
        if (ImGui::Checkbox(field(spoken(key)).c_str(), &value)) set(key, value);
    }

    void text(std::string_view key) const {
        std::string value = sheet().text(at(key));
        if (ImGui::InputText(field(key).c_str(), &value)) set(key, value);
    }

    void choice(std::string_view key, std::string_view fallback, const Texts& names) const {
        const std::string current = lower_case(sheet().text(at(key), fallback));
        if (const auto chosen = choose(key, current, names)) set(key, *chosen);
    }

    /// A box to tick for each of `names`, and for each stranger that is in the list.
    void members(std::string_view key, Texts names) const {
        Texts listed = sheet().texts(at(key));
        std::ranges::transform(listed, listed.begin(), lower_case);
        for (const std::string& name : listed) {
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        say(key, ink::kMuted);
        for (const std::string& name : names) {
            bool member = std::ranges::count(listed, name) > 0;
            if (!ImGui::Checkbox(field("    " + name).c_str(), &member)) continue;
            if (std::erase(listed, name) == 0) listed.push_back(name);
            set(key, listed);
        }
    }

    /// A box to tick for whether there is such a key, which `start` makes.
    bool part(std::string_view key, const Draft::Change& start) const {
        bool present = sheet().has(at(key));
        if (ImGui::Checkbox(field(key).c_str(), &present)) {
            change(
                key, present ? start : [&](Sheet& changed) { changed.erase(at(key)); });
        }
        return present;
    }

    template <typename Owner, std::size_t kCount>
    void fields(const std::array<Field<Owner>, kCount>& all, const Owner& owner) const {
        for (const Field<Owner>& each : all) {
            std::visit([&](auto member) { any(each.key, owner.*member, each.range); }, each.member);
        }
    }

    template <typename Owner, std::size_t kCount>
    void group(const char* key, const std::array<Field<Owner>, kCount>& all,
               const Owner& owner) const {
        if (!ImGui::TreeNode(key)) return;
        in(key).fields(all, owner);
        ImGui::TreePop();
    }

private:
    void any(std::string_view key, bool value, Span /*range*/) const { flag(key, value); }
    void any(std::string_view key, int value, Span range) const { number(key, value, range, true); }
    void any(std::string_view key, double value, Span range) const { number(key, value, range); }

    Draft& draft_;
    Address home_;
};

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
        form.change("place", [&](Sheet& sheet) {
            const Shape old = shape_of(sheet, thing);
            move(sheet, place - (old.is_area() ? old.box.min : old.points[0]));
        });
    }
    if (Vec2 size = shape.box.size(); shape.rect && edit_pair("size", size)) {
        form.change("size", [&](Sheet& s) { reshape(s, thing, {place, place + size}, true); });
    }
}

void inspect_door(const Form& form, Thing piece) {
    bool is_door = form.sheet().has(form.at("door"));
    std::string name = form.sheet().text(form.at("door") / "name");
    bool changed = ImGui::Checkbox(field("door").c_str(), &is_door);
    if (changed) {
        const Texts taken = door_names(form.sheet());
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
    form.change("door", [&](Sheet& s) {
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
                   [&](Sheet& s) {
                       set_path(s, shape.thing, {{4, 0}});
                   },
                   {{"speed", Path{}.speed}, {"pause", Path{}.pause}});
    const auto start_blink = [&](Sheet& sheet) {
        sheet.set(form.at("blink") / "on", Blink{}.on);
        sheet.set(form.at("blink") / "off", Blink{}.off);
    };
    inspect_timing(form, "blink", start_blink, {{"on", Blink{}.on}, {"off", Blink{}.off}});
    inspect_timing(form, "crumble",
                   [&](Sheet& s) { s.set(form.at("crumble") / "delay", Crumble{}.delay); },
                   {{"delay", Crumble{}.delay}, {"respawn", Crumble{}.respawn}});
    inspect_door(form, shape.thing);
    if (shape.rect && ImGui::Button("Make it a polygon")) {
        form.change("shape", [&](Sheet& s) { reshape(s, shape.thing, shape.points, false); });
    }
}

void inspect_thing(Desk& desk, const Shape& shape) {
    const Form form(desk.draft, address_of(shape.thing));
    const Kind kind = shape.thing.kind;
    inspect_place(form, shape);
    if (kind == Kind::Piece) inspect_piece(form, shape);
    if (kind == Kind::Player || kind == Kind::Enemy) {
        form.choice("archetype", kind == Kind::Enemy ? "grunt" : "hero", archetype_names(desk));
        form.choice("facing", "right", {"left", "right"});
    }
    if (kind == Kind::Enemy) {
        form.flag("relentless");
        form.flag("boss");
    }
    if (kind == Kind::Pickup) form.choice("kind", "coin", texts_of(kPickupNames));
    if (kind == Kind::Hint) form.text("text");
    if (kind == Kind::Lever) {
        const Texts doors = door_names(form.sheet());
        form.members("doors", doors);
        if (doors.empty()) say("Select a piece and tick \"door\" first.", ink::kMuted);
    }
    if (kind == Kind::Gate) {
        const Form arena(desk.draft, {"arena"});
        arena.number("first", Arena{}.first, {1, limits::kEnemies}, true);
        arena.number("growth", Arena{}.growth, {0, 1000});
        arena.number("rest", Arena{}.rest, kSeconds);
        arena.members("roster", archetype_names(desk));
    }
}

void inspect_level(Desk& desk) {
    const Form form(desk.draft, {});
    form.text("name");
    form.choice("theme", "ramparts", theme_names());
    form.part("bounds", [&](Sheet& sheet) {
        const ReadingPtr& picture = desk.survey.picture();
        const Box bounds = picture ? picture->stage->level().bounds : Box{{}, {20, 10}};
        reshape(sheet, {Kind::Bounds}, corners(bounds), true);
        sheet.selection = {{Thing{Kind::Bounds}}, {}};
    });
}

void inspect_all_settings(const Form& form, const Archetype& now) {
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

Texts archetype_names(const Desk& desk) {
    Texts names;
    for (const auto& entry : desk.cast()) names.push_back(entry.first);
    return names;
}

void inspect_selection(Desk& desk) {
    const Selection& selection = desk.draft.sheet().selection;
    if (const auto thing = selection.only()) {
        std::string title(name_of(thing->kind));
        title[0] = static_cast<char>(std::toupper(title[0]));
        heading(title);
        ImGui::PushID((title + std::to_string(thing->index)).c_str());
        inspect_thing(desk, shape_of(desk.draft.sheet(), *thing));
        ImGui::PopID();
    } else if (selection.empty()) {
        heading("Level");
        inspect_level(desk);
    } else {
        heading("Selection");
        say("Tiles: " + std::to_string(selection.cells.size()) +
            "    Other things: " + std::to_string(selection.things.size()));
    }
}

void inspect_archetype(Desk& desk) {
    if (const auto name = choose("archetype", desk.archetype, archetype_names(desk))) {
        desk.archetype = *name;
    }
    const auto found = desk.cast().find(desk.archetype);
    if (found == desk.cast().end()) return;
    const Archetype& now = found->second;
    const Address home{"archetypes", desk.archetype};
    const Form form(desk.draft, home);
    const Form movement = form.in("movement");
    movement.slider("jump_height", now.movement.jump_height, {0.5, 10});
    movement.slider("run_speed", now.movement.run_speed, {1, 16});
    movement.slider("width", now.movement.width, {0.2, 4});
    movement.slider("height", now.movement.height, {0.2, 4});
    if (ImGui::TreeNode("All settings")) {
        inspect_all_settings(form, now);
        ImGui::TreePop();
    }
    if (shipped_cast().contains(desk.archetype) && form.sheet().has(home) &&
        ImGui::Button("Back to the usual settings")) {
        desk.draft.apply("reset archetype", [&](Sheet& sheet) { sheet.erase(home); });
    }
}

}  // namespace ledgehound::editor
