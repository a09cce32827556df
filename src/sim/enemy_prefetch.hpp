#pragma once

#include <span>

#include "sim/character.hpp"

namespace ledgehound {

/// A horde, its ground and its graph do not fit in the cache. So while one enemy takes its turn,
/// what later ones will read is fetched, in two stages. It changes no result.
///
///       turn        +2                              +5
///       this one    the ground and the graph that   the enemy itself
///                   its hints point to
///
/// The processor stalls if it is asked for all of an enemy at once, so half is fetched before the
/// thinking and half before the move.
class EnemyPrefetch {
public:
    explicit EnemyPrefetch(std::span<Enemy> enemies) : enemies_(enemies) {}

    [[gnu::always_inline]] void before_thinking(std::size_t turn) const {
        prefetch_half(at(turn + kEnemyLead), 0);
        Enemy& soon = at(turn + kHintLead);
        // Once for each search: one that has been in known clear space will probably stay there.
        prefetch_once(soon.clearance.prefetch_hints);
        if (soon.body.grounded() && soon.mind.decision_due())
            prefetch(soon.mind.navigator().follower().prefetch_hints());
    }
    [[gnu::always_inline]] void before_moving(std::size_t turn) const {
        prefetch_half(at(turn + kEnemyLead), 1);
    }

private:
    static constexpr std::size_t kHintLead = 2;
    static constexpr std::size_t kEnemyLead = 5;

    Enemy& at(std::size_t turn) const { return enemies_[std::min(turn, enemies_.size() - 1)]; }

    std::span<Enemy> enemies_;
};

}  // namespace ledgehound
