#include "app/saves/saves.hpp"

#include "app/saves/progress_file.hpp"

namespace ledgehound {

Saves::Saves(const std::filesystem::path& settings_folder,
             const std::filesystem::path& progress_folder, const Notify& notify,
             KeyboardLayout layout)
    : layout_(std::move(layout)),
      settings_file_(settings_folder, "settings", notify),
      progress_file_(progress_folder, "progress", notify),
      settings_(load_settings({})),
      saved_settings_(settings_),
      tried_settings_(settings_) {
    load_progress();
}

Settings Saves::load_settings(const Settings& otherwise) {
    Settings found = otherwise;
    settings_file_.load([&](const Node& root) {
        found = read_settings(root, layout_);
        return true;
    });
    return found;
}

void Saves::save_settings() {
    if (settings_ == tried_settings_) return;
    tried_settings_ = settings_;
    const platform::FileLock lock = settings_file_.lock();
    const Settings merged = merge_settings(saved_settings_, settings_, load_settings(settings_));
    if (settings_file_.save(settings_text(merged))) saved_settings_ = settings_;
}

void Saves::load_progress() {
    progress_file_.load([&](const Node& root) { return read_progress(root, progress_); });
}

void Saves::add_record(const std::string& level, const Record& record,
                       const std::string& fingerprint, Difficulty difficulty) {
    const platform::FileLock lock = progress_file_.lock();
    load_progress();  // A second copy of the game may have saved meanwhile.
    progress_.add(level, record, fingerprint, difficulty);
    progress_file_.save(progress_text(progress_));
}

}  // namespace ledgehound
