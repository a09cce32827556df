#include "editor/solver_run.hpp"

#include "analysis/solver.hpp"
#include "core/log.hpp"

namespace ledgehound::editor {

SeekablePlayback::SeekablePlayback(LoadedDocumentPtr level, const Inputs& inputs,
                                   const OnProgress& progress)
    : level_(std::move(level)), world_(level_->stage) {
    constexpr Tick kMostSnapshots = 200;
    for (const Hold& hold : inputs) moves_.insert(moves_.end(), hold.ticks, hold.buttons);
    interval_ = std::max(kTicksPerSecond / 2, length() / kMostSnapshots);
    for (;; step()) {
        path_.push_back(world_.player().chest());
        for (const Event& event : world_.events()) {
            if (event.is<events::Hurt>() && event.of_player()) hits_.push_back(world_.tick());
        }
        if (world_.tick() % interval_ == 0) {
            snapshots_.push_back(world_);
            if (progress) progress(world_.tick() / (length() + 1.0));
        }
        if (at_end()) break;
    }
    world_ = snapshots_.front();
}

void SeekablePlayback::step() {
    if (!at_end()) world_.step(moves_[world_.tick()]);
}

void SeekablePlayback::seek(Tick tick) {
    tick = std::clamp(tick, 0, length());
    const World& nearest = snapshots_[tick / interval_];
    if (world_.tick() > tick || world_.tick() < nearest.tick()) world_ = nearest;
    while (world_.tick() < tick) step();
}

SolverRun::Result SolverRun::solve_document(const LevelDocument& document, const Cast& base_cast,
                                            const OnProgress& progress) {
    const auto loaded = std::make_shared<const LoadedDocument>(document, base_cast);
    const std::shared_ptr<const Stage>& stage = loaded->stage;
    if (!stage) return {Status::Errors};
    if (!stage->level().exit) return {Status::NoExit};
    // Baked ahead, as only then can a bake be abandoned.
    stage->bake_for_enemies(progress);
    stage->role(stage->level().player.archetype).bake({progress});
    const auto inputs = solve_with_enemies(stage, Difficulty::Normal, progress);
    if (!inputs) return {Status::NoWay};
    return {Status::Won, SeekablePlayback(loaded, *inputs, progress)};
}

void SolverRun::start(const LevelDocument& document, const std::shared_ptr<const Cast>& base_cast) {
    result_ = {Status::Solving};
    document_ = document;
    cast_ = base_cast;
    job_ = threads_.start([document, base_cast](const OnProgress& progress) {
        return solve_document(document, *base_cast, progress);
    });
}

void SolverRun::stop() {
    result_ = {};
    document_.reset();
    job_.reset();
}

void SolverRun::update(const LevelDocument& document,
                       const std::shared_ptr<const Cast>& base_cast) {
    if (document_ && (!document_->shares(document) || cast_ != base_cast)) stop();
    if (!job_ || !job_->done()) return;
    result_ = std::exchange(job_, std::nullopt)->take();
    log::debug(playback() ? "the solver wins in " + std::to_string(playback()->length()) + " ticks"
                          : "the solver has no run");
}

}  // namespace ledgehound::editor
