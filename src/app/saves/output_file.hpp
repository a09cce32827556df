#pragma once

#include <iosfwd>

#include "platform/files.hpp"

namespace ledgehound {

/// A file that the user has told a command to write. All output keeps to this one rule:
///
///     what is there                          what happens
///     nothing, or an empty file              it is written
///     this command's output, untouched       it is replaced
///     a device or a pipe                     it is written through
///     anything else                          it is first kept in a copy, which is named
///
/// Failures throw `std::runtime_error`, naming the file, and leave what was there.
class OutputFile {
public:
    /// Throws at once for a place that cannot be written, and changes nothing yet. `noun` says what
    /// the file holds.
    OutputFile(std::filesystem::path path, std::string command, std::string noun);

    const std::filesystem::path& path() const { return path_; }
    /// If so, `write` adds to what it has written before.
    bool is_stream() const { return stream_.has_value(); }
    /// For what the command prints: standard output, or standard error if this file is that.
    std::ostream& console() const;

    /// Atomically. Returns a line that names the copy, which it has logged, or else nothing.
    std::string write(std::string_view bytes);
    /// Removes the file, and returns true, only if it is this command's untouched output.
    bool remove_if_own();

private:
    std::string replace(std::string_view bytes);
    std::string receipt_for(std::string_view bytes) const;
    /// Empty for a file that cannot be read, or is larger than any output.
    std::string receipt_for_file() const;
    [[noreturn]] void fail(const std::system_error& error) const;

    std::filesystem::path path_;
    std::string command_;
    std::string noun_;
    std::optional<platform::Stream> stream_;
    std::string last_receipt_;  ///< Known even where no ledger can be kept.
};

}  // namespace ledgehound
