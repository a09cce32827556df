#include "app/saves/settings.hpp"

#include <nlohmann/json.hpp>

#include "app/saves/first_release_bindings.hpp"
#include "app/saves/save_file.hpp"
#include "level/json_text.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

struct Percentage {
    const char* key;
    int Settings::*member;
    double least;
};

constexpr auto kPercentages = std::to_array<Percentage>({
    {"master_volume", &Settings::master_volume, 0},
    {"music_volume", &Settings::music_volume, 0},
    {"effects_volume", &Settings::effects_volume, 0},
    {"game_speed", &Settings::game_speed, Settings::kSlowestSpeed},
});

constexpr auto kSwitches = std::to_array<std::pair<const char*, bool Settings::*>>({
    {"invulnerable", &Settings::invulnerable},
    {"full_screen", &Settings::full_screen},
    {"screen_shake", &Settings::screen_shake},
    {"ghost", &Settings::ghost},
    {"pause_on_focus_loss", &Settings::pause_on_focus_loss},
});

Json to_json(const Bindings& bindings) {
    Json json;
    for (std::size_t row = 0; row < kControlNames.size(); ++row) {
        for (std::size_t slot = 0; slot < Bindings::kSlots; ++slot) {
            const auto source = bindings.at({static_cast<Control>(row), slot});
            const char* device = Bindings::device_of(slot) == Device::Keyboard ? "keys" : "gamepad";
            json[std::string(kControlNames[row])][device].push_back(source ? name_of(*source) : "");
        }
    }
    return json;
}

}  // namespace

Settings read_settings(const Node& root, const KeyboardLayout& layout) {
    Settings settings;
    for (const auto& [key, member, least] : kPercentages) {
        settings.*member = root[key].whole({least, 100}, settings.*member);
    }
    for (const auto& [key, member] : kSwitches) settings.*member = root[key].flag(settings.*member);
    settings.difficulty =
        root["difficulty"].choice(kDifficultyNames, "difficulty", settings.difficulty);
    if (root["keys_by_position"].flag()) {
        settings.bindings.read(root["bindings"]);
        settings.gamepad_by_number = root["gamepad_by_number"].flag();
    } else {
        settings.bindings = read_first_release_bindings(root["bindings"], layout);
        settings.gamepad_by_number = settings.bindings.remapped(Device::Gamepad);
    }
    return settings;
}

Settings merge_settings(const Settings& base, const Settings& ours, Settings theirs) {
    const auto merge = [&](auto member) {
        if (ours.*member != base.*member) theirs.*member = ours.*member;
    };
    for (const Percentage& field : kPercentages) merge(field.member);
    for (const auto& field : kSwitches) merge(field.second);
    merge(&Settings::difficulty);
    merge(&Settings::gamepad_by_number);
    theirs.bindings.apply_changes(base.bindings, ours.bindings);
    return theirs;
}

std::string settings_text(const Settings& settings) {
    Json json{{"version", SaveFile::kVersion}};
    for (const Percentage& field : kPercentages) json[field.key] = settings.*field.member;
    for (const auto& [key, member] : kSwitches) json[key] = settings.*member;
    json["difficulty"] = name_of(settings.difficulty);
    json["keys_by_position"] = true;
    if (settings.gamepad_by_number) json["gamepad_by_number"] = true;
    json["bindings"] = to_json(settings.bindings);
    return json_text(json, 2) + "\n";
}

}  // namespace ledgehound
