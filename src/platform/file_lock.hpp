#pragma once

#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

namespace ledgehound::platform {

/// An advisory lock on a file or a folder. It ends with this object or with the process, however
/// that ends. Where there is no such file, or the file system has no locks, it holds nothing.
class FileLock {
public:
    /// Waits its turn.
    explicit FileLock(const std::filesystem::path& file);
    /// None if another holds it.
    static std::optional<FileLock> try_lock(const std::filesystem::path& file);

private:
    FileLock() = default;
    /// False if another holds it.
    bool acquire(const std::filesystem::path& file, int flags);

    Descriptor descriptor_;
};

}  // namespace ledgehound::platform
