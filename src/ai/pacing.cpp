#include "ai/pacing.hpp"

#include "ai/navigator.hpp"

namespace ledgehound {
namespace {

/// A patrol turns back this far from where its ground is exposed.
constexpr double kShelterMargin = 0.1;
/// A patrol on a ceiling turns back this long before a corner.
constexpr Tick kCeilingLook = 8;

/// Whether it can pace that way along a ceiling. On a wall or a ladder it stays put.
bool ceiling_goes_on(const Agent& agent, int direction) {
    if (agent.body.grip != Grip::Crawl || agent.body.hold != -kUp) return false;
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    for (Tick tick = 0; tick < kCeilingLook; ++tick) {
        if (predictor.step(Buttons::toward(direction)) != Harm::None) return false;
    }
    return predictor.body().climbing() && predictor.body().hold == -kUp &&
           predictor.body().velocity.x != 0;
}

}  // namespace

double next_stop(const Agent& agent, int direction) {
    return stopping_point(agent.body, agent.gait()) +
           direction * 2 * agent.gait().walk_speed * kTickSeconds;
}

bool stays_sheltered(const Agent& agent, int direction) {
    const SurfaceMap& map = agent.map();
    const Spot here = agent.spot();
    const auto shelter = here ? map.shelter_at(here) : std::nullopt;
    if (!shelter) return false;
    // What lies past the end of its own ground, such as a ferry or its dock, may soon be gone.
    const Span ground = map[here.surface].within(agent.gait().width);
    const double next = here.x + next_stop(agent, direction) - agent.body.position.x;
    return (next - shelter->within(ground).end(direction)) * direction < -kShelterMargin;
}

const char* obstacle(const Agent& agent, int direction) {
    if (agent.body.climbing())
        return ceiling_goes_on(agent, direction) && !near_dynamic_terrain(agent) ? nullptr
                                                                                 : "corner ahead";
    const Sensors sensors(agent);
    const double ahead =
        agent.archetype().senses.look_ahead + braking_distance(agent.body, agent.gait());
    if (sensors.wall(direction, ahead)) return "wall ahead";
    if (sensors.pit(direction, agent.gait().width / 2 + ahead)) return "pit ahead";
    return near_dynamic_terrain(agent) && !stays_sheltered(agent, direction) ? "danger ahead"
                                                                             : nullptr;
}

}  // namespace ledgehound
