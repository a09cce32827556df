#include "app/screens/progress_keeper.hpp"

#include <utility>

#include "app/saves/digest.hpp"
#include "core/log.hpp"

namespace ledgehound {

bool keeps_record(const Shell& shell, const LoadedLevel& level) {
    return !level.inputs && !level.recording && shell.campaign.keeps_record(level.card.file);
}

ProgressKeeper::ProgressKeeper(Shell& shell, const LoadedLevel& level, Difficulty difficulty)
    : shell_(shell),
      level_(level.card.key()),
      active_(keeps_record(shell, level)),
      fingerprint_(active_ ? level_fingerprint(level.source->level) : ""),
      difficulty_(difficulty) {}

Record ProgressKeeper::best() const {
    return active_ ? shell_.saves.progress().of(level_, fingerprint_, difficulty_) : Record{};
}

void ProgressKeeper::update(const Run& run) {
    if (!active_) return;
    if (best().best_with(run.record()) != best())
        shell_.saves.add_record(level_, run.record(), fingerprint_, difficulty_);
    if (!std::exchange(over_, run.over()) && run.over()) forget_checkpoint(level_);
    unsaved_ = true;
    if (std::exchange(checkpoint_, run.world().checkpoint()) != run.world().checkpoint())
        save_place(run);
}

void ProgressKeeper::save_place(const Run& run) {
    const bool has_place = run.world().checkpoint() && !run.over() && !run.world().level().arena;
    if (!active_ || !std::exchange(unsaved_, false) || !has_place) return;
    // After a step back, the recording runs on past the present.
    Recording recording = run.timeline().recording();
    recording.moves.resize(run.timeline().now());
    recording.hashes.resize(run.timeline().now());
    try {
        save_checkpoint(level_, recording, run.assisted());
    } catch (const std::runtime_error& error) {
        log::warn(std::string("the checkpoint cannot be saved: ") + error.what());
    }
}

}  // namespace ledgehound
