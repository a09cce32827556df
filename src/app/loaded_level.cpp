#include "app/loaded_level.hpp"

#include <chrono>

#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "level/spelling.hpp"
#include "view/scene/art/pack_art.hpp"

namespace ledgehound {

LoadedLevel LoadedLevel::read(const std::filesystem::path& file) {
    LevelLoader loader;
    return read(file, loader);
}

LoadedLevel LoadedLevel::read(const std::filesystem::path& file, LevelLoader& loader) {
    LevelText text = loader.read(file);
    const auto stage = std::make_shared<const Stage>(text.parse());
    for (const Problem& warning : text.warnings) log::warn(warning.text());
    return {.card = card_of(file, stage->level()),
            .stage = stage,
            .source = text.source,
            .watch = loader.watch(),
            .warnings = text.warnings};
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

LoadedLevel LoadedLevel::with_art_checked() const {
    const Problems problems = problems_in_art(stage->level());
    if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0)
        throw BadFile(problems);
    LoadedLevel level = *this;
    for (const Problem& warning : problems) {
        log::warn(warning.text());
        level.warnings.push_back(warning);
    }
    return level;
}

LoadedLevel LoadedLevel::against(const std::filesystem::path& file) const {
    LoadedLevel level = *this;
    level.rival = std::make_shared<const Ghost>(load_ghost(file));
    if (level.rival->fingerprint == fingerprint_of(*source)) return level;
    const std::string other = in_quotes(level.rival->level);
    throw BadFile({{.file = file,
                    .message = level.rival->level == card.key()
                                   ? "it is a run of another version of " + other
                                   : "it is a run of " + other + ", not of this level"}});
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
