#include "app/saves/saves.hpp"

#include <nlohmann/json.hpp>

#include "app/saves/first_release.hpp"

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

constexpr auto kCounts = std::to_array<std::pair<const char*, int Record::*>>({
    {"best_ticks", &Record::ticks},
    {"coins", &Record::coins},
    {"relics", &Record::relics},
    {"best_score", &Record::points},
    {"best_wave", &Record::wave},
});

Difficulty read_difficulty(const Node& owner) {
    return owner["difficulty"].choice(kDifficultyNames, "difficulty", Difficulty::Normal);
}

Settings read_settings(const Node& root) {
    Settings settings;
    for (const auto& [key, member, least] : kPercentages) {
        settings.*member = root[key].whole({least, 100}, settings.*member);
    }
    for (const auto& [key, member] : kSwitches) settings.*member = root[key].flag(settings.*member);
    settings.difficulty = read_difficulty(root);
    settings.bindings.read(root["bindings"]);
    return settings;
}

/// `theirs`, with the changes that turned `base` into `ours`.
Settings merge_settings(const Settings& base, const Settings& ours, Settings theirs) {
    const auto merge = [&](auto member) {
        if (ours.*member != base.*member) theirs.*member = ours.*member;
    };
    for (const Percentage& field : kPercentages) merge(field.member);
    for (const auto& field : kSwitches) merge(field.second);
    merge(&Settings::difficulty);
    theirs.bindings.apply_changes(base.bindings, ours.bindings);
    return theirs;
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
    json["difficulty"] = name_of(settings.difficulty);
    json["bindings"] = to_json(settings.bindings);
    return json;
}

bool read_progress(const Node& root, Progress& progress) {
    const Node levels = root.required("levels", "a list");
    for (const Node& entry : levels.items(limits::kFileBytes)) {
        if (!entry.is_object()) continue;
        Record record{.finished = entry["finished"].flag(), .unseen = entry["unseen"].flag()};
        for (const auto& [key, member] : kCounts) {
            record.*member = entry[key].whole({0, kNever}, record.*member);
        }
        const std::string level = entry.required("level", "a level's name").text();
        if (level.empty()) continue;
        progress.add(level, record, entry["fingerprint"].text(first_release_fingerprint(level)),
                     read_difficulty(entry));
    }
    return levels.is_list();
}

Json to_json(const std::string& level, const std::string& fingerprint, Difficulty difficulty,
             const Record& record) {
    constexpr Record kBlank;
    Json entry{{"level", level}, {"finished", record.finished}};
    for (const auto& [key, member] : kCounts) {
        if (record.*member != kBlank.*member) entry[key] = record.*member;
    }
    if (record.unseen) entry["unseen"] = true;
    if (!fingerprint.empty()) entry["fingerprint"] = fingerprint;
    entry["difficulty"] = name_of(difficulty);
    return entry;
}

Json to_json(const Progress& progress) {
    Json levels = Json::array();
    for (const auto& [level, forms] : progress.records) {
        for (const auto& [key, record] : forms)
            levels.push_back(to_json(level, key.first, key.second, record));
    }
    return {{"version", SaveFile::kVersion}, {"levels", std::move(levels)}};
}

}  // namespace

Saves::Saves(const std::filesystem::path& settings_folder,
             const std::filesystem::path& progress_folder, const Notify& notify)
    : settings_file_(settings_folder, "settings", notify),
      progress_file_(progress_folder, "progress", notify),
      settings_(load_settings({})),
      saved_settings_(settings_),
      tried_settings_(settings_) {
    load_progress();
}

Settings Saves::load_settings(const Settings& otherwise) {
    Settings found = otherwise;
    settings_file_.load([&](const Node& root) {
        found = read_settings(root);
        return true;
    });
    return found;
}

void Saves::save_settings() {
    if (settings_ == tried_settings_) return;
    tried_settings_ = settings_;
    const platform::FileLock lock = settings_file_.lock();
    const Settings merged = merge_settings(saved_settings_, settings_, load_settings(settings_));
    if (settings_file_.save(to_json(merged).dump(2) + "\n")) saved_settings_ = settings_;
}

void Saves::load_progress() {
    progress_file_.load([&](const Node& root) { return read_progress(root, progress_); });
}

void Saves::add_record(const std::string& level, const Record& record,
                       const std::string& fingerprint, Difficulty difficulty) {
    const platform::FileLock lock = progress_file_.lock();
    load_progress();  // A second copy of the game may have saved meanwhile.
    progress_.add(level, record, fingerprint, difficulty);
    progress_file_.save(to_json(progress_).dump(2) + "\n");
}

}  // namespace ledgehound
