#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// An ambusher takes to the ceiling from this far off, if that is this high, and drops this near.
constexpr double kAmbushFrom = 4;
constexpr double kLeastAmbushDrop = 2;
constexpr double kOverhead = 0.7;
/// Crawling counts as no link, so a ceiling that is one link away may be all round the level.
constexpr Tick kLongestApproach = 8 * kTicksPerSecond;

/// Where it would hang from the ceiling over the target, if that is near enough and can be reached.
std::optional<Vec2> ambush_point(const Agent& agent, const Quarry& quarry) {
    Router& router = agent.router();
    const Box box = agent.gait().box(quarry.feet);
    const Vec2 up = kUp * agent.archetype().ambush;
    const auto ceiling = agent.probe.sweep(box, up, {});
    if (!ceiling || ceiling->mechanism != kFixed || -up.y * ceiling->time < kLeastAmbushDrop)
        return std::nullopt;
    const Vec2 point = quarry.feet + up * ceiling->time;
    const Spot here = agent.spot();
    const Spot there = router.spot_at(point, agent.now());
    const bool clear = !agent.probe.sweep(box.moved(point - quarry.feet),
                                          quarry.feet - point + kUp * kLeastAmbushDrop / 2,
                                          {.one_way_lift = agent.gait().min_lift});
    const bool near = clear && here && there && router.hops(here, there) <= 1 &&
                      router.ticks(here, {point, there}) <= kLongestApproach;
    return near ? std::optional(point) : std::nullopt;
}

}  // namespace

std::optional<Buttons> ambush(Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Quarry& quarry = situation.quarry;
    const Body& body = agent.body;
    if (agent.archetype().ambush == 0 || agent.archetype().navigation == Navigation::Sensors ||
        (!body.climbing() && distance(body.position, quarry.feet) < kAmbushFrom))
        return std::nullopt;
    // One that has come round by the ground would have to turn back.
    if (!body.climbing() && situation.slot.role != PackRole::Trail) return std::nullopt;
    const std::optional<Vec2> point = ambush_point(agent, quarry);
    if (!point) return std::nullopt;
    if (!body.climbing() || distance(body.position, *point) > kOverhead)
        return navigator.go_to(agent, *point);
    if (!situation.can_attack || body.held.has(Button::Jump)) return Buttons{};
    navigator.interrupt();
    return Buttons{Button::Down, Button::Jump} | press(Button::Attack, situation);
}

}  // namespace ledgehound
