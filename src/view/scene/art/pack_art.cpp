#include "view/scene/art/pack_art.hpp"

#include "level/document.hpp"
#include "level/level.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound {
namespace {

template <typename Item>
void add_art_problems(const AssetFiles& files, std::string_view name, Item (*read)(Document&),
                      Problems& problems) {
    const auto file = files.find(name);
    if (file == files.end()) return;
    try {
        Document document(file->second.text, file->second.origin);
        read(document);
        std::ranges::move(document.finish(), std::back_inserter(problems));
    } catch (const BadFile& bad) {
        std::ranges::copy(bad.problems(), std::back_inserter(problems));
    }
}

}  // namespace

std::set<std::string> looks_in(const Level& level) {
    std::set<std::string> archetypes;
    std::set<std::string> looks;
    const auto appears = [&](std::string name) {
        while (level.cast.contains(name) && archetypes.insert(name).second) {
            looks.insert(level.cast.at(name).look);
            name = level.cast.at(name).next_phase;
        }
    };
    appears(level.player.archetype);
    for (const Spawn& enemy : level.enemies) appears(enemy.archetype);
    if (level.arena) std::ranges::for_each(level.arena->roster, appears);
    return looks;
}

Problems problems_in_art(const Level& level) {
    Problems problems;
    const PackAssetsPtr pack = pack_of(level);
    if (!pack) return problems;
    add_art_problems(pack->themes, level.theme.empty() ? kUsualTheme : level.theme, read_theme,
                     problems);
    for (const std::string& look : looks_in(level))
        add_art_problems(pack->rigs, look, read_rig, problems);
    return problems;
}

Problems problems_in_art(const PackAssets& pack) {
    Problems problems;
    for (const auto& theme : pack.themes)
        add_art_problems(pack.themes, theme.first, read_theme, problems);
    for (const auto& rig : pack.rigs) add_art_problems(pack.rigs, rig.first, read_rig, problems);
    return problems;
}

}  // namespace ledgehound
