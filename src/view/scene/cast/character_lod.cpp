#include "view/scene/cast/character_lod.hpp"

#include <utility>

namespace ledgehound {
namespace {

/// Tiles. Of those in one cell, one hides most of the rest.
constexpr Vec2 kCell{0.5, 0.75};
/// Attacking or being hit counts as being this many tiles nearer.
constexpr double kBusyBonus = 4;

using Enemies = std::vector<const Enemy*>;

/// Takes the `most` that matter most to the player out of `all`, which keeps its order.
Enemies take_foremost(Enemies& all, std::size_t most, Vec2 player) {
    if (all.size() <= most) return std::exchange(all, {});
    std::vector<std::pair<double, const Enemy*>> ranked;
    ranked.reserve(all.size());
    for (const Enemy* enemy : all) {
        const bool busy = enemy->action || enemy->stunned > 0 || !enemy->alive();
        const double away = distance(enemy->body.position, player) - (busy ? kBusyBonus : 0);
        ranked.emplace_back(enemy->boss ? -2 * kBusyBonus : away, enemy);
    }
    std::ranges::nth_element(ranked, ranked.begin() + static_cast<long>(most));
    Enemies taken;
    for (std::size_t i = 0; i < most; ++i) taken.push_back(ranked[i].second);
    std::ranges::sort(taken);
    std::erase_if(all,
                  [&](const Enemy* enemy) { return std::ranges::binary_search(taken, enemy); });
    return taken;
}

/// The dead go behind and attackers in front, and otherwise the small go in front of the tall.
void sort_by_depth(Enemies& enemies) {
    std::ranges::sort(enemies, {}, [](const Enemy* enemy) {
        return std::tuple(enemy->alive(), enemy->action.has_value(), -enemy->gait().height,
                          enemy->id);
    });
}

}  // namespace

void CharacterLod::update(const Moment& moment) {
    sprites.clear();
    Enemies aiming;
    for (const Enemy& enemy : moment.world.enemies()) {
        const Vec2 feet = enemy.body.position;
        const bool seen = moment.sees(feet, 1.5 * enemy.gait().height);
        if (seen) sprites.push_back(&enemy);
        if (!enemy.action || !enemy.action->winding_up()) continue;
        if (seen || enemy.action->kind != ActionKind::Melee) aiming.push_back(&enemy);
    }
    const Vec2 player = moment.world.player().body.position;
    warnings = take_foremost(aiming, kMostWarnings, player);
    const bool crowded = sprites.size() > 2 * kMostAnimated;
    animated = take_foremost(sprites, crowded ? kAnimatedInACrowd : kMostAnimated, player);
    if (sprites.size() > kSpriteBudget) thin_sprites(moment.visible);

    shown_.clear();
    for (const Enemy* sprite : sprites) shown_.push_back(sprite->id);
    std::ranges::sort(shown_);
    sort_by_depth(animated);
    sort_by_depth(sprites);
}

/// Those drawn last time come first, or the horde would flicker.
void CharacterLod::thin_sprites(const Box& visible) {
    std::stable_partition(sprites.begin(), sprites.end(), [&](const Enemy* sprite) {
        return std::ranges::binary_search(shown_, sprite->id);
    });
    const auto columns = static_cast<long>(visible.size().x / kCell.x) + 1;
    const auto rows = static_cast<long>(visible.size().y / kCell.y) + 4;
    std::vector<bool> taken(columns * rows);
    Enemies covered;
    std::erase_if(sprites, [&](const Enemy* sprite) {
        const Vec2 at = sprite->body.position - visible.min;
        const long cell = std::clamp(static_cast<long>(at.y / kCell.y), 0L, rows - 1) * columns +
                          std::clamp(static_cast<long>(at.x / kCell.x), 0L, columns - 1);
        const bool second = taken[cell];
        taken[cell] = true;
        if (second && covered.size() < kSpriteBudget) covered.push_back(sprite);
        return second;
    });
    covered.resize(
        std::min(covered.size(), kSpriteBudget - std::min(sprites.size(), kSpriteBudget)));
    sprites.insert(sprites.end(), covered.begin(), covered.end());
}

}  // namespace ledgehound
