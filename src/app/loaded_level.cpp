#include "app/loaded_level.hpp"

#include <chrono>

#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {

LoadedLevel LoadedLevel::read(const std::filesystem::path& file) {
    const std::filesystem::path cast_file = shipped_cast_file();
    FileWatch watch({file, cast_file});
    const auto source = std::make_shared<const LevelSource>(
        LevelSource{file.filename(), read_file(file), read_file(cast_file)});
    Document document(source->level, file);
    Document cast(source->archetypes, cast_file);
    auto stage = std::make_shared<const Stage>(read_level(document, read_cast(cast)));
    const Problems warnings = document.finish();
    for (const Problem& warning : warnings) log::warn(warning.text());
    return {.card = card_of(file, stage->level()),
            .stage = stage,
            .source = source,
            .watch = std::move(watch),
            .warnings = warnings};
}

LoadedLevel LoadedLevel::read_recording(const std::filesystem::path& file,
                                        const std::optional<std::filesystem::path>& level_file) {
    Recording recording = load_recording(file);
    LoadedLevel level;
    if (level_file) {
        level = read(*level_file);
        recording.source = level.source;
    } else {
        level.source = recording.source;
        level.stage = std::make_shared<const Stage>(level.source->read(file));
        level.card = card_of(level.source->name, level.stage->level());
        // Whatever has that name here is another level.
        level.card.file.clear();
    }
    level.recording = std::make_shared<const Recording>(std::move(recording));
    return level;
}

LoadedLevel LoadedLevel::baked(const OnProgress& progress, const Stage* earlier) const {
    const auto began = std::chrono::steady_clock::now();
    // A teleport is a link, so a player who has one needs a graph too.
    const Role& player = stage->role(stage->level().player.archetype);
    const double split = player.archetype.teleport.range > 0 ? 0.5 : 1;
    stage->bake_for_enemies(part_of(progress, 0, split), earlier);
    if (split < 1) player.bake({part_of(progress, split, 1)});

    LoadedLevel level = *this;
    level.bake_seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return level;
}

}  // namespace ledgehound
