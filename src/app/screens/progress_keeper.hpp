#pragma once

#include "app/run.hpp"
#include "app/saves/ghost_file.hpp"
#include "app/shell.hpp"

namespace ledgehound {

/// None unless playing it earns a record, and keeps its checkpoint for later.
std::optional<SaveSlot> save_slot_of(const LoadedLevel& level);

/// Saves what a run earns as soon as it is earned, so that it counts however the game ends. It does
/// nothing in a level that keeps no record.
class ProgressKeeper {
public:
    ProgressKeeper(Shell& shell, const LoadedLevel& level, Difficulty difficulty);

    bool active() const { return slot_.has_value(); }
    /// Nothing counts from now on.
    void stop() { slot_.reset(); }
    Record best() const;
    /// In other forms of the level.
    Record earlier_best() const;
    /// The path of the best run, if there is one. Warns of a file that cannot be read.
    std::shared_ptr<const RunPath> load_best_track() const;

    /// Call after each frame's ticks.
    void update(const Run& run);
    /// Keeps the run so far, if it has a checkpoint to come back to.
    void save_place(const Run& run);

private:
    void keep_best_ghost(const Run& run) const;

    Shell& shell_;
    std::optional<SaveSlot> slot_;
    std::string fingerprint_;
    Difficulty difficulty_;
    std::optional<std::size_t> checkpoint_;
    bool unsaved_ = false;  ///< The run has gone on since `save_place`.
    bool over_ = false;
};

}  // namespace ledgehound
