#pragma once

#include <future>

#include "app/saves/output_file.hpp"
#include "app/saves/save_file.hpp"
#include "replay/recording.hpp"

namespace ledgehound {

/// Among the player's own, under the level's name and the time. Returns where. Throws
/// `std::runtime_error`.
std::filesystem::path keep_recording(const Recording& recording);

/// Writes out the runs of a `play --record`: the first to its file, and later ones beside that,
/// numbered. A device or a pipe takes one run, and the later ones go to `keep_recording`. With no
/// file it does nothing.
class Recorder {
public:
    /// Throws `std::runtime_error` for a file that cannot be written.
    Recorder(const std::optional<std::filesystem::path>& file, Notify notify);

    /// Call every frame. It saves every few seconds, on another thread, against a crash.
    void update(const Recording& recording, double seconds);
    /// The run has ended.
    void finish(const Recording& recording);
    /// Whether some run could not be written.
    bool failed() const { return failed_; }

private:
    void start_saving(const Recording& recording);
    void finish_saving();
    /// Returns what to tell the player, if anything.
    std::string save(const Recording& recording);

    std::optional<std::filesystem::path> first_;
    std::optional<OutputFile> output_;  ///< None after the first run, until the next is saved.
    bool to_stream_ = false;
    Notify notify_;
    std::future<std::string> saving_;
    double unsaved_seconds_ = 0;
    bool complained_ = false;
    bool failed_ = false;
};

}  // namespace ledgehound
