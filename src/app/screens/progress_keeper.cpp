#include "app/screens/progress_keeper.hpp"

#include <utility>

#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "level/problem.hpp"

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

Record ProgressKeeper::earlier_best() const {
    return active_ ? shell_.saves.progress().earlier(level_, fingerprint_, difficulty_) : Record{};
}

std::shared_ptr<const RunPath> ProgressKeeper::load_best_track() const {
    const std::filesystem::path file = ghost_file(level_, fingerprint_, difficulty_);
    std::error_code absent;
    if (!active_ || !exists(file, absent)) return nullptr;
    try {
        Ghost ghost = load_ghost(file);
        if (ghost.fingerprint == fingerprint_)
            return std::make_shared<const RunPath>(std::move(ghost.track));
        shell_.warn(file.string() + " is a ghost of another level");
    } catch (const BadFile& bad) {
        shell_.warn(std::string("No ghost to race: ") + bad.what());
    }
    return nullptr;
}

void ProgressKeeper::keep_ghost(const Run& run) const {
    const std::filesystem::path file = ghost_file(level_, fingerprint_, difficulty_);
    const Tick ticks = run.record().ticks;
    const RunPath& track = run.trace().player();
    if (ticks == kNever || track.prints.empty() || file.empty()) return;
    try {
        save_ghost_if_faster(file, {level_, fingerprint_, difficulty_, ticks, track});
    } catch (const std::system_error& error) {
        log::warn(std::string("the ghost cannot be saved: ") + error.what());
    }
}

void ProgressKeeper::update(const Run& run) {
    if (!active_) return;
    if (best().best_with(run.record()) != best())
        shell_.saves.add_record(level_, run.record(), fingerprint_, difficulty_);
    if (!std::exchange(over_, run.over()) && run.over()) {
        forget_checkpoint(level_);
        keep_ghost(run);
    }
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
