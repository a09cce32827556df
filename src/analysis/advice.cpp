#include "analysis/advice.hpp"

#include "analysis/advice/enemies.hpp"
#include "analysis/advice/explorer.hpp"
#include "analysis/advice/names.hpp"
#include "analysis/advice/placement.hpp"
#include "analysis/advice/traps.hpp"
#include "nav/graph/surface_finder.hpp"

namespace ledgehound {
namespace {

/// The player's graph costs about 10 ms a surface to bake. Counting surfaces takes time too, so
/// edges and mechanisms are counted first.
constexpr std::size_t kMostSurfaces = 600;
constexpr std::size_t kHoldsPerSurface = 8;  ///< That cost as much.
constexpr std::size_t kMostEdges = 40'000;
constexpr std::size_t kMostMechanisms = 2'000;
/// Of the progress, for the player's bake. What follows depends on what that finds.
constexpr double kPlayerBakeShare = 0.8;

bool too_large(const Terrain& terrain, const Gait& gait) {
    if (terrain.edges().size() > kMostEdges || terrain.mechanisms().size() > kMostMechanisms)
        return true;
    const std::vector<Surface> all = find_surfaces(terrain, gait);
    const auto holds = static_cast<std::size_t>(std::ranges::count_if(all, &Surface::is_hold));
    return all.size() - holds + holds / kHoldsPerSurface > kMostSurfaces;
}

/// What the player can get to, and get away from. The player's graph must be baked.
class ReachCheck {
public:
    ReachCheck(const std::shared_ptr<const Stage>& stage, const Placed& placed, Vec2 start,
               const OnProgress& progress, Findings& findings)
        : stage_(*stage),
          level_(stage->level()),
          placed_(placed),
          findings_(findings),
          explorer_(stage,
                    [&progress] {
                        if (progress) progress(1);
                    }),
          home_(explorer_.winning_ground()) {
        home_.push_back(
            stage_.role(level_.player.archetype).router().surfaces().spot_at(start, 0).surface);
    }

    void run(const std::function<void(const Role&)>& bake) {
        if (level_.exit && !explorer_.wins())
            findings_.add("exit.at", "the player cannot reach the exit", *level_.exit);
        ReachEstimate player = estimate(check_levers());
        check_pickups(player);
        check_checkpoints(player);
        if (level_.exit) {
            home_.push_back(
                player.reach.way_to({*level_.exit + kUp}, player.obstacles).value_or(kNoSurface));
        }
        check_traps(player, home_, explorer_.wins(), findings_);
        check_enemies(stage_, placed_.enemies, player, bake, findings_);
    }

private:
    ReachEstimate estimate(const std::vector<bool>& levers) const {
        std::vector<int> known = explorer_.proven_ground();
        known.insert(known.end(), home_.begin(), home_.end());
        return {stage_, levers, known};
    }

    /// Returns which of them can be thrown.
    std::vector<bool> check_levers() {
        std::vector<bool> usable = placed_.levers;
        if (usable.empty()) return usable;
        ReachEstimate player = estimate(usable);
        for (std::size_t i = 0; i < usable.size() && !findings_.full(); ++i) {
            const auto likely = [&] {
                return player.can_strike({lever_objective(level_, i).box},
                                         longest_reach(player.hero.archetype));
            };
            if (!usable[i] || explorer_.can_throw(i, likely)) continue;
            usable[i] = false;
            findings_.add(place_in("levers", i), "the player cannot reach this lever",
                          level_.levers[i].at);
        }
        return usable;
    }

    void check_pickups(ReachEstimate& player) {
        for (std::size_t i = 0; i < level_.pickups.size() && !findings_.full(); ++i) {
            const Pickup& pickup = level_.pickups[i];
            const auto likely = [&] {
                return player.reach
                    .way_to({pickup_objective(pickup).box.centre()}, player.obstacles)
                    .has_value();
            };
            if (!placed_.pickups[i] || explorer_.can_take(i, player.obstacles.probe(), likely))
                continue;
            const std::string name(kPickupNames[static_cast<std::size_t>(pickup.kind)]);
            findings_.add(place_in("pickups", i), "the player cannot reach this " + name,
                          pickup.at);
        }
    }

    void check_checkpoints(ReachEstimate& player) {
        for (std::size_t i = 0; i < level_.checkpoints.size() && !findings_.full(); ++i) {
            if (!placed_.checkpoints[i]) continue;
            const Vec2 at = level_.checkpoints[i];
            const auto likely = [&] {
                return player.reach.way_to({at + kUp}, player.obstacles).has_value();
            };
            const std::string place = place_in("checkpoints", i);
            if (!explorer_.can_touch(i, likely)) {
                findings_.add(place, "the player cannot reach this checkpoint", at);
            } else if (explorer_.wins() && !explorer_.wins_from(i)) {
                findings_.add(place, "the player cannot reach the exit from this checkpoint", at);
            }
        }
    }

    const Stage& stage_;
    const Level& level_;
    const Placed& placed_;
    Findings& findings_;
    Explorer explorer_;
    std::vector<int> home_;  ///< Surfaces from which the game goes on: the start and the way out.
};

}  // namespace

std::vector<Advice> advise(const std::shared_ptr<const Stage>& stage, const OnProgress& progress,
                           const Stage* earlier) {
    Findings findings;
    const Level& level = stage->level();
    const Placed placed = check_placement(*stage, findings);
    check_names(level, findings);

    const Role& hero = stage->role(level.player.archetype);
    if (too_large(stage->terrain(), hero.gait)) {
        findings.add(
            "",
            "the level is too large to check quickly what can be reached; `solve` tries its exit",
            level.player.at);
    } else if (placed.player) {
        bake_role(hero, part_of(progress, 0, kPlayerBakeShare), earlier);
        const OnProgress rest = part_of(progress, kPlayerBakeShare, kPlayerBakeShare);
        ReachCheck(stage, placed, *placed.player, rest, findings).run([&](const Role& role) {
            bake_role(role, rest, earlier);
        });
    }
    return findings.take();
}

}  // namespace ledgehound
