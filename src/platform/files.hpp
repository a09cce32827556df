#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

// Each of these throws `std::system_error` if it fails.
namespace ledgehound::platform {

/// The absolute path at the end of any symbolic links, whether or not a file is there yet.
std::filesystem::path follow_links(const std::filesystem::path& file);

/// Throws what `write_atomically` would for a folder, a read-only file or a closed folder, and
/// changes nothing.
void require_writable(const std::filesystem::path& file);

/// Whatever happens meanwhile, `file` holds either its old bytes or all of the new. Follows links,
/// keeps the permissions, and makes the folder if need be.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// In one piece, though other processes append too. Makes the file and its folder if need be.
void append_to(const std::filesystem::path& file, std::string_view bytes);

/// Copies it to `FILE.bak`, or else `FILE.2.bak` and so on. Returns where.
std::filesystem::path back_up(const std::filesystem::path& file);

/// What is written through and cannot be replaced: a device, a pipe, or an open descriptor by a
/// name such as /dev/stdout.
struct Stream {
    Descriptor descriptor;
    bool is_standard_output = false;
};

/// None for any other file. A named pipe waits for its reader.
std::optional<Stream> open_stream(const std::filesystem::path& file);

/// Changes whenever the file is written or replaced. All zeros, and no error, for a missing one.
using FileStamp = std::array<std::int64_t, 4>;
FileStamp stamp_of(const std::filesystem::path& file);

}  // namespace ledgehound::platform
