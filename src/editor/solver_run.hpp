#pragma once

#include "editor/live_check.hpp"

namespace ledgehound::editor {

/// Buttons played on a level, which can be wound to any tick.
class SeekablePlayback {
public:
    /// Plays them through once, and goes back to the start.
    SeekablePlayback(LoadedDocumentPtr level, const Inputs& inputs,
                     const OnProgress& progress = {});

    const LoadedDocumentPtr& level() const { return level_; }
    const World& world() const { return world_; }
    Tick length() const { return static_cast<Tick>(moves_.size()); }
    bool at_end() const { return world_.tick() == length(); }
    /// The player's chest, at the start and after each tick.
    const Points& path() const { return path_; }
    /// The ticks on which the player is hurt.
    const std::vector<Tick>& hits() const { return hits_; }

    /// One tick, unless it is `at_end`.
    void step();
    void seek(Tick tick);

    bool paused = false;

private:
    LoadedDocumentPtr level_;
    std::vector<Buttons> moves_;
    Points path_;
    std::vector<Tick> hits_;
    Tick interval_ = 0;  ///< Between snapshots.
    std::vector<World> snapshots_;
    World world_;
};

/// A run of `solve --enemies`, worked out on another thread. It lasts until the next edit.
class SolverRun {
public:
    enum class Status { Off, Solving, Won, NoWay, NoExit, Errors };

    void start(const LevelDocument& document, const std::shared_ptr<const Cast>& base_cast);
    /// Without waiting for the solver.
    void stop();
    /// Call every frame.
    void update(const LevelDocument& document, const std::shared_ptr<const Cast>& base_cast);

    Status status() const { return result_.status; }
    /// Null unless it has `Won`.
    SeekablePlayback* playback() { return result_.playback ? &*result_.playback : nullptr; }

private:
    struct Result {
        Status status = Status::Off;
        std::optional<SeekablePlayback> playback;
    };

    static Result solve_document(const LevelDocument& document, const Cast& base_cast,
                                 const OnProgress& progress);

    Result result_;
    std::optional<LevelDocument> document_;
    std::shared_ptr<const Cast> cast_;
    Workers threads_;
    std::optional<Job<Result>> job_;
};

}  // namespace ledgehound::editor
