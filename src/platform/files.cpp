#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>

namespace ledgehound::platform {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;  // Less the user's umask.
constexpr int kMostLinks = 40;         // The kernel's own limit.

[[noreturn]] void fail(std::errc reason) {
    throw std::system_error(std::make_error_code(reason));
}

/// Which of this process's descriptors a resolved path names, if any.
std::optional<int> descriptor_named(const fs::path& file) {
    std::error_code missing;
    if (file.parent_path() != fs::canonical("/proc/self/fd", missing)) return {};
    const std::string name = file.filename();
    int number = -1;
    std::from_chars(name.data(), name.data() + name.size(), number);
    return number;
}

/// Makes a file, or a rename in a folder, outlast a power cut, where the file system can.
void sync_to_disk(const fs::path& file) {
    const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (opened) fsync(opened.number());
}

void fill_replacement(const Descriptor& file, const fs::path& target, std::string_view bytes) {
    struct stat old {};
    if (stat(target.c_str(), &old) == 0) {
        // Both may fail: only root can give a file away, and some file systems have no modes.
        std::ignore = fchown(file.number(), old.st_uid, old.st_gid);
        fchmod(file.number(), old.st_mode & ACCESSPERMS);
    }
    file.write(bytes);
    require(fsync(file.number()) == 0);
}

/// Hidden, short, and the same for each save of `target`.
fs::path temporary_name(const fs::path& target) {
    const std::size_t tag = fs::hash_value(target.filename());
    return target.parent_path() / (".ledgehound-" + std::to_string(tag) + ".tmp");
}

/// The file has no name until it is whole, so a kill leaves nothing, except between the link and
/// the rename; the next save clears that away. False if the file system cannot do it.
bool replace_by_unnamed_file(const fs::path& target, std::string_view bytes) {
    const Descriptor file(
        open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode));
    if (!file) return false;
    fill_replacement(file, target, bytes);
    const std::string handle = "/proc/self/fd/" + std::to_string(file.number());
    const fs::path name = temporary_name(target);
    unlink(name.c_str());
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0)
        return false;
    if (rename(name.c_str(), target.c_str()) == 0) return true;
    unlink(name.c_str());
    return false;
}

void replace_by_named_file(const fs::path& target, std::string_view bytes) {
    const fs::path name = temporary_name(target).string() + std::to_string(gettid());
    unlink(name.c_str());
    try {
        const Descriptor file(
            open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode));
        require(static_cast<bool>(file));
        fill_replacement(file, target, bytes);
        fs::rename(name, target);
    } catch (const std::system_error&) {
        unlink(name.c_str());
        throw;
    }
}

}  // namespace

fs::path follow_links(const fs::path& file) {
    fs::path path = fs::absolute(file);
    for (int links = 0; links < kMostLinks; ++links) {
        path = fs::weakly_canonical(path.parent_path()) / path.filename();
        if (descriptor_named(path) || !fs::is_symlink(path)) return path;
        path = path.parent_path() / fs::read_symlink(path);
    }
    fail(std::errc::too_many_symbolic_link_levels);
}

void require_writable(const fs::path& file) {
    const fs::path target = follow_links(file);
    if (!target.has_filename() || fs::is_directory(target)) fail(std::errc::is_a_directory);
    if (fs::exists(target)) {
        // A rename would replace either without a word.
        if (!fs::is_regular_file(target)) fail(std::errc::operation_not_supported);
        require(access(target.c_str(), W_OK) == 0);
    }
    fs::path folder = target.parent_path();
    while (!fs::exists(folder)) folder = folder.parent_path();
    if (!fs::is_directory(folder)) fail(std::errc::not_a_directory);
    require(access(folder.c_str(), W_OK | X_OK) == 0);
}

void write_atomically(const fs::path& file, std::string_view bytes) {
    const fs::path target = follow_links(file);
    require_writable(target);
    fs::create_directories(target.parent_path());
    if (!replace_by_unnamed_file(target, bytes)) replace_by_named_file(target, bytes);
    sync_to_disk(target.parent_path());
}

void append_to(const fs::path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    const Descriptor opened(
        open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, kNewFileMode));
    require(static_cast<bool>(opened));
    opened.write(bytes);
}

fs::path back_up(const fs::path& file) {
    fs::path copy = file.string() + ".bak";
    for (int number = 2; fs::exists(fs::symlink_status(copy)); ++number)
        copy = file.string() + "." + std::to_string(number) + ".bak";
    std::error_code error;
    if (!fs::copy_file(file, copy, error)) {
        if (error != std::errc::file_exists) unlink(copy.c_str());
        throw std::system_error(error);
    }
    sync_to_disk(copy);
    return copy;
}

std::optional<Stream> open_stream(const fs::path& file) {
    const fs::path target = follow_links(file);
    // Opened again by name, a redirected descriptor would start from the top of its file.
    const std::optional<int> number = descriptor_named(target);
    if (!number && !fs::is_other(file)) return {};
    Descriptor opened(number ? fcntl(*number, F_DUPFD_CLOEXEC, 0)
                             : open(file.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
    require(static_cast<bool>(opened));
    return Stream{std::move(opened), number == STDOUT_FILENO};
}

FileStamp stamp_of(const fs::path& file) {
    struct stat status {};
    stat(file.c_str(), &status);
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
            status.st_mtim.tv_nsec};
}

}  // namespace ledgehound::platform
