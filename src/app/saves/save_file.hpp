#pragma once

#include <functional>

#include "level/document.hpp"

namespace ledgehound {

/// Tells the player something, in one line.
using Notify = std::function<void(const std::string& message)>;

/// The game's folder under the XDG folder that `variable` names, else under `fallback` in the home
/// folder. Empty if there is neither.
std::filesystem::path user_folder(const char* variable, std::string_view fallback);

/// Whatever happens meanwhile, `file` holds either its old text or all of the new. Makes its
/// folder if need be. Throws `std::system_error`.
void write_atomically(const std::filesystem::path& file, std::string_view text);

/// A versioned JSON file of the player's. Nothing that goes wrong with it stops play, and nothing
/// that it could not read is ever overwritten.
class SaveFile {
public:
    static constexpr int kVersion = 1;

    /// `noun` is "progress" or "settings". With an empty `folder` nothing is kept.
    SaveFile(const std::filesystem::path& folder, std::string noun, Notify notify);

    /// Passes the file's root to `read`, and returns whether it was there and free of errors.
    /// A damaged file, or one from a newer game, is set aside under another name.
    bool load(const std::function<void(const Node&)>& read);
    void save(std::string_view text);

private:
    void set_aside(const std::string& reason);
    void cannot_save(const std::string& reason);

    std::filesystem::path file_;
    std::string noun_;
    Notify notify_;
    bool in_the_way_ = false;  ///< It can be neither read nor moved.
    bool complained_ = false;
};

}  // namespace ledgehound
