#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

namespace ledgehound::platform {

FileLock::FileLock(const std::filesystem::path& file) {
    acquire(file, LOCK_EX);
}

std::optional<FileLock> FileLock::try_lock(const std::filesystem::path& file) {
    FileLock lock;
    if (!lock.acquire(file, LOCK_EX | LOCK_NB)) return {};
    return lock;
}

bool FileLock::acquire(const std::filesystem::path& file, int flags) {
    descriptor_ = Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return flock(descriptor_.number(), flags) == 0 || errno != EWOULDBLOCK;
}

}  // namespace ledgehound::platform
