#include "app/saves/saves.hpp"

#include "app/saves/progress_file.hpp"

namespace ledgehound {

Saves::Saves(const std::filesystem::path& settings_folder,
             const std::filesystem::path& progress_folder, const Notify& notify,
             KeyboardLayout layout)
    : layout_(std::move(layout)),
      settings_file_(settings_folder, "settings", notify),
      progress_folder_(progress_folder),
      notify_(notify),
      settings_(load_settings({})),
      saved_settings_(settings_),
      tried_settings_(settings_) {
    progress_in({});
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

void Saves::KeptProgress::load() {
    file.load([&](const Node& root) { return read_progress(root, progress); });
}

Saves::KeptProgress& Saves::progress_in(const std::filesystem::path& pack) const {
    if (const auto loaded = by_pack_.find(pack); loaded != by_pack_.end()) return loaded->second;
    const auto folder = progress_folder_.empty() ? progress_folder_ : progress_folder_ / pack;
    KeptProgress& kept =
        by_pack_.emplace(pack, KeptProgress{{folder, "progress", notify_}}).first->second;
    kept.load();
    return kept;
}

void Saves::add_record(const std::string& level, const Record& record,
                       const std::string& fingerprint, Difficulty difficulty,
                       const std::filesystem::path& pack) {
    KeptProgress& kept = progress_in(pack);
    const platform::FileLock lock = kept.file.lock();
    kept.load();  // A second copy of the game may have saved meanwhile.
    kept.progress.add(level, record, fingerprint, difficulty);
    kept.file.save(progress_text(kept.progress));
}

}  // namespace ledgehound
