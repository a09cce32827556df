#pragma once

#include "analysis/catch_times.hpp"
#include "editor/live_check.hpp"

namespace ledgehound::editor {

/// Where guards catch the player, measured again on another thread after each edit.
class CatchMap {
public:
    struct Measure {
        LevelDocument document;
        std::shared_ptr<const Stage> stage;           ///< Null if there are errors.
        std::optional<std::vector<CatchTime>> times;  ///< None then too, or if it is too large.
    };

    /// None while it is off.
    std::optional<Guards> guards() const { return guards_; }
    void show(std::optional<Guards> guards);
    /// Call every frame.
    void update(const Draft& draft, const std::shared_ptr<const Cast>& base_cast);

    /// It may be of an earlier document.
    const std::optional<Measure>& measure() const { return measure_; }
    /// From 0 to 1, while it is measuring.
    std::optional<double> progress() const {
        return job_ ? std::optional(job_->share()) : std::nullopt;
    }

private:
    std::optional<Guards> guards_;
    std::optional<Measure> measure_;
    // What the job was last given.
    std::optional<LevelDocument> document_;
    std::shared_ptr<const Cast> cast_;
    Workers threads_;
    std::optional<Job<Measure>> job_;
};

}  // namespace ledgehound::editor
