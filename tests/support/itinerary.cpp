#include "support/itinerary.hpp"

namespace ledgehound {
namespace {

bool player_can_get_to(Spot to, const World& world) {
    Router& router = world.player().role->router();
    router.observe(world.switches(), world.tick());
    const Spot here = router.surfaces().locate(world.player().body, world.tick());
    return !here || !to || router.hops(here, to) != kNever;
}

}  // namespace

std::optional<Itinerary> Itinerary::of(const std::shared_ptr<const Stage>& stage) {
    const std::optional<Solution> plan =
        find_solution({World(stage, {.enemies = false})}, exit_objective(stage->level()));
    if (!plan || plan->legs.empty()) return std::nullopt;
    Itinerary itinerary;
    itinerary.legs_ = std::make_shared<const std::vector<SolutionLeg>>(plan->legs);
    return itinerary;
}

void Itinerary::update(const World& world) {
    const std::vector<SolutionLeg>& legs = *legs_;
    const auto is_done = [&](const Objective& objective) {
        if (objective.lever) return world.lever_thrown(*objective.lever) != was_thrown_;
        return objective.done && objective.done(world);
    };
    while (!on_last_leg() && is_done(legs[leg_].objective)) resume(leg_ + 1, world);
    if (leg_ > 0 && legs[leg_ - 1].objective.done && !is_done(legs[leg_ - 1].objective) &&
        !player_can_get_to(legs[leg_].stand, world))
        --leg_;
}

void Itinerary::resume(std::size_t leg, const World& world) {
    leg_ = leg;
    if (const std::optional<std::size_t> id = lever()) was_thrown_ = world.lever_thrown(*id);
}

Vec2 Itinerary::place(const World& world) const {
    const SolutionLeg& leg = (*legs_)[leg_];
    const SurfaceMap& map = world.player().role->router().surfaces();
    return leg.stand ? map.position(leg.stand, world.tick()) : leg.objective.foot();
}

}  // namespace ledgehound
