#include "ai/follow/route_keeper.hpp"

namespace ledgehound {
namespace {

/// What has failed is left out for this long, or at first only briefly if there is no other way.
constexpr Tick kLinkCooldown = 20 * kTicksPerSecond;
constexpr Tick kShortLinkCooldown = 3 * kTicksPerSecond;
/// The target must move this far before the route is asked for again. If it cannot be reached, the
/// nearest point to it follows it closely.
constexpr double kRerouteDistance = 3;
constexpr double kNearestPointDistance = 0.25;
/// From far off a step along one surface changes nothing, so it must also be this share of the way.
constexpr double kRerouteShare = 0.1;

}  // namespace

void RouteKeeper::update(const Agent& agent, Spot here, const Goal& goal) {
    Router& router = agent.role.router();
    if (!closures_.links.empty() || !blockages_.empty()) reopen(agent);
    if (goal.cut != goal_cut_) {
        if (goal_cut_) closures_.cuts.erase(closures_.cuts.begin());
        if (goal.cut) closures_.cuts.insert(closures_.cuts.begin(), goal.cut);
        goal_cut_ = goal.cut;
        asked_.reset();
    }
    const int surfaces = router.surfaces().size();
    const Question now{closures_.section_at(here, surfaces),
                       closures_.section_at(goal.spot, surfaces), goal.point, router.outlook()};
    const double far_enough =
        directions_.status == RouteStatus::Complete
            ? std::max(kRerouteDistance, kRerouteShare * std::abs(goal.point.x - here.x))
            : kNearestPointDistance;
    if (!asked_ || asked_->from != now.from || asked_->to != now.to ||
        asked_->outlook != now.outlook || distance(asked_->point, now.point) > far_enough) {
        directions_ = router.directions(here, goal, closures_);
        asked_ = now;
    }
    if (directions_.status == RouteStatus::Complete) directions_.end = goal.spot;
}

void RouteKeeper::reopen(const Agent& agent) {
    // Never while it waits for another link, which would not get its turn.
    if (asked_ && directions_.link != kNoLink) return;
    const bool only_way = directions_.status == RouteStatus::Partial;
    if (agent.now() < closed_at_ + (only_way ? kShortLinkCooldown + retry_after_ : kLinkCooldown))
        return;
    // Finding that no timing works is dear, so it is done less and less often.
    retry_after_ = only_way && !blockages_.empty()
                       ? std::min(2 * retry_after_ + kShortLinkCooldown, kLinkCooldown)
                       : 0;
    closures_ = {};
    goal_cut_ = {};
    blockages_.clear();
    asked_.reset();
}

void RouteKeeper::forget() {
    directions_ = {};
    asked_.reset();
}

void RouteKeeper::close(int link, Tick now) {
    if (link != kNoLink) closures_.links.push_back(link);
    closed_at_ = now;
    asked_.reset();
}

void RouteKeeper::close(const Blockage& blockage, Tick now) {
    if (blockage.cut) closures_.cuts.push_back(blockage.cut);
    blockages_.push_back(blockage);
    close(blockage.link, now);
}

}  // namespace ledgehound
