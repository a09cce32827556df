#include "analysis/advice/obstacles.hpp"

#include <cassert>
#include <set>

#include "movement/controller.hpp"

namespace ledgehound {

Obstacles::Obstacles(const Stage& stage, const std::vector<bool>& levers)
    : probe_(stage.terrain()) {
    const std::vector<std::string_view> others = doors_worked_without_levers(stage.level());
    std::set<std::string_view> worked(others.begin(), others.end());
    assert(levers.size() == stage.level().levers.size());
    for (std::size_t i = 0; i < levers.size(); ++i) {
        const std::vector<std::string>& doors = stage.level().levers[i].doors;
        if (levers[i]) worked.insert(doors.begin(), doors.end());
    }
    std::vector<int> lasting;
    for (const Mechanism& mechanism : stage.terrain().mechanisms()) {
        const Piece& piece = mechanism.piece();
        const bool has_lever = piece.door && worked.contains(piece.door->name);
        const bool open = piece.door && piece.door->open;
        there_.push_back(has_lever || !open);
        gone_.push_back(has_lever || open || piece.crumble ||
                        (piece.blink && piece.blink->off > 0));
        if (!gone_.back() && !piece.moves()) lasting.push_back(static_cast<int>(gone_.size()) - 1);
    }
    probe_.suppose(std::move(lasting));
}

bool Obstacles::between(Vec2 a, Vec2 b) {
    return probe_.ray(a, b, {Material::Solid}).has_value();
}

bool Obstacles::leave_room(Vec2 point, Vec2 size) {
    return std::ranges::all_of(std::array{Vec2{size.x, 0}, Vec2{0, size.y}}, [&](Vec2 side) {
        const auto ahead = probe_.ray(point, point + side, {Material::Solid});
        return !ahead || !between(point, ahead->point - side + normalized(side) * (2 * kSlop));
    });
}

Drop::Drop(Vec2 from, const Gait& gait, Probe& probe) {
    const Vec2 fall{0, std::max(probe.terrain().abyss() - from.y, 0.0)};
    const auto ground = probe.sweep(gait.box(from), fall, {.one_way_lift = gait.min_lift});
    lands = ground.has_value();
    feet = from + fall * (ground ? ground->time : 1);
    spiked = probe.meets_spikes(gait.box(from), feet - from);
}

}  // namespace ledgehound
