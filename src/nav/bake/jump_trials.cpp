#include "nav/bake/jump_trials.hpp"

#include "nav/bake/proof.hpp"

namespace ledgehound {
namespace {

/// A margin in reach asks for this share of itself in height.
constexpr double kHeightShare = 0.6;
/// A hold can be caught from this far below it.
constexpr double kCatchHeight = kHoldSpacing / 4;
/// A landing that moves may be this much lower than it was taken to be.
constexpr double kMovingHeight = 1;
/// A full run-up is this much longer than it takes to reach full speed.
constexpr double kSpareRunway = 0.15;

}  // namespace

Course JumpTrials::course_by(const Site& site, std::optional<double> via, double aim) const {
    const double lip = crossing_.landing().clamp(via.value_or(site.x));
    return {site, via, aim, lip, std::max(crossing_.drop(site, lip), crossing_.drop(site, aim))};
}

std::optional<Tick> JumpTrials::arrives(const Course& course, const Move& move,
                                        double margin) const {
    const double turn_x = course.via.value_or(course.site.x);
    const double lip = course.lip;
    const bool walks = course.site.launch == Launch::WalkOff && move.technique.plain();
    const double catchable = crossing_.target().is_hold() ? kCatchHeight : 0;
    const double lift = catchable + (walks ? gait_.step_height + kSlop : -margin * kHeightShare);
    const auto arrival =
        move.arrival(course.drop + lift + (crossing_.moves() && margin == 0 ? kMovingHeight : 0));
    const double across = std::abs(turn_x - course.site.x) + std::abs(lip - turn_x);
    const double spare = margin > 0 && !walks ? -margin : crossing_.slack();
    if (!arrival) return std::nullopt;
    const double helped = crossing_.drift(*arrival) * sign(lip - course.site.x);
    return across <= move.reach(*arrival) + helped + spare ? arrival : std::nullopt;
}

std::optional<Link> JumpTrials::attempt(const Course& course, const Move& move, Tick arrival,
                                        Tick turn, double run_up) {
    if (exhausted()) return std::nullopt;
    const Site& site = course.site;
    const int way = site.side != 0 ? site.side : sign(course.via.value_or(course.aim) - site.x);
    const Span room = crossing_.source().span().inset(kTakeoffInset);
    const double edge = room.clamp(site.x);
    const double back = crossing_.source().is_hold() ? 0 : run_up * (gait_.runway() + kSpareRunway);
    const Manoeuvre plan{.technique = move.technique,
                         .start = room.clamp(edge - way * back),
                         .takeoff = site.x,
                         .via = course.via.value_or(site.x),
                         .turn = turn,
                         .aim = crossing_.aim_for(course.aim),
                         .air_time = arrival};
    return prove(plan, crossing_.from(), crossing_.to(), crossing_.map(), probe_);
}

}  // namespace ledgehound
