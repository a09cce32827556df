#include "app/saves/save_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "core/log.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// Empty unless it is set to an absolute path, as the XDG specification asks.
fs::path folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value && fs::path(value).is_absolute() ? value : "";
}

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_and_sync(const fs::path& file, std::string_view text) {
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "wb"));
    require(stream != nullptr);
    require(std::fwrite(text.data(), 1, text.size(), stream.get()) == text.size());
    require(std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0);
}

/// Makes a rename in it outlast a power cut, where the file system can.
void sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}  // namespace

fs::path user_folder(const char* variable, std::string_view fallback) {
    if (const fs::path base = folder_in(variable); !base.empty()) return base / "ledgehound";
    const fs::path home = folder_in("HOME");
    return home.empty() ? home : home / fallback / "ledgehound";
}

void write_atomically(const fs::path& file, std::string_view text) {
    // Through any symbolic link, which the rename would otherwise replace.
    const fs::path target = fs::weakly_canonical(fs::absolute(file));
    fs::create_directories(target.parent_path());
    const fs::path draft = target.string() + "." + std::to_string(getpid()) + ".tmp";
    try {
        write_and_sync(draft, text);
        if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
        fs::rename(draft, target);
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
    sync_folder(target.parent_path());
}

SaveFile::SaveFile(const fs::path& folder, std::string noun, Notify notify)
    : file_(folder.empty() ? folder : folder / (noun + ".json")),
      noun_(std::move(noun)),
      notify_(std::move(notify)) {}

bool SaveFile::load(const std::function<void(const Node&)>& read) {
    std::error_code ignored;
    if (in_the_way_ || !fs::exists(file_, ignored)) return false;
    bool newer = false;
    try {
        Document document(file_);
        const Node root = document.root();
        root.required("version", "a whole number");
        newer = !root.readable_version(kVersion);
        if (!newer) read(root);
        if (!root) root.error("expected an object {...}");
        document.finish();
        return true;
    } catch (const BadFile& bad) {
        const auto& problems = bad.problems();
        const auto first =
            std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
        if (first != problems.end()) log::warn(first->text());
        set_aside(newer ? "is from a newer Ledgehound" : "is damaged");
        return false;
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

void SaveFile::save(std::string_view text) {
    if (in_the_way_) return;
    if (file_.empty()) return cannot_save("HOME is not set");
    try {
        write_atomically(file_, text);
        complained_ = false;
        log::debug("saved " + noun_);
    } catch (const std::system_error& error) {
        cannot_save(file_.string() + ": " + error.code().message());
    }
}

void SaveFile::cannot_save(const std::string& reason) {
    if (!complained_) notify_("Your " + noun_ + " cannot be saved, but you can play on. " + reason);
    complained_ = true;
}

}  // namespace ledgehound
