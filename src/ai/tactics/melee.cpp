#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// One that closes in stands this share of its reach away, as a chaser is content near its post.
constexpr double kPostReach = 0.45;
/// One that waits for its turn stands back by this share of its lunge, out of a sword's reach.
constexpr double kWaitingLunge = 0.9;
/// Between neighbours in a line, in tiles. Farther back than so many, a horde stands close.
constexpr double kElbowRoom = 0.32;
constexpr int kRoomyPlaces = 6;
/// A target within this is close behind one that is slow to turn.
constexpr double kCloseBehind = 4;
/// A swing in passing is looked for this near, and on one tick in so many.
constexpr double kPassingRange = 9;
constexpr Tick kPassingInterval = 3;

/// Whether it has yet to turn on a target that has got behind it.
bool slow_to_turn(Chase& chase, const Situation& situation) {
    const Agent& agent = situation.agent;
    const bool behind = way_to(situation.quarry, agent.body) != agent.body.facing &&
                        distance(agent.body.position, situation.quarry.feet) < kCloseBehind;
    chase.outflanked = behind ? chase.outflanked + 1 : 0;
    return behind &&
           chase.outflanked <= to_ticks(agent.archetype().timing.turn_around * situation.pace);
}

}  // namespace

Spacing spacing_for(const Situation& situation) {
    const AttackSlot& slot = situation.slot;
    const Archetype& archetype = situation.agent.archetype();
    const Attack& melee = archetype.melee;
    const double place = archetype.movement.width + kElbowRoom;
    const double near =
        (archetype.movement.width + situation.quarry.box.size().x) / 2 + melee.reach * kPostReach;
    const int behind = std::abs(slot.post) - 1;
    const bool closes_in = std::abs(slot.post) == 1 && (archetype.shield || may_swing(situation));
    const double back = closes_in ? 0 : melee.lunge * melee.lunge_time * kWaitingLunge;
    return {.aside = sign(slot.post) * (near + back + behind * archetype.movement.width +
                                        std::min(behind, kRoomyPlaces) * kElbowRoom),
            .stand_back = slot.queue * place,
            .hang_back = slot.crowding};
}

Buttons fight(Chase& chase, Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Quarry& quarry = situation.quarry;
    const Archetype& archetype = agent.archetype();
    const Body& body = agent.body;
    if (slow_to_turn(chase, situation)) return {};

    const bool may_move = !archetype.stationary && !near_dynamic_terrain(agent);
    chase.swing = choose_swing(situation, may_move);
    if (chase.swing) {
        if (may_move) navigator.interrupt();
        return chase.swing->next(body, archetype.melee);
    }
    if (archetype.stationary) return {};

    const int way = way_to(quarry, body);
    const bool in_reach = body.supported() && archetype.melee.exists() &&
                          agent.gait()
                              .strike_zone(body.position, way, archetype.melee.reach * kPostReach)
                              .overlaps(quarry.box);
    const bool holds_ground = situation.slot.post == 0 || archetype.shield;
    if (in_reach && holds_ground && Sensors(agent).has_line_to(quarry))
        return body.facing == way || body.climbing() ? Buttons{} : walk_toward(way);

    const Buttons buttons = navigator.pursue(agent, quarry, spacing_for(situation));
    const bool backs_off = buttons.direction() == -way && navigator.at_leisure(body) &&
                           distance(body.position, quarry.feet) < kCloseBehind &&
                           std::abs(quarry.feet.y - body.position.y) < agent.gait().height;
    // It would bare its back, which it does only to go round to the target by a link.
    if (archetype.shield && backs_off && navigator.follower().directions().link == kNoLink)
        return {};
    const bool looks_away = body.facing != way && std::abs(quarry.feet.x - body.position.x) > 1;
    return navigator.settled() && looks_away && body.grounded() ? walk_toward(way) : buttons;
}

Buttons strike_in_passing(const Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    if (agent.now() % kPassingInterval != 0 || situation.quarry.grounded ||
        distance(agent.body.position, situation.quarry.feet) > kPassingRange ||
        !may_swing(situation))
        return {};
    const Attack& melee = agent.archetype().melee;
    const Tick wind_up = announced_wind_up(melee, situation.pace);
    // Only if it will still be in the air, where holding forward makes no lunge.
    const auto before = navigator.body_after(agent, wind_up - to_ticks(melee.lunge_time));
    const auto body =
        before && !before->grounded() ? navigator.body_after(agent, wind_up) : std::nullopt;
    const bool meets = body && agent.gait()
                                   .strike_zone(body->position, agent.body.facing, melee.reach)
                                   .overlaps(situation.quarry_after(wind_up));
    return meets ? press(Button::Attack, situation) : Buttons{};
}

}  // namespace ledgehound
