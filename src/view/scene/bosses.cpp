#include "view/scene/bosses.hpp"

namespace ledgehound {
namespace {

const Role& first_phase(const World& world, const Enemy& boss) {
    const std::vector<Spawn>& spawns = world.level().enemies;
    return boss.id < std::ssize(spawns) ? world.stage().role(spawns[boss.id].archetype)
                                        : *boss.role;
}

}  // namespace

const Enemy* boss_of(const Event& event, const World& world) {
    const auto found = std::ranges::find(world.enemies(), event.who, &Enemy::id);
    return found != world.enemies().end() && found->boss ? &*found : nullptr;
}

bool is_boss_entrance(const Event& event, const World& world) {
    return event.is<events::Spawned>() && boss_of(event, world) != nullptr;
}

std::string boss_name(const World& world, const Enemy& boss) {
    std::string name = first_phase(world, boss).archetype.name;
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

std::vector<double> phase_marks(const World& world, const Enemy& boss) {
    const Role* role = &first_phase(world, boss);
    const int full = role->archetype.health;
    std::vector<double> marks;
    // Each must be lower than the last, so a ring of phases ends too.
    for (int above = full; world.stage().next_phase(*role);
         role = world.stage().next_phase(*role)) {
        const int health = role->archetype.next_phase_at;
        if (health <= 0 || health >= above) break;
        marks.push_back(static_cast<double>(health) / full);
        above = health;
    }
    return marks;
}

double health_share(const World& world, const Enemy& boss) {
    return static_cast<double>(boss.health) / first_phase(world, boss).archetype.health;
}

}  // namespace ledgehound
