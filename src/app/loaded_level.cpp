#include "app/loaded_level.hpp"

#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {

LoadedLevel LoadedLevel::from(const std::filesystem::path& file,
                              const std::filesystem::path& cast_file) {
    FileWatch watch({file, cast_file});
    Document document(file);
    auto stage = std::make_shared<const Stage>(read_level(document, load_cast(cast_file)));
    const Problems warnings = document.finish();
    for (const Problem& warning : warnings) log::warn(warning.text());
    stage->bake_for_enemies();
    return {.card = card_of(file, stage->level()),
            .stage = stage,
            .cast_file = cast_file,
            .watch = std::move(watch),
            .warnings = warnings};
}

}  // namespace ledgehound
