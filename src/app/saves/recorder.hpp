#pragma once

#include <future>

#include "app/saves/save_file.hpp"
#include "replay/recording.hpp"

namespace ledgehound {

/// Atomically. Throws `std::runtime_error`, naming the file.
void save_recording(const std::filesystem::path& file, const Recording& recording);
/// Among the player's own, under the level's name and the time. Returns where. Throws likewise.
std::filesystem::path keep_recording(const Recording& recording);

/// Writes out the runs of a `play --record`: the first to its file, and later ones beside that,
/// numbered. With no file it does nothing.
class Recorder {
public:
    Recorder(const std::optional<std::filesystem::path>& file, Notify notify)
        : first_(file.value_or("")), file_(first_), notify_(std::move(notify)) {}

    /// Call every frame. It saves every few seconds, on another thread, against a crash.
    void update(const Recording& recording, double seconds);
    /// The run has ended.
    void finish(const Recording& recording);

private:
    void start_saving(const Recording& recording);
    void finish_saving();

    std::filesystem::path first_;
    std::filesystem::path file_;
    Notify notify_;
    std::future<void> saving_;
    double unsaved_seconds_ = 0;
    bool complained_ = false;
};

}  // namespace ledgehound
