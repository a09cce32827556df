#pragma once

#include <imgui.h>

#include "editor/draft.hpp"
#include "level/spelling.hpp"
#include "view/editor/widgets.hpp"

namespace ledgehound::editor {

/// Widgets for the keys of one object in the file. A default is shown but not written.
class Form {
public:
    /// `prepare` is done before each change.
    Form(Draft& draft, Address home, Draft::Change prepare = {})
        : draft_(draft), home_(std::move(home)), prepare_(std::move(prepare)) {}

    const LevelDocument& document() const { return draft_.document(); }
    Address at(std::string_view key) const { return home_ / std::string(key); }
    Form in(std::string_view key) const { return {draft_, at(key), prepare_}; }

    /// It stays one step of the history for as long as the widget is in use.
    void change(std::string_view key, const Draft::Change& edit) const {
        draft_.preview("change " + label_for(key), [&](LevelDocument& changed) {
            if (prepare_) prepare_(changed);
            edit(changed);
        });
    }
    void set(std::string_view key, const Value& value) const {
        change(key, [&](LevelDocument& changed) { changed.set(at(key), value); });
    }

    void number(std::string_view key, double fallback, Span range, bool whole = false) const {
        double value = document().number(at(key), fallback);
        if (ImGui::DragScalar(field(label_for(key)).c_str(), ImGuiDataType_Double, &value,
                              whole ? 0.1F : 0.02F, &range.low, &range.high,
                              whole ? "%.0f" : "%.2f", ImGuiSliderFlags_AlwaysClamp)) {
            set(key, value);
        }
    }

    /// Ctrl and a click types a value outside `usual`.
    void slider(std::string_view key, double fallback, Span usual) const {
        double value = document().number(at(key), fallback);
        if (ImGui::SliderScalar(field(label_for(key)).c_str(), ImGuiDataType_Double, &value,
                                &usual.low, &usual.high, "%.2f")) {
            set(key, value);
        }
    }

    void flag(std::string_view key, bool fallback = false) const {
        bool value = document().has(at(key)) ? document().flag(at(key)) : fallback;
        if (ImGui::Checkbox(field(label_for(key)).c_str(), &value)) set(key, value);
    }

    void text(std::string_view key) const {
        std::string value = document().text(at(key));
        if (text_field(field(key), value)) set(key, value);
    }

    void choice(std::string_view key, std::string_view fallback, const Texts& names) const {
        const std::string current = lower_case(document().text(at(key), fallback));
        if (const auto chosen = choose(key, current, names)) set(key, *chosen);
    }

    /// A box to tick for each of `names`, and for each stranger that is in the list.
    void members(std::string_view key, Texts names) const {
        Texts listed = document().texts(at(key));
        std::ranges::transform(listed, listed.begin(), lower_case);
        for (const std::string& name : listed) {
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        show_text(key, ink::kMuted);
        for (const std::string& name : names) {
            bool member = std::ranges::count(listed, name) > 0;
            if (!ImGui::Checkbox(field("    " + name).c_str(), &member)) continue;
            if (std::erase(listed, name) == 0) listed.push_back(name);
            set(key, listed);
        }
    }

    /// How many there are and a button to clear them, or else `hint`.
    void points(std::string_view key, std::string_view hint) const {
        const std::size_t count = document().size(at(key));
        const std::string id = field(label_for(key));
        if (count == 0) return show_text(hint, ink::kMuted);
        if (ImGui::Button(("Clear its " + std::to_string(count) + " points" + id).c_str()))
            change(key, [&](LevelDocument& changed) { changed.erase(at(key)); });
    }

    /// A box to tick for whether there is such a key, which `start` makes.
    bool part(std::string_view key, const Draft::Change& start) const {
        bool present = document().has(at(key));
        if (ImGui::Checkbox(field(key).c_str(), &present)) {
            change(
                key, present ? start : [&](LevelDocument& changed) { changed.erase(at(key)); });
        }
        return present;
    }

private:
    static std::string label_for(std::string_view key) {
        std::string words(key);
        std::ranges::replace(words, '_', ' ');
        return words;
    }

    Draft& draft_;
    Address home_;
    Draft::Change prepare_;
};

}  // namespace ledgehound::editor
