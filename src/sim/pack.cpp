#include "sim/pack.hpp"

#include <map>

#include "ai/tactics/tactics.hpp"
#include "nav/route/likely_ways.hpp"
#include "nav/route/travel_times.hpp"

namespace ledgehound {
namespace {

/// A pack is this many chasers at most, within this of the target. The rest of a horde just trails.
constexpr std::size_t kPackSize = 10;
constexpr double kPackRange = 45;
/// A target is on the move above this speed, in tiles a second.
constexpr double kOnTheMove = 2;
/// A flanker makes for a place this far to the target's side, and the cut is on a grid of this.
constexpr double kFlankSide = 1;
constexpr double kFlankGrid = 2;
/// An interceptor must be there this many ticks before the target.
constexpr double kHeadStart = 10;
/// Only the likeliest of the target's ways are cut off.
constexpr std::size_t kWaysIntercepted = 2;
/// One that is this near, in ticks, is in the fight already.
constexpr double kEngaged = 40;
/// In ticks: what it is worth to keep the part that it has.
constexpr double kKeepsRole = 45;

/// The target, as one archetype's graph knows it.
struct TargetOnGraph {
    Spot spot;
    std::vector<Way> ways;
};

struct Member {
    Enemy* enemy = nullptr;
    AttackSlot before;
    Spot spot;
    double ticks = 0;  ///< To the target as it is now.
    int side = 0;      ///< That its quickest route comes from.
    Goal meeting;
    PackRole role = PackRole::Trail;
    double cost = HUGE_VAL;  ///< Of taking that role.

    Router& router() const { return enemy->role->router(); }
    const Tactics& tactics() const { return enemy->archetype().tactics; }
};

class PackPlan {
public:
    PackPlan(const Quarry& quarry, Probe& probe)
        : quarry_(quarry),
          probe_(probe),
          feet_(quarry.grounded ? quarry.feet : ground_below(quarry.feet, quarry.box, probe)),
          heading_(std::abs(quarry.velocity.x) > kOnTheMove ? sign(quarry.velocity.x) : 0) {}

    void add(Enemy& enemy, const AttackSlot& before) {
        Member member{&enemy, before};
        const SurfaceMap& map = member.router().surfaces();
        const TargetOnGraph& target = target_for(member);
        member.spot = map.locate(enemy.body, probe_.tick());
        // In the middle of a jump, it counts as at the far end.
        if (const int link = enemy.mind.navigator().follower().directions().link;
            !member.spot && link != kNoLink) {
            const Link& jump = member.router().graph().links()[link];
            member.spot = {jump.to, jump.landing_x};
        }
        if (!member.spot || !target.spot) return;
        const double left = member.router().ticks(member.spot, beside(target.spot, -1, map));
        const double right = member.router().ticks(member.spot, beside(target.spot, 1, map));
        member.ticks = std::min(left, right);
        member.side = left <= right ? -1 : 1;
        if (!enemy.mind.sees_quarry()) enemy.slot.meeting = {feet_, target.spot};
        if (member.ticks == HUGE_VAL) return;
        if (const std::optional<Member> flanker = past_recall(member)) {
            send(*flanker);
            ++past_recall_;
        } else {
            members_.push_back(member);
        }
    }

    void assign() {
        if (members_.size() < 2) return;
        // One that is behind a runner is on its heels, however near another is from the front.
        const auto trailer = std::ranges::min_element(members_, {}, [&](const Member& member) {
            return std::pair(
                member.side == heading_,
                member.ticks + (member.before.role == PackRole::Trail ? 0 : kKeepsRole));
        });
        std::iter_swap(members_.begin(), trailer);
        const std::span others = std::span(members_).subspan(1);
        for (Member& member : others) {
            if (engaged(member)) continue;
            if (!intercept(member, member.enemy->id)) flank(member, -members_.front().side);
            if (member.before.role != PackRole::Trail) member.cost -= kKeepsRole;
        }
        std::ranges::stable_sort(others, {}, &Member::cost);
        const std::size_t half = (others.size() + past_recall_ + 1) / 2;
        for (const Member& member : others.first(half - std::min(half, past_recall_))) {
            if (member.role != PackRole::Trail) send(member);
        }
    }

private:
    static void send(const Member& member) {
        member.enemy->slot.role = member.role;
        member.enemy->slot.meeting = member.meeting;
    }

    /// The member as a flanker, if it has come so far round that the direct route leads back.
    std::optional<Member> past_recall(Member member) {
        const Spot target = target_for(member).spot;
        if (member.before.meeting.cut.surface != target.surface || engaged(member)) return {};
        flank(member, 0);
        if (member.role != PackRole::Flank ||
            member.router().ticks(member.spot, {feet_, target}) <
                member.router().ticks(member.spot, member.meeting) + kKeepsRole)
            return {};
        return member;
    }

    /// One that was sent off, and only passes above or below the target, is not.
    bool engaged(const Member& member) const {
        const double rise = member.enemy->body.position.y - feet_.y;
        return member.ticks < kEngaged && heading_ == 0 &&
               (member.before.role == PackRole::Trail || member.enemy->gait().level_with(rise));
    }

    const TargetOnGraph& target_for(const Member& member) {
        Router& router = member.router();
        const auto [entry, fresh] = targets_.try_emplace({&router, member.tactics().intercept});
        TargetOnGraph& target = entry->second;
        if (!fresh) return target;
        router.observe(*probe_.switches(), probe_.tick());
        target.spot = router.spot_at(feet_, probe_.tick());
        if (target.spot && heading_ != 0 && member.tactics().intercept > 0) {
            target.ways = likely_ways(router, target.spot, heading_, std::abs(quarry_.velocity.x),
                                      member.tactics().intercept * kTicksPerSecond);
        }
        return target;
    }

    /// Next to `spot`, by a route that comes from that side. No place if there is no room there.
    Goal beside(Spot spot, int side, const SurfaceMap& map) const {
        const Span span = map[spot.surface].span();
        const double rounded = std::round(spot.x / kFlankGrid) * kFlankGrid;
        const double cut = span.inset(kFlankGrid).contains(rounded) ? rounded : std::round(spot.x);
        const Spot there{spot.surface, span.clamp(cut + side * kFlankSide)};
        if ((there.x - cut) * side <= 0) return {};
        return {
            .point = map.position(there, probe_.tick()), .spot = there, .cut = {spot.surface, cut}};
    }

    /// The first place on one of the likely ways that it can get to in time. Each starts with
    /// another way.
    bool intercept(Member& member, std::size_t first_way) {
        const std::vector<Way>& ways = target_for(member).ways;
        if (ways.empty()) return false;
        const SurfaceMap& map = member.router().surfaces();
        double horizon = 0;
        for (const Way& way : ways) horizon = std::max(horizon, way.back().ticks);
        const TravelTimes times(member.router().graph(), member.spot, horizon);
        const std::size_t tried = std::min(ways.size(), kWaysIntercepted);
        for (std::size_t i = 0; i < tried; ++i) {
            const Way& way = ways[(i + first_way) % tried];
            // Where a way just ends, the target will turn round.
            for (const Waypoint& point : std::span(way).subspan(1)) {
                const Goal goal{map.position(point.spot, probe_.tick()), point.spot};
                const double least =
                    std::max(distance(goal.point, member.enemy->body.position) / fastest(member),
                             times.least(point.spot) + kHeadStart);
                if (least > point.ticks || !map.shelter_at(point.spot) ||
                    member.router().ticks(member.spot, goal) + kHeadStart > point.ticks)
                    continue;
                member.role = PackRole::Intercept;
                member.meeting = goal;
                member.cost = point.ticks - member.tactics().intercept * kTicksPerSecond;
                return true;
            }
        }
        return false;
    }

    /// In tiles a tick.
    static double fastest(const Member& member) {
        const Gait& gait = member.enemy->gait();
        return std::max(gait.run_speed, gait.max_fall_speed / 2) * kTickSeconds;
    }

    void flank(Member& member, int side) {
        // The way round may be the one that it has just found no timing for.
        if (!member.enemy->mind.navigator().follower().blockages().empty()) return;
        // It keeps to the side that it set out for, or it would turn about as the others fight.
        if (const Goal& old = member.before.meeting;
            old.cut && old.cut.surface == target_for(member).spot.surface)
            side = sign(old.spot.x - old.cut.x);
        const Goal goal = beside(target_for(member).spot, side, member.router().surfaces());
        double ticks = member.router().ticks(member.spot, goal);
        // A target that runs toward it shortens the way.
        if (side == heading_) {
            const double own = member.enemy->gait().run_speed;
            ticks *= own / (own + std::abs(quarry_.velocity.x));
        }
        const double detour = ticks - member.ticks;
        if (member.tactics().flank == 0 || !(detour <= member.tactics().flank * kTicksPerSecond))
            return;
        member.role = PackRole::Flank;
        member.meeting = goal;
        member.cost = detour;
    }

    const Quarry& quarry_;
    Probe& probe_;
    Vec2 feet_;
    int heading_;
    std::map<std::pair<const Router*, double>, TargetOnGraph> targets_;
    std::vector<Member> members_;  ///< Those whose parts are open.
    std::size_t past_recall_ = 0;  ///< How many others there are.
};

/// Takes away its part, and returns what it had.
AttackSlot dismiss(Enemy& enemy) {
    const AttackSlot before = enemy.slot;
    enemy.slot.role = PackRole::Trail;
    enemy.slot.meeting = {};
    return before;
}

/// Given a part as well, it would turn to and fro between the two.
bool has_own_errand(const Chase& chase, const Enemy& enemy) {
    return chase.suspicious || chase.cover || chase.perch || chase.ambushing || enemy.slot.bell;
}

bool can_join(const Enemy& enemy, const Quarry& quarry) {
    const Archetype& archetype = enemy.archetype();
    const auto* chase = std::get_if<Chase>(&enemy.mind.state());
    return chase && !has_own_errand(*chase, enemy) && archetype.melee.exists() &&
           !archetype.stationary && archetype.navigation != Navigation::Sensors &&
           archetype.tactics.flank + archetype.tactics.intercept > 0 &&
           distance(enemy.body.position, quarry.feet) < kPackRange;
}

}  // namespace

void assign_roles(std::vector<Enemy>& enemies, const Quarry& quarry, Probe& probe) {
    std::vector<std::pair<double, Enemy*>> near;
    bool seen = false;
    for (Enemy& enemy : enemies) {
        seen = seen || (enemy.mind.is<Chase>() && enemy.mind.sees_quarry());
        // Those that have been sent off stay in the pack, however far round they go.
        const bool sent = enemy.slot.role != PackRole::Trail;
        if (can_join(enemy, quarry)) {
            near.emplace_back(sent ? 0 : distance(enemy.body.position, quarry.feet), &enemy);
        } else {
            dismiss(enemy);
        }
    }
    const bool hunts = seen && quarry.alive && enemies.size() > 1;
    const std::size_t size = hunts ? std::min(near.size(), kPackSize) : 0;
    std::ranges::partial_sort(near, near.begin() + static_cast<std::ptrdiff_t>(size));
    for (const auto& [away, enemy] : std::span(near).subspan(size)) dismiss(*enemy);
    if (size == 0) return;

    PackPlan plan(quarry, probe);
    for (const auto& [away, enemy] : std::span(near).first(size)) plan.add(*enemy, dismiss(*enemy));
    plan.assign();
}

}  // namespace ledgehound
