#include "soak/inspector.hpp"

#include <sstream>

namespace ledgehound::soak {
namespace {

/// Each enemy's route is looked at once in this many ticks.
constexpr Tick kRouteInterval = 20;
constexpr int kCyclesToWait = 3;
/// Tiles. Less is not getting anywhere.
constexpr double kStride = 0.75;
/// Tiles from its post at which it has as good as arrived.
constexpr double kThere = 3;

bool finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

std::string text(Vec2 v) {
    std::ostringstream out;
    out << '[' << v.x << ", " << v.y << ']';
    return out.str();
}

std::string who(const Character& character) {
    const std::string name = character.id == kPlayerId
                                 ? "the player"
                                 : character.archetype().name + " " + std::to_string(character.id);
    return name + " at " + text(character.body.position);
}

std::optional<std::string> inspect_body(const Character& character, Probe& probe) {
    const Body& body = character.body;
    if (!finite(body.position) || !finite(body.velocity) || !std::isfinite(body.drift))
        return who(character) + " has a place or a speed that is not finite";
    if (character.alive() && probe.overlaps(character.box().grown(-2 * kSlop), Material::Solid))
        return who(character) + " is in a wall";
    return {};
}

/// After her, and not keeping its distance or busy with a blow.
bool pursues(const Enemy& enemy) {
    const Archetype& archetype = enemy.archetype();
    if (!enemy.mind.is<Chase>() || !enemy.mind.sees_quarry()) return false;
    const bool strikes = enemy.action && enemy.action->kind != ActionKind::Teleport;
    return !strikes && !archetype.stationary && archetype.navigation != Navigation::Sensors;
}

/// Where the timed planner has searched and found that no timing crosses. Links that the enemy has
/// merely given up on are not among these.
Closures found_impassable(const Enemy& enemy) {
    Closures closures;
    for (const Blockage& blockage : enemy.mind.navigator().follower().blockages()) {
        if (blockage.cut) closures.cuts.push_back(blockage.cut);
        if (blockage.link != kNoLink) closures.links.push_back(blockage.link);
    }
    return closures;
}

}  // namespace

Inspector::Remainder Inspector::remainder_of(const Route& route, Spot from, const Graph& graph) {
    Remainder left;
    double x = from.x;
    for (const int id : route.links) {
        const Link& link = graph.links()[id];
        left.first += link.on_foot ? 0 : 1;
        left.second +=
            std::abs(link.manoeuvre.start - x) + distance(link.takeoff(), link.landing());
        x = link.landing_x;
    }
    left.second += std::abs(route.end.x - x);
    return left;
}

std::optional<std::string> Inspector::inspect(const World& world) {
    ++now_;
    Probe probe = world.probe();
    if (auto fault = inspect_body(world.player(), probe)) return fault;
    for (const Missile& missile : world.missiles()) {
        if (!finite(missile.position) || !finite(missile.velocity))
            return "a missile has a place or a speed that is not finite";
    }
    for (const Enemy& enemy : world.enemies()) {
        if (auto fault = inspect_body(enemy, probe)) return fault;
        if (!pursues(enemy) || world.outcome() != Outcome::Playing) {
            chases_.erase(enemy.id);
        } else if ((now_ + enemy.id) % kRouteInterval == 0) {
            if (auto fault = inspect_pursuit(enemy, world, probe)) return fault;
        }
    }
    return {};
}

/// It asks the router afresh, and takes the mind's word only for what no timing crosses.
/// Getting on is having less of it left than ever before, or just moving once she has moved.
std::optional<std::string> Inspector::inspect_pursuit(const Enemy& enemy, const World& world,
                                                      Probe& probe) {
    Router& router = enemy.role->router();
    router.observe(world.switches(), world.tick());
    const SurfaceMap& map = router.surfaces();
    const Vec2 feet = enemy.body.position;
    const Vec2 quarry = world.player().body.position;
    const Body& player = world.player().body;
    const auto both_moved = [&](const Pursuit& before) {
        return distance(quarry, before.quarry) > kStride && distance(feet, before.from) > kStride;
    };
    // That counts in the middle of its jump too, and while she rests on a ladder.
    if (const auto known = chases_.find(enemy.id);
        known != chases_.end() && player.supported() && both_moved(known->second))
        chases_.erase(known);
    const Spot here = map.locate(enemy.body, world.tick());
    if (!here || !player.grounded()) return {};

    const Route route =
        router.route(here, {quarry, map.spot_at(quarry, world.tick())}, found_impassable(enemy));
    const Link* link = route.links.empty() ? nullptr : &router.graph().links()[route.links[0]];
    const Remainder left = remainder_of(route, here, router.graph());
    const double crowd = 2 * (std::abs(enemy.slot.post) + enemy.slot.queue) * enemy.gait().width;
    const bool there = left.first == 0 && left.second < kThere + (link ? 0 : crowd);
    if (route.status != RouteStatus::Complete || there) {
        chases_.erase(enemy.id);
        return {};
    }

    const Pursuit fresh{now_, feet, quarry, left, router.lasting_outlook()};
    Pursuit& pursuit = chases_.try_emplace(enemy.id, fresh).first->second;
    // A door that shuts makes it a longer route to get on with. The clock goes on running.
    if (std::exchange(pursuit.outlook, fresh.outlook) != fresh.outlook)
        pursuit.least = std::max(pursuit.least, left);
    if (distance(quarry, pursuit.quarry) <= kStride &&
        Remainder{left.first, left.second + kStride} < pursuit.least)
        pursuit = fresh;
    // It may wait on firm ground for the whole of a crossing to be right.
    Box ahead = enemy.box();
    for (const int id : route.links) {
        const Link& next = router.graph().links()[id];
        ahead = ahead.joined(bounds_of(next.arc));
        if (map[next.to].stable()) break;
    }
    pursuit.cycle =
        std::max(pursuit.cycle, probe.longest_cycle(ahead.grown(enemy.gait().height + 1)));
    if (now_ - pursuit.since <= kPatience + kCyclesToWait * pursuit.cycle) return {};

    std::ostringstream fault;
    fault << who(enemy) << " on surface " << here.surface << " is stuck: no nearer for "
          << (now_ - pursuit.since) / kTicksPerSecond << " s, with a route of " << left.first
          << " links to " << text(quarry) << " on surface " << route.end.surface;
    if (link) {
        fault << ", first link " << route.links[0] << " (" << kLinkKindNames[int(link->kind)] << ' '
              << text(link->takeoff()) << " to " << text(link->landing()) << ')';
    }
    return fault.str();
}

}  // namespace ledgehound::soak
