#include "app/saves/checkpoint_file.hpp"

#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "level/problem.hpp"
#include "platform/files.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// A recording does not say whether the run was slowed or wound back, so its name does.
fs::path checkpoint_file(const SaveSlot& slot, bool assisted) {
    return slot.file("checkpoints", assisted ? ".assisted.replay" : ".replay");
}

}  // namespace

void save_checkpoint(const SaveSlot& slot, const Recording& recording, bool assisted) {
    const fs::path file = checkpoint_file(slot, assisted);
    if (file.empty()) throw std::runtime_error("HOME is not set");
    platform::write_atomically(file, recording_bytes(recording));
    fs::remove(checkpoint_file(slot, !assisted));
}

void forget_checkpoint(const SaveSlot& slot) {
    std::error_code absent;
    for (const bool assisted : {false, true}) fs::remove(checkpoint_file(slot, assisted), absent);
}

std::shared_ptr<const SavedRun> load_checkpoint(const SaveSlot& slot,
                                                const std::shared_ptr<const Stage>& stage,
                                                const std::shared_ptr<const LevelSource>& source,
                                                const OnProgress& progress) {
    std::error_code absent;
    const bool assisted = fs::exists(checkpoint_file(slot, true), absent);
    const fs::path file = checkpoint_file(slot, assisted);
    if (!fs::exists(file, absent)) return nullptr;
    Recording recording;
    try {
        recording = load_recording(file);
    } catch (const BadFile& bad) {
        log::warn(bad.what());
        return nullptr;
    }
    if (fingerprint_of(*recording.source) != fingerprint_of(*source)) return nullptr;
    recording.source = source;
    Timeline timeline(stage, std::move(recording));
    Trace trace;
    trace.note(timeline.world());
    while (!timeline.at_end() && !timeline.first_difference()) {
        timeline.retrace();
        trace.note(timeline.world());
        progress(1.0 * timeline.now() / timeline.recording().ticks());
    }
    if (timeline.first_difference() || !timeline.world().checkpoint()) return nullptr;
    return std::make_shared<const SavedRun>(
        SavedRun{std::move(timeline), assisted, std::move(trace)});
}

}  // namespace ledgehound
