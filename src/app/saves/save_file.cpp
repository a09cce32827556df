#include "app/saves/save_file.hpp"

#include "core/log.hpp"
#include "platform/files.hpp"

namespace ledgehound {

namespace fs = std::filesystem;

SaveFile::SaveFile(const fs::path& folder, std::string noun, Notify notify)
    : file_(folder.empty() ? folder : folder / (noun + ".json")),
      noun_(std::move(noun)),
      notify_(std::move(notify)) {}

void SaveFile::load(const std::function<bool(const Node&)>& read) {
    std::error_code ignored;
    if (in_the_way_ || !fs::exists(file_, ignored)) return;
    try {
        Document document(file_);
        const Node root = document.root();
        if (!root.readable_version(kVersion)) return set_aside("is from a newer Ledgehound");
        if (root.is_object() && read(root)) return report_bad_values(document);
        document.throw_errors();
    } catch (const BadFile& bad) {
        const auto& problems = bad.problems();
        const auto first =
            std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
        if (first != problems.end()) log::warn(first->text());
    }
    set_aside("is damaged");
}

void SaveFile::report_bad_values(const Document& document) {
    try {
        document.throw_errors();
    } catch (const BadFile& bad) {
        std::string places;
        for (const Problem& problem : bad.problems()) {
            if (problem.severity != Problem::Severity::Error) continue;
            if (!reported_.insert(problem.place).second) continue;
            log::warn(problem.text());
            places += (places.empty() ? "" : ", ") + problem.place;
        }
        if (!places.empty())
            notify_("In your " + noun_ + ", what could not be read has been reset: " + places);
    }
}

void SaveFile::set_aside(const std::string& reason) {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = file_.parent_path() / (noun_ + ".set-aside-" + std::to_string(number) + ".json");
    }
    fs::rename(file_, aside, error);
    in_the_way_ = complained_ = static_cast<bool>(error);
    notify_("Your " + noun_ + " file " + reason +
            (error ? " and cannot be moved, so nothing will be saved to " + file_.string()
                   : ". It has been set aside as " + aside.string()));
}

platform::FileLock SaveFile::lock() const {
    std::error_code ignored;  // Saving then says what is wrong.
    fs::create_directories(file_.parent_path(), ignored);
    // The folder's, since each save replaces the file.
    return platform::FileLock(file_.parent_path());
}

bool SaveFile::save(std::string_view text) {
    if (in_the_way_) return false;
    if (file_.empty()) {
        cannot_save("HOME is not set");
        return false;
    }
    try {
        platform::write_atomically(file_, text);
    } catch (const std::system_error& error) {
        cannot_save(file_.string() + ": " + error.code().message());
        return false;
    }
    complained_ = false;
    log::debug("saved " + noun_);
    return true;
}

void SaveFile::cannot_save(const std::string& reason) {
    if (!complained_) notify_("Your " + noun_ + " cannot be saved, but you can play on. " + reason);
    complained_ = true;
}

}  // namespace ledgehound
