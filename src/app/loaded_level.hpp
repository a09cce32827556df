#pragma once

#include <functional>

#include "app/campaign.hpp"
#include "app/file_watch.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"
#include "sim/world.hpp"

namespace ledgehound {

/// A level that is ready to play.
struct LoadedLevel {
    LevelCard card;
    std::shared_ptr<const Stage> stage;
    /// Buttons that play it in the player's place. Such a run earns no record.
    std::optional<Inputs> replay;
    std::filesystem::path cast_file;
    FileWatch watch;  ///< On the level and the cast, from before they were read.
    Problems warnings;

    // For a trial from the editor.
    std::optional<Vec2> start;
    std::function<void()> leave;  ///< Takes the place of the pause and the results.

    /// Reads it and bakes its enemies' graphs. Throws `BadFile`.
    static LoadedLevel from(const std::filesystem::path& file,
                            const std::filesystem::path& cast_file = shipped_cast_file());
};

}  // namespace ledgehound
