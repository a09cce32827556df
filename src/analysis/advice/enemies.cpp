#include "analysis/advice/enemies.hpp"

#include "analysis/advice/traps.hpp"
#include "analysis/solver/objective.hpp"
#include "nav/route/explain.hpp"

namespace ledgehound {
namespace {

class EnemyCheck {
public:
    EnemyCheck(ReachEstimate& player, const std::function<void(const Role&)>& bake)
        : player_(player), obstacles_(player.obstacles), bake_(bake) {}

    bool can_threaten(const Role& role, Vec2 post) {
        // Most stand where the player can, which saves baking their graphs.
        if (strikes_from(role, post)) return true;
        if (role.archetype.stationary) return false;
        const auto [known, is_new] = approaches_.try_emplace(&role);
        if (is_new) known->second = approaches(role);
        const Spot spot = role.router().surfaces().spot_at(post, 0);
        return !spot || known->second[spot.surface];
    }

    /// The first point of a patrol that no route leads to from the one before, if there is one.
    std::optional<std::size_t> unreachable_point(const Role& role, Vec2 post,
                                                 const std::vector<Vec2>& patrol) {
        if (patrol.empty()) return std::nullopt;
        const Reachability& reachability = reachability_of(role);
        Spot from = ground_at(reachability.map(), post, 0);
        for (std::size_t i = 0; i <= patrol.size(); ++i) {
            const Spot to = ground_at(reachability.map(), patrol[i % patrol.size()], 0);
            if (!to || (from && !reachability.from({from.surface})[to.surface]))
                return i % patrol.size();
            from = to;
        }
        return std::nullopt;
    }

    /// By the player's attacks, or by the terrain, wherever it can go.
    bool can_die(const Role& role, Vec2 post) {
        if (dies_at(role, {post})) return true;
        if (role.archetype.stationary) return false;
        const Reachability& reachability = reachability_of(role);
        const SurfaceMap& map = reachability.map();
        const Spot spot = map.spot_at(post, 0);
        if (!spot) return true;
        const std::vector<bool> ground = reachability.from({spot.surface});
        // One with only sensors can be lured to its death, and any can be knocked or pulled to it.
        const Archetype& arms = player_.hero.archetype;
        const bool lured = role.archetype.navigation == Navigation::Sensors;
        for (int id = 0; id < map.size(); ++id) {
            if (!ground[id]) continue;
            const std::vector<Vec2> places = reachability.stands(id);
            if (dies_at(role, places)) return true;
            const auto sees = [&](Vec2 feet) {
                return player_.reach.exposed_to(role.gait.eyes(feet),
                                                role.archetype.senses.sight_range, obstacles_);
            };
            if (is_deadly(map[id], role.gait, obstacles_) &&
                ((lured && std::ranges::any_of(places, sees)) ||
                 player_.can_strike(boxes_at(role, places), longest_reach(arms)))) {
                return true;
            }
        }
        return false;
    }

private:
    static std::vector<Box> boxes_at(const Role& role, const std::vector<Vec2>& places) {
        std::vector<Box> boxes(places.size());
        std::ranges::transform(places, boxes.begin(),
                               [&](Vec2 feet) { return role.gait.box(feet); });
        return boxes;
    }

    /// The places count as well as where the ground going from under them would drop it.
    bool dies_at(const Role& role, std::vector<Vec2> places) {
        for (const Vec2 feet : std::vector(places)) {
            const Drop drop(feet, role.gait, obstacles_.probe());
            if (drop.fatal() || meets_machinery(role.gait.box(feet))) return true;
            if (drop.feet.y > feet.y + kJustPast) places.push_back(drop.feet);
        }
        const Archetype& arms = player_.hero.archetype;
        double range = 0;
        for (const Attack& attack : {arms.melee, arms.ranged, arms.pull}) {
            if (attack.damage > 0) range = std::max(range, attack.reach);
        }
        return player_.can_strike(boxes_at(role, places), range);
    }

    /// Whether something can carry or push a body away from there, or appear round it.
    bool meets_machinery(const Box& body) {
        Probe& probe = obstacles_.probe();
        return std::ranges::any_of(probe.mechanisms(body.grown(kJustPast)), [&](int id) {
            const Mechanism& mechanism = probe.terrain().mechanisms()[id];
            if (!obstacles_.may_be_there(id)) return false;
            return mechanism.piece().moves() || mechanism.piece().propels() ||
                   (obstacles_.may_be_gone(id) && mechanism.piece().material != Material::OneWay &&
                    mechanism.range().overlaps(body.grown(-2 * kSlop)));
        });
    }

    bool strikes_from(const Role& role, Vec2 feet) {
        return player_.reach.exposed_to(
            role.gait.chest(feet), role.gait.width / 2 + longest_reach(role.archetype), obstacles_);
    }

    const Reachability& reachability_of(const Role& role) {
        if (!reachabilities_.contains(&role)) bake_(role);
        return reachabilities_.try_emplace(&role, role, obstacles_).first->second;
    }

    /// For each of a role's surfaces, whether it leads to where the player can be struck.
    std::vector<bool> approaches(const Role& role) {
        const Reachability& reachability = reachability_of(role);
        const auto in_reach = [&](Vec2 feet) { return strikes_from(role, feet); };
        std::vector<int> goals;
        for (int id = 0; id < reachability.map().size(); ++id) {
            if (std::ranges::any_of(reachability.stands(id), in_reach)) goals.push_back(id);
        }
        return reachability.to(goals);
    }

    ReachEstimate& player_;
    Obstacles& obstacles_;
    const std::function<void(const Role&)>& bake_;
    std::map<const Role*, Reachability> reachabilities_;
    std::map<const Role*, std::vector<bool>> approaches_;
};

}  // namespace

void check_enemies(const Stage& stage, const std::vector<std::optional<Vec2>>& posts,
                   ReachEstimate& player, const std::function<void(const Role&)>& bake,
                   Findings& findings) {
    EnemyCheck check(player, bake);
    for (std::size_t i = 0; i < posts.size() && !findings.full(); ++i) {
        const Spawn& enemy = stage.level().enemies[i];
        const std::optional<Vec2>& post = posts[i];
        if (!post) continue;
        const Role& role = stage.role(enemy.archetype);
        const std::string place = place_in("enemies", i);
        if (enemy.boss && stage.level().exit && !check.can_die(role, *post))
            findings.add(place, "this boss cannot be killed, so the exit never opens", enemy.at);
        if (const auto point = check.unreachable_point(role, *post, enemy.patrol)) {
            findings.add(place_in("enemies", i, "") + place_in(".patrol", *point, ""),
                         "this enemy cannot get to this point of its patrol", enemy.patrol[*point]);
        }
        if (!check.can_threaten(role, *post))
            findings.add(place, "this enemy can never reach the player", enemy.at);
    }
}

}  // namespace ledgehound
