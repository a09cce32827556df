#include "sim/stage.hpp"

namespace ledgehound {

Stage::Stage(Level level) : level_(std::move(level)), terrain_(level_) {
    for (const auto& [name, archetype] : level_.cast) {
        Role::Bakery shared;
        for (const auto& other : roles_) {
            const Archetype& known = other.second.archetype;
            if (known.movement == archetype.movement && known.teleport == archetype.teleport) {
                shared = other.second.bakery();
            }
        }
        roles_.try_emplace(name, archetype, terrain_, shared);
    }
}

const Role& Stage::role(std::string_view name) const {
    return roles_.at(std::string(name));
}

void Stage::bake_for_enemies() const {
    const auto bake = [&](const std::string& name) {
        const Role& enemy = role(name);
        if (enemy.archetype.navigation != Navigation::Sensors) enemy.router();
    };
    for (const Spawn& spawn : level_.enemies) bake(spawn.archetype);
    if (level_.arena) std::ranges::for_each(level_.arena->roster, bake);
}

}  // namespace ledgehound
