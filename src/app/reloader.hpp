#pragma once

#include "app/loaded_level.hpp"
#include "core/job.hpp"
#include "view/ui/progress_bar.hpp"

namespace ledgehound {

/// Loads a level again, on another thread, whenever its files are saved.
class Reloader {
public:
    Reloader(Workers& workers, const LoadedLevel& level) : workers_(workers), watch_(level.watch) {}

    /// Call every frame with the version in play. Gives the next when that is ready, or throws
    /// `BadFile` for it. A save abandons the work on the save before.
    std::optional<LoadedLevel> update(const LoadedLevel& current, double seconds) {
        if (watch_.changed(seconds)) start(current);
        if (!job_) return {};
        bar_.update(seconds, job_->share());
        if (!job_->done()) return {};
        Job<LoadedLevel> finished = std::move(*job_);
        job_.reset();
        // The level may now name other files, and the fault may be in one of those.
        watch_ = std::move(loader_->watch());
        return finished.take();
    }

    void draw(Canvas& canvas) const {
        if (job_) bar_.draw_small(canvas, "Reloading");
    }

private:
    void start(const LoadedLevel& current) {
        bar_ = {};
        loader_ = std::make_shared<LevelLoader>();
        job_ = workers_.start([loader = loader_, file = current.card.file,
                               earlier = current.stage](const OnProgress& progress) {
            return LoadedLevel::read(file, *loader)
                .with_art_checked()
                .baked(progress, earlier.get());
        });
    }

    Workers& workers_;
    FileWatch watch_;
    std::shared_ptr<LevelLoader> loader_;  ///< The job's, until that is done.
    std::optional<Job<LoadedLevel>> job_;
    ProgressBar bar_;
};

}  // namespace ledgehound
