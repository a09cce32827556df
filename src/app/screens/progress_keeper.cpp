#include "app/screens/progress_keeper.hpp"

#include <utility>

#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "level/problem.hpp"

namespace ledgehound {

std::optional<SaveSlot> save_slot_of(const LoadedLevel& level) {
    if (level.inputs || level.recording || !level.campaign) return {};
    const LevelCard* card = level.campaign->recorded_card(level.card.file);
    if (!card) return {};
    return SaveSlot{level.campaign->save_folder, card->key()};
}

ProgressKeeper::ProgressKeeper(Shell& shell, const LoadedLevel& level, Difficulty difficulty)
    : shell_(shell),
      slot_(save_slot_of(level)),
      fingerprint_(slot_ ? fingerprint_of(*level.source) : ""),
      difficulty_(difficulty) {}

Record ProgressKeeper::best() const {
    if (!slot_) return {};
    return shell_.saves.progress(slot_->pack).of(slot_->level, fingerprint_, difficulty_);
}

Record ProgressKeeper::earlier_best() const {
    if (!slot_) return {};
    return shell_.saves.progress(slot_->pack).earlier(slot_->level, fingerprint_, difficulty_);
}

std::shared_ptr<const RunPath> ProgressKeeper::load_best_track() const {
    if (!slot_) return nullptr;
    const std::filesystem::path file = ghost_file(*slot_, fingerprint_, difficulty_);
    std::error_code absent;
    if (!exists(file, absent)) return nullptr;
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

void ProgressKeeper::keep_best_ghost(const Run& run) const {
    const std::filesystem::path file = ghost_file(*slot_, fingerprint_, difficulty_);
    const Tick ticks = run.record().ticks;
    const RunPath& track = run.trace().player();
    if (ticks == kNever || track.prints.empty() || file.empty()) return;
    try {
        save_ghost_if_faster(file, {slot_->level, fingerprint_, difficulty_, ticks, track});
    } catch (const std::system_error& error) {
        log::warn(std::string("the ghost cannot be saved: ") + error.what());
    }
}

void ProgressKeeper::update(const Run& run) {
    if (!slot_) return;
    if (best().best_with(run.record()) != best())
        shell_.saves.add_record(slot_->level, run.record(), fingerprint_, difficulty_, slot_->pack);
    if (!std::exchange(over_, run.over()) && run.over()) {
        forget_checkpoint(*slot_);
        keep_best_ghost(run);
    }
    unsaved_ = true;
    if (std::exchange(checkpoint_, run.world().checkpoint()) != run.world().checkpoint())
        save_place(run);
}

void ProgressKeeper::save_place(const Run& run) {
    const bool has_place = run.world().checkpoint() && !run.over() && !run.world().level().arena;
    if (!slot_ || !std::exchange(unsaved_, false) || !has_place) return;
    // After a step back, the recording runs on past the present.
    Recording recording = run.timeline().recording();
    recording.moves.resize(run.timeline().now());
    recording.hashes.resize(run.timeline().now());
    try {
        save_checkpoint(*slot_, recording, run.assisted());
    } catch (const std::runtime_error& error) {
        log::warn(std::string("the checkpoint cannot be saved: ") + error.what());
    }
}

}  // namespace ledgehound
