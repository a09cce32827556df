#include "analysis/advice.hpp"

#include "analysis/reachability.hpp"
#include "analysis/solver.hpp"
#include "analysis/solver/attempt.hpp"
#include "movement/controller.hpp"
#include "nav/graph/surface_finder.hpp"

namespace ledgehound {
namespace {

/// A level that is wrong throughout is not searched to the end.
constexpr std::size_t kMostAdvice = 200;
/// The player's graph costs about 10 ms a surface to bake. Counting surfaces takes time too, so
/// edges and mechanisms are counted first.
constexpr std::size_t kMostSurfaces = 600;
constexpr std::size_t kMostEdges = 40'000;
constexpr std::size_t kMostMechanisms = 2'000;
/// Of the progress, for the player's bake. What follows depends on what that finds.
constexpr double kHerShare = 0.8;

bool too_large(const Terrain& terrain, const Gait& gait) {
    return terrain.edges().size() > kMostEdges || terrain.mechanisms().size() > kMostMechanisms ||
           find_surfaces(terrain, gait).size() > kMostSurfaces;
}

std::string place_of(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index) + "].at";
}

/// The surfaces that the player stands on while she plays `inputs`.
std::vector<int> trodden(const std::shared_ptr<const Stage>& stage, const Inputs& inputs) {
    Attempt attempt{World(stage, {.enemies = false})};
    std::vector<int> surfaces;
    for (const Hold& hold : inputs) {
        for (Tick tick = 0; tick < hold.ticks; ++tick) {
            attempt.world.step(hold.buttons);
            if (const Spot here = attempt.standing()) surfaces.push_back(here.surface);
        }
    }
    return surfaces;
}

double length_of(const SurfaceMap& map, const std::vector<bool>& ground) {
    double length = 0;
    for (int id = 0; id < map.size(); ++id) length += ground[id] ? map[id].span().size() : 0;
    return length;
}

class Adviser {
public:
    Adviser(const std::shared_ptr<const Stage>& stage, OnProgress progress, const Stage* earlier)
        : stage_(stage),
          progress_(std::move(progress)),
          earlier_(earlier),
          level_(stage->level()),
          hero_(stage->role(level_.player.archetype)),
          switches_(stage->terrain()),
          at_first_(stage->terrain(), switches_, 0),
          obstacles_(*stage) {}

    std::vector<Advice> run() {
        const std::optional<Vec2> start = check_spawn("player.at", hero_, level_.player.at);
        std::vector<std::optional<Vec2>> posts;
        for (const Spawn& enemy : level_.enemies) {
            const Role& role = stage_->role(enemy.archetype);
            posts.push_back(check_spawn(place_of("enemies", posts.size()), role, enemy.at));
        }
        for (std::size_t i = 0; i < level_.checkpoints.size(); ++i) {
            check_spawn(place_of("checkpoints", i), hero_, level_.checkpoints[i]);
        }
        if (too_large(stage_->terrain(), hero_.gait)) {
            say("",
                "the level is too large to check quickly what can be reached; `solve` tries its "
                "exit",
                level_.player.at);
        } else if (start) {
            check_reach(*start, posts);
        }
        return std::move(advice_);
    }

private:
    bool said_enough() const { return advice_.size() >= kMostAdvice; }
    void say(const std::string& place, const std::string& message, Vec2 at) {
        if (!said_enough()) advice_.push_back({place, message, at});
    }

    void bake(const Role& role, double from, double to) const {
        const std::string& name = role.archetype.name;
        const bool known =
            earlier_ && earlier_->level().cast.contains(name) && earlier_->role(name).baked();
        role.bake({part_of(progress_, from, to),
                   known ? &earlier_->role(name).router().graph() : nullptr});
    }

    /// Where someone put `at` comes to rest, unless something is wrong with starting there.
    std::optional<Vec2> check_spawn(const std::string& place, const Role& role, Vec2 at) {
        const Gait& gait = role.gait;
        const Vec2 feet = place_body(at, gait, at_first_).position;
        const double slope_allowance = gait.width / 2 * gait.steepest + 0.2;
        const Drop drop(feet, gait, at_first_);
        const bool stuck = at_first_.overlaps(gait.box(feet), Material::Solid);
        if (stuck || distance(feet, at) > slope_allowance) {
            say(place, "this is inside a wall or outside the bounds", at);
            // The game lifts her out, and the rest of the level can be judged from there.
            if (place == "player.at" && !stuck && drop.lands && !drop.spiked) return drop.feet;
        } else if (drop.spiked) {
            say(place, "this is on or over spikes", at);
        } else if (!drop.lands) {
            say(place, "this is over a pit", at);
        } else {
            return drop.feet;
        }
        return std::nullopt;
    }

    void check_reach(Vec2 start, const std::vector<std::optional<Vec2>>& posts) {
        bake(hero_, 0, kHerShare);
        const std::optional<Inputs> solution = solve(stage_);
        if (level_.exit && !solution)
            say("exit.at", "the player cannot reach the exit", *level_.exit);

        // A win may take what the graph does not know, such as a run across spikes.
        std::vector<int> home = trodden(stage_, solution.value_or(Inputs{}));
        const Reachability reachability(hero_, obstacles_);
        home.push_back(reachability.map().spot_at(start, 0).surface);
        const std::vector<bool> ground = reachability.from(home);
        const PlayerReach player_reach(reachability, ground, level_.player.at);

        for (std::size_t i = 0; i < level_.pickups.size() && !said_enough(); ++i) {
            const auto [kind, at] = level_.pickups[i];
            if (player_reach.way_to(at + kUp * 0.5, obstacles_)) continue;
            const std::string name(kPickupNames[static_cast<std::size_t>(kind)]);
            say(place_of("pickups", i), "the player cannot reach this " + name, at);
        }
        if (level_.exit) {
            home.push_back(
                player_reach.way_to(*level_.exit + kUp, obstacles_).value_or(kNoSurface));
        }
        check_traps(reachability, ground, home, solution.has_value());
        for (std::size_t i = 0; i < posts.size(); ++i) {
            const Spawn& enemy = level_.enemies[i];
            const std::optional<Vec2>& post = posts[i];
            if (post && !can_threaten(stage_->role(enemy.archetype), *post, player_reach)) {
                say(place_of("enemies", i), "this enemy can never reach the player", enemy.at);
            }
        }
    }

    /// Whether she can end her try from this surface, on spikes, in a pit or under a crusher.
    bool deadly(const Surface& surface) {
        const auto fatal = [&](Vec2 feet) {
            const Drop drop(feet, hero_.gait, obstacles_.probe());
            return drop.spiked || !drop.lands;
        };
        const auto fatal_past = [&](int side, Vec2 end) {
            return surface.end(side) == SurfaceEnd::Spikes ||
                   (surface.end(side) == SurfaceEnd::Open && fatal(end + Vec2{side * 0.1, 0}));
        };
        const auto fatal_under = [&](Span span) {
            return fatal(surface.at(span.middle()) - kUp * 0.1);
        };
        const auto crushes = [&](int id) {
            const Piece& piece = stage_->terrain().mechanisms()[id].piece();
            return piece.moves() && piece.material != Material::OneWay;
        };
        Box room = bounds_of(surface.points);
        room.min.y -= hero_.gait.height;
        return std::ranges::any_of(at_first_.mechanisms(room.grown(0.1)), crushes) ||
               fatal_past(-1, surface.points.front()) || fatal_past(1, surface.points.back()) ||
               std::ranges::any_of(surface.drops, fatal_under) ||
               (surface.mechanism != kFixed && obstacles_.may_be_gone(surface.mechanism) &&
                fatal_under(surface.span()));
    }

    /// A trap is `ground` that leads neither `home` nor to a death.
    void check_traps(const Reachability& reachability, const std::vector<bool>& ground,
                     std::vector<int> home, bool winnable) {
        const SurfaceMap& map = reachability.map();
        const double home_length = length_of(map, reachability.to(home));
        for (int id = 0; id < map.size(); ++id) {
            if (ground[id] && deadly(map[id])) home.push_back(id);
        }
        std::vector<bool> settled = reachability.to(home);
        for (int id = 0; id < map.size() && !said_enough(); ++id) {
            if (!ground[id] || settled[id]) continue;
            const std::vector<bool> trap = reachability.from({id});
            const std::vector<bool> slide = reachability.to({id});
            // Of ground that only leads further down, just the bottom is named.
            if (!std::ranges::equal(trap, slide, std::less_equal{})) continue;
            std::transform(slide.begin(), slide.end(), settled.begin(), settled.begin(),
                           std::logical_or{});
            // With no exit to be cut off from, a drop into the larger part is only the way in.
            if (!winnable && length_of(map, trap) > home_length) continue;
            const Vec2 at = map[id].at(map[id].span().middle());
            say("",
                "the player can get to the ground at [" + std::to_string(std::lround(at.x)) + ", " +
                    std::to_string(std::lround(at.y)) + "] and never leave",
                at);
        }
    }

    bool can_strike(const Role& role, Vec2 feet, const PlayerReach& player_reach) {
        const Archetype& arms = role.archetype;
        const double reach = std::max({arms.melee.reach, arms.ranged.reach, arms.pull.reach});
        return player_reach.exposed_to(role.gait.chest(feet), role.gait.width / 2 + reach,
                                       obstacles_);
    }

    bool can_threaten(const Role& role, Vec2 post, const PlayerReach& player_reach) {
        // Most stand where she can, which saves baking their graphs.
        if (can_strike(role, post, player_reach)) return true;
        if (role.archetype.stationary) return false;
        const auto [known, is_new] = approaches_.try_emplace(&role);
        if (is_new) known->second = approaches(role, player_reach);
        const Spot spot = role.router().surfaces().spot_at(post, 0);
        return !spot || known->second[spot.surface];
    }

    /// For each of a role's surfaces, whether it leads to where she can be struck.
    std::vector<bool> approaches(const Role& role, const PlayerReach& player_reach) {
        bake(role, kHerShare, kHerShare);
        const Reachability reachability(role, obstacles_);
        const auto in_reach = [&](Vec2 feet) { return can_strike(role, feet, player_reach); };
        std::vector<int> goals;
        for (int id = 0; id < reachability.map().size(); ++id) {
            if (std::ranges::any_of(reachability.stands(id), in_reach)) goals.push_back(id);
        }
        return reachability.to(goals);
    }

    std::shared_ptr<const Stage> stage_;
    OnProgress progress_;
    const Stage* earlier_;
    const Level& level_;
    const Role& hero_;
    Switches switches_;
    Probe at_first_;
    Obstacles obstacles_;
    std::map<const Role*, std::vector<bool>> approaches_;
    std::vector<Advice> advice_;
};

}  // namespace

std::vector<Advice> advise(const std::shared_ptr<const Stage>& stage, const OnProgress& progress,
                           const Stage* earlier) {
    return Adviser(stage, progress, earlier).run();
}

}  // namespace ledgehound
