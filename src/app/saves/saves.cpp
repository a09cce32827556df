#include "app/saves/saves.hpp"

#include <nlohmann/json.hpp>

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
    {"pause_on_focus_loss", &Settings::pause_on_focus_loss},
});

constexpr auto kCounts = std::to_array<std::pair<const char*, int Record::*>>({
    {"best_ticks", &Record::ticks},
    {"coins", &Record::coins},
    {"relics", &Record::relics},
    {"best_score", &Record::points},
    {"best_wave", &Record::wave},
});

void read_settings(const Node& root, Settings& settings) {
    if (!root.object({})) return;
    for (const auto& [key, member, least] : kPercentages) {
        settings.*member = root[key].whole({least, 100}, settings.*member);
    }
    for (const auto& [key, member] : kSwitches) settings.*member = root[key].flag(settings.*member);
    settings.bindings.read(root["bindings"]);
}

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

Json to_json(const Settings& settings) {
    Json json{{"version", SaveFile::kVersion}};
    for (const Percentage& field : kPercentages) json[field.key] = settings.*field.member;
    for (const auto& [key, member] : kSwitches) json[key] = settings.*member;
    json["bindings"] = to_json(settings.bindings);
    return json;
}

void read_progress(const Node& root, Progress& progress) {
    if (!root.object({"version", "levels"})) return;
    for (const Node& entry : root.required("levels", "a list").items()) {
        if (!entry.object({})) continue;
        Record record{.finished = entry["finished"].flag()};
        for (const auto& [key, member] : kCounts) {
            record.*member = entry[key].whole({0, kNever}, record.*member);
        }
        progress.add(entry.required("level", "a level's name").text(), record);
    }
}

Json to_json(const Progress& progress) {
    constexpr Record kBlank;
    Json levels = Json::array();
    for (const auto& [level, record] : progress.records) {
        Json entry{{"level", level}, {"finished", record.finished}};
        for (const auto& [key, member] : kCounts) {
            if (record.*member != kBlank.*member) entry[key] = record.*member;
        }
        levels.push_back(std::move(entry));
    }
    return {{"version", SaveFile::kVersion}, {"levels", std::move(levels)}};
}

}  // namespace

Saves::Saves(const std::filesystem::path& settings_folder,
             const std::filesystem::path& progress_folder, const Notify& notify)
    : settings_file_(settings_folder, "settings", notify),
      progress_file_(progress_folder, "progress", notify),
      settings_(load_settings().value_or(Settings{})),
      saved_settings_(settings_) {
    load_progress();
}

std::optional<Settings> Saves::load_settings() {
    Settings found;
    if (!settings_file_.load([&](const Node& root) { read_settings(root, found); })) return {};
    return found;
}

void Saves::save_settings() {
    if (settings_ == saved_settings_) return;
    load_settings();  // Sets the file aside if it has been damaged since the game started.
    settings_file_.save(to_json(settings_).dump(2) + "\n");
    saved_settings_ = settings_;
}

void Saves::load_progress() {
    Progress merged = progress_;
    if (progress_file_.load([&](const Node& root) { read_progress(root, merged); })) {
        progress_ = std::move(merged);
    }
}

void Saves::add_record(const std::string& level, const Record& record) {
    load_progress();  // A second copy of the game may have saved meanwhile.
    progress_.add(level, record);
    progress_file_.save(to_json(progress_).dump(2) + "\n");
}

}  // namespace ledgehound
