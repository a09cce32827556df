#pragma once

#include <functional>
#include <set>

#include "level/document.hpp"
#include "platform/file_lock.hpp"

namespace ledgehound {

/// Tells the player something, in one line.
using Notify = std::function<void(const std::string& message)>;

/// A versioned JSON file of the player's. Nothing that goes wrong with it stops play.
class SaveFile {
public:
    static constexpr int kVersion = 1;

    /// `noun` is "progress" or "settings". With an empty `folder` nothing is kept.
    SaveFile(const std::filesystem::path& folder, std::string noun, Notify notify);

    /// Passes the file's root object to `read`, which takes what it can, and returns false if that
    /// is nothing. Such a file, a damaged one, or one from a newer game, is set aside under another
    /// name. Of a single bad value the player is only told.
    void load(const std::function<bool(const Node&)>& read);
    /// Hold it from a `load` to the `save` that follows, so that no other game saves in between.
    [[nodiscard]] platform::FileLock lock() const;
    /// Returns whether it could.
    bool save(std::string_view text);

private:
    void report_bad_values(const Document& document);
    void set_aside(const std::string& reason);
    void cannot_save(const std::string& reason);

    std::filesystem::path file_;
    std::string noun_;
    Notify notify_;
    std::set<std::string> reported_;  ///< The places of bad values.
    bool in_the_way_ = false;         ///< It can be neither read nor moved.
    bool complained_ = false;
};

}  // namespace ledgehound
