#pragma once

#include "replay/timeline.hpp"
#include "replay/trace.hpp"

// A run that was left after a checkpoint is kept as its recording, in `checkpoints/LEVEL.replay`
// among the player's data. Playing that again brings back all that a retry would.
namespace ledgehound {

struct SavedRun {
    Timeline timeline;  ///< At its end.
    bool assisted = false;
    Trace trace;
};

/// Throws `std::runtime_error`.
void save_checkpoint(const std::string& level, const Recording& recording, bool assisted);
void forget_checkpoint(const std::string& level);
/// Null if there is none, or if the level has changed so that the run no longer plays the same.
std::shared_ptr<const SavedRun> load_checkpoint(const std::string& level,
                                                const std::shared_ptr<const Stage>& stage,
                                                const std::shared_ptr<const LevelSource>& source,
                                                const OnProgress& progress);

}  // namespace ledgehound
