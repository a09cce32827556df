#pragma once

#include "app/saves/progress.hpp"
#include "app/saves/save_file.hpp"
#include "app/saves/settings.hpp"

namespace ledgehound {

/// The player's settings and progress, and the files that keep them.
class Saves {
public:
    /// Loads both. An empty folder means that there is nowhere to keep that one.
    Saves(const std::filesystem::path& settings_folder,
          const std::filesystem::path& progress_folder, const Notify& notify,
          KeyboardLayout layout = {});

    /// Changes take effect at once, and last once `save_settings` is called.
    Settings& settings() { return settings_; }
    /// Writes only the values that have changed, so those that another game has saved stay.
    void save_settings();

    /// `pack` is a campaign's `save_folder`.
    const Progress& progress(const std::filesystem::path& pack = {}) const {
        return progress_in(pack).progress;
    }
    /// Keeps whatever in `record` is better than before, and saves.
    void add_record(const std::string& level, const Record& record,
                    const std::string& fingerprint = "", Difficulty difficulty = Difficulty::Normal,
                    const std::filesystem::path& pack = {});

private:
    struct KeptProgress {
        SaveFile file;
        Progress progress;

        void load();
    };

    /// `otherwise` if there is no file to read.
    Settings load_settings(const Settings& otherwise);
    KeptProgress& progress_in(const std::filesystem::path& pack) const;

    KeyboardLayout layout_;  ///< For `read_settings`.
    SaveFile settings_file_;
    std::filesystem::path progress_folder_;
    Notify notify_;
    Settings settings_;
    Settings saved_settings_;  ///< `settings_` as last loaded or saved.
    Settings tried_settings_;  ///< The same, counting a save that failed.
    mutable std::map<std::filesystem::path, KeptProgress> by_pack_;  ///< Loaded when first wanted.
};

}  // namespace ledgehound
