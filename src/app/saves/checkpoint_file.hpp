#pragma once

#include "app/saves/save_slot.hpp"
#include "replay/timeline.hpp"
#include "replay/trace.hpp"

// A run that was left after a checkpoint is kept as its recording, in `checkpoints/LEVEL.replay`
// among its pack's saves. Playing that again brings back all that a retry would.
namespace ledgehound {

struct SavedRun {
    Timeline timeline;  ///< At its end.
    bool assisted = false;
    Trace trace;
};

/// Throws `std::runtime_error`.
void save_checkpoint(const SaveSlot& slot, const Recording& recording, bool assisted);
void forget_checkpoint(const SaveSlot& slot);
/// Null if there is none, or if the level has changed so that the run no longer plays the same.
std::shared_ptr<const SavedRun> load_checkpoint(const SaveSlot& slot,
                                                const std::shared_ptr<const Stage>& stage,
                                                const std::shared_ptr<const LevelSource>& source,
                                                const OnProgress& progress);

}  // namespace ledgehound
