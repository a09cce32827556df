#include "sim/stage.hpp"

#include "nav/graph/shelter.hpp"

namespace ledgehound {

Stage::Stage(Level level) : level_(std::move(level)), terrain_(level_) {
    const auto router_for = [&](const Archetype& archetype) {
        const auto alike = std::ranges::find_if(roles_, [&](const auto& other) {
            const Archetype& known = other.second.archetype;
            return known.movement == archetype.movement && known.teleport == archetype.teleport;
        });
        return alike == roles_.end() ? nullptr : alike->second.shared_router();
    };
    for (const auto& [name, archetype] : level_.cast) {
        roles_.try_emplace(name, archetype, terrain_, router_for(archetype));
    }
    // A level made in code may have no player.
    const auto player = level_.cast.find(level_.player.archetype);
    Archetype clawed = player != level_.cast.end() ? player->second : Archetype{};
    clawed.movement.wall_jump = clawed.movement.ledge_grab = true;
    clawed_.emplace(clawed, terrain_, router_for(clawed));
}

const Role& Stage::role(std::string_view name) const {
    return roles_.at(std::string(name));
}

const Role* Stage::next_phase(const Role& role) const {
    const auto next = roles_.find(role.archetype.next_phase);
    const bool fits = next != roles_.end() && next->second.gait.box({}) == role.gait.box({});
    return fits && &next->second != &role ? &next->second : nullptr;
}

void Stage::bake_for_enemies(const OnProgress& progress, const Stage* earlier) const {
    const bool dynamic = std::ranges::any_of(level_.terrain, is_dynamic);
    std::vector<const Role*> needed;
    const auto need_one = [&](const Role& enemy, bool patrols) {
        const auto shares = [&](const Role* other) {
            return other->shared_router() == enemy.shared_router();
        };
        // Even one that chases by its sensors keeps out of harm's way by the graph.
        const bool takes_cover = dynamic && !enemy.archetype.stationary;
        if ((enemy.archetype.navigation != Navigation::Sensors || takes_cover || patrols) &&
            std::ranges::none_of(needed, shares))
            needed.push_back(&enemy);
    };
    const auto need = [&](const std::string& name, bool patrols) {
        const Role* phase = &role(name);
        // Phases may go round in a circle.
        for (std::size_t i = 0; phase && i < roles_.size(); ++i, phase = next_phase(*phase))
            need_one(*phase, patrols);
    };
    for (const Spawn& spawn : level_.enemies) need(spawn.archetype, !spawn.patrol.empty());
    for (const std::string& name : level_.arena ? level_.arena->roster : std::vector<std::string>{})
        need(name, false);

    const auto count = static_cast<double>(needed.size());
    for (int i = 0; i < std::ssize(needed); ++i)
        bake_role(*needed[i], part_of(progress, i / count, (i + 1) / count), earlier);
}

void bake_role(const Role& role, const OnProgress& progress, const Stage* earlier) {
    const std::string& name = role.archetype.name;
    const bool known =
        earlier && earlier->level().cast.contains(name) && earlier->role(name).baked();
    role.bake({progress, known ? &earlier->role(name).router().graph() : nullptr});
}

}  // namespace ledgehound
