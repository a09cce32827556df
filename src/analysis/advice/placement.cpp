#include "analysis/advice/placement.hpp"

#include <set>

#include "analysis/advice/obstacles.hpp"
#include "analysis/solver/objective.hpp"
#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// A character moved farther than this to get it out of the ground, beyond what a slope explains,
/// was not just set down carelessly.
constexpr double kCarelessDepth = 0.2;
/// The camera shows about this many tiles above the player.
constexpr double kViewAbove = 12;
/// A pot this near to the ground, in tiles, seems to stand on it.
constexpr double kPropContact = 0.25;

class PlacementCheck {
public:
    PlacementCheck(const Stage& stage, Findings& findings)
        : stage_(stage),
          level_(stage.level()),
          findings_(findings),
          switches_(stage.terrain()),
          at_first_(stage.terrain(), switches_, 0),
          obstacles_(stage, std::vector(level_.levers.size(), true)) {}

    Placed run() {
        Placed placed;
        const Gait& hero = stage_.role(level_.player.archetype).gait;
        placed.player = check_player(hero);
        for (const Spawn& enemy : level_.enemies) {
            placed.enemies.push_back(check_spawn(place_in("enemies", placed.enemies.size()),
                                                 stage_.role(enemy.archetype).gait, enemy.at));
        }
        for (const Vec2 at : level_.checkpoints) {
            const std::string place = place_in("checkpoints", placed.checkpoints.size());
            placed.checkpoints.push_back(check_spawn(place, hero, at).has_value());
        }
        for (const Pickup& pickup : level_.pickups) {
            const std::string place = place_in("pickups", placed.pickups.size());
            placed.pickups.push_back(
                check_in_level(place, pickup.at, pickup_objective(pickup).box));
        }
        for (const Lever& lever : level_.levers) {
            const std::string place = place_in("levers", placed.levers.size());
            const Box box = lever_objective(level_, placed.levers.size()).box;
            placed.levers.push_back(check_in_level(place, lever.at, box) &&
                                    check_unburied(place, lever.at, box));
        }
        for (std::size_t i = 0; i < level_.props.size(); ++i)
            check_prop(place_in("props", i), level_.props[i]);
        check_standing("plates", level_.plates, &Plate::at);
        check_standing("bells", level_.bells, &Bell::at);
        check_standing("hiding_places", level_.hiding_places, std::identity{});
        check_hints(hero);
        if (level_.arena) check_gates(*level_.arena);
        return placed;
    }

private:
    std::optional<Vec2> check_player(const Gait& gait) {
        if (const auto feet = check_spawn("player.at", gait, level_.player.at)) return feet;
        // The game lifts the player out of a wall, and the rest can be judged from there.
        const Vec2 feet = place_body(level_.player.at, gait, at_first_).position;
        const Drop drop(feet, gait, at_first_);
        const bool stuck = at_first_.overlaps(gait.box(feet), Material::Solid);
        return !stuck && drop.lands && !drop.spiked ? std::optional(drop.feet) : std::nullopt;
    }

    /// Where someone put `at` comes to rest, unless something is wrong with starting there.
    std::optional<Vec2> check_spawn(const std::string& place, const Gait& gait, Vec2 at) {
        const Body body = place_body(at, gait, at_first_);
        const Vec2 feet = body.position;
        const Drop drop(feet, gait, at_first_);
        if (distance(feet, at) > gait.width / 2 * gait.steepest + kCarelessDepth ||
            at_first_.overlaps(gait.box(feet), Material::Solid)) {
            findings_.add(place, "this is inside a wall or outside the bounds", at);
        } else if (body.climbing()) {
            return feet;
        } else if (drop.spiked) {
            findings_.add(place, "this is on or over spikes", at);
        } else if (!drop.lands) {
            findings_.add(place, "this is over a pit", at);
        } else {
            return drop.feet;
        }
        return std::nullopt;
    }

    /// For things that are used by standing at them.
    template <typename Thing, typename PointOf>
    void check_standing(const char* list, const std::vector<Thing>& things, PointOf point_of) {
        for (std::size_t i = 0; i < things.size() && !findings_.full(); ++i) {
            const Vec2 at = std::invoke(point_of, things[i]);
            const Vec2 slack{0, kJustPast};
            if (!at_first_.ray(at - slack, at + slack, {Material::Solid, Material::OneWay}))
                findings_.add(place_in(list, i), "this is not on the ground", at);
        }
    }

    /// The top is open, and a fall can touch what hangs a little below.
    bool check_in_level(const std::string& place, Vec2 at, const Box& box) {
        const Box& bounds = level_.bounds;
        const bool within = box.max.x > bounds.min.x && box.min.x < bounds.max.x &&
                            box.min.y < stage_.terrain().abyss();
        if (!within) findings_.add(place, "this is outside the bounds", at);
        return within;
    }

    bool check_unburied(const std::string& place, Vec2 at, const Box& box) {
        const bool buried = obstacles_.bury(box.centre()) &&
                            !obstacles_.probe().crosses(box.grown(-2 * kSlop), {}, Material::Solid);
        if (buried) findings_.add(place, "this is inside a wall", at);
        return !buried;
    }

    void check_prop(const std::string& place, const Prop& prop) {
        if (!check_in_level(place, prop.at, prop.box()) ||
            !check_unburied(place, prop.at, prop.box()))
            return;
        // It stays where it is put, so only what never changes can hold it.
        const Box contact = Box::around(prop.at, {kSlop, kPropContact});
        const Terrain& terrain = stage_.terrain();
        const auto holds = [&](int id) {
            return overlaps(contact.grown(2 * kSlop), terrain.edges()[id]);
        };
        if (prop.info().hangs || std::ranges::any_of(terrain.edge_index().query(contact), holds))
            return;
        findings_.add(place, "this does not stand on fixed ground", prop.at);
    }

    /// A hint is drawn over walls, but the camera must be able to get to it.
    void check_hints(const Gait& hero) {
        if (level_.hints.empty()) return;
        Box seen = level_.bounds;
        seen.min.y = std::min(seen.min.y, level_.player.at.y) - JumpTable(hero).rise() - kViewAbove;
        for (std::size_t i = 0; i < level_.hints.size(); ++i) {
            const Vec2 at = level_.hints[i].at;
            if (!seen.contains(at))
                findings_.add(place_in("hints", i), "this is outside the bounds", at);
        }
    }

    void check_gates(const Arena& arena) {
        const std::set<std::string> kinds(arena.roster.begin(), arena.roster.end());
        for (std::size_t i = 0; i < arena.gates.size() && !findings_.full(); ++i) {
            const std::string place = place_in("arena.gates", i, "");
            for (const std::string& kind : kinds) {
                if (!check_spawn(place, stage_.role(kind).gait, arena.gates[i])) break;
            }
        }
    }

    const Stage& stage_;
    const Level& level_;
    Findings& findings_;
    Switches switches_;
    Probe at_first_;
    Obstacles obstacles_;
};

}  // namespace

Placed check_placement(const Stage& stage, Findings& findings) {
    return PlacementCheck(stage, findings).run();
}

}  // namespace ledgehound
