#pragma once

#include "app/input/bindings.hpp"
#include "app/saves/progress.hpp"
#include "app/saves/save_file.hpp"

namespace ledgehound {

struct Settings {
    static constexpr int kSlowestSpeed = 50;

    int master_volume = 80;  ///< Per cent, like the next three.
    int music_volume = 70;
    int effects_volume = 100;
    int game_speed = 100;
    Difficulty difficulty = Difficulty::Normal;
    bool invulnerable = false;
    bool full_screen = false;
    bool screen_shake = true;
    bool ghost = true;
    bool pause_on_focus_loss = true;
    Bindings bindings = Bindings::defaults();

    bool operator==(const Settings&) const = default;
};

/// The player's settings and progress, and the two files that keep them.
class Saves {
public:
    /// Loads both. An empty folder means that there is nowhere to keep that one.
    Saves(const std::filesystem::path& settings_folder,
          const std::filesystem::path& progress_folder, const Notify& notify);

    /// Changes take effect at once, and last once `save_settings` is called.
    Settings& settings() { return settings_; }
    /// Writes only the values that have changed, so those that another game has saved stay.
    void save_settings();

    const Progress& progress() const { return progress_; }
    /// Keeps whatever in `record` is better than before, and saves.
    void add_record(const std::string& level, const Record& record,
                    const std::string& fingerprint = "",
                    Difficulty difficulty = Difficulty::Normal);

private:
    /// `otherwise` if there is no file to read.
    Settings load_settings(const Settings& otherwise);
    void load_progress();

    SaveFile settings_file_;
    SaveFile progress_file_;
    Settings settings_;
    Settings saved_settings_;  ///< `settings_` as last loaded or saved.
    Settings tried_settings_;  ///< The same, counting a save that failed.
    Progress progress_;
};

}  // namespace ledgehound
