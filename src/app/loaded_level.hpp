#pragma once

#include <functional>

#include "app/campaign.hpp"
#include "app/level_loader.hpp"
#include "app/saves/checkpoint_file.hpp"
#include "app/saves/ghost_file.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"
#include "replay/recording.hpp"

namespace ledgehound {

/// A level, and how it is to be played.
struct LoadedLevel {
    LevelCard card;
    std::shared_ptr<const Stage> stage;
    std::shared_ptr<const LevelSource> source;
    // Either plays it in the player's place. Such a run earns no record.
    std::optional<Inputs> inputs;
    std::shared_ptr<const Recording> recording;
    std::shared_ptr<const SavedRun> saved_run;  ///< To go on with, from its checkpoint.
    FileWatch watch;                            ///< On all its files, from before they were read.
    Problems warnings;
    double bake_seconds = 0;
    CampaignPtr campaign;  ///< That lists it, if any. Play looks for one if this is null.
    std::shared_ptr<const Ghost> rival;  ///< To race, in place of the player's own best.

    // For a trial from the editor.
    std::optional<Vec2> start;
    std::function<void()> leave;  ///< Takes the place of the pause and the results.

    /// Reads it, and bakes nothing. Throws `BadFile`.
    static LoadedLevel read(const std::filesystem::path& file);
    static LoadedLevel read(const std::filesystem::path& file, LevelLoader& loader);
    /// The same for a recording, in the level that it holds unless `level_file` is given.
    static LoadedLevel read_recording(const std::filesystem::path& file,
                                      const std::optional<std::filesystem::path>& level_file = {});
    /// For one that is to be drawn. Throws `BadFile` for errors in its pack's theme and rigs.
    LoadedLevel with_art_checked() const;
    /// With the ghost in `file` as its rival. Throws `BadFile` unless that is a run of this level.
    LoadedLevel against(const std::filesystem::path& file) const;
    /// With every graph that play can ask for. `earlier` is the level before an edit, if any.
    LoadedLevel baked(const OnProgress& progress = {}, const Stage* earlier = nullptr) const;
};

}  // namespace ledgehound
