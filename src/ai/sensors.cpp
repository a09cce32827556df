#include "ai/sensors.hpp"

#include <limits>

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// The spacing of the wall sensor's rays, and of the ledge sensors'.
constexpr double kRaySpacing = 0.25;
/// Rays start this far off the ground, so as not to graze it.
constexpr double kLift = 0.05;
/// Past an edge by this much, a body is clear of it.
constexpr double kClearance = 0.15;
/// Keeps what is exactly on the edge of a cone inside it, however that rounds.
constexpr double kConeTolerance = 1e-9;

}  // namespace

std::optional<RayHit> Sensors::cast(SensorKind kind, Vec2 from, Vec2 to,
                                    std::initializer_list<Material> materials) const {
    const auto hit = agent_.probe.ray(from, to, materials);
    if (log_) log_->push_back({kind, from, hit ? hit->point : to, hit.has_value()});
    return hit;
}

bool Sensors::sees(const Quarry& quarry, Cone cone) const {
    const Vec2 to_target = quarry.box.centre() - agent_.gait().eyes(agent_.body.position);
    const double range = length(to_target);
    if (!quarry.alive || range > cone.range) return false;
    const bool in_cone = to_target.x * agent_.body.facing >=
                         range * std::cos(radians(cone.angle / 2)) - kConeTolerance;
    // Nobody fails to notice being walked into.
    const bool touching = quarry.box.overlaps(agent_.gait().box(agent_.body.position));
    return (in_cone || touching) && has_line_to(quarry);
}

bool Sensors::has_line_to(const Quarry& quarry) const {
    const Vec2 eyes = agent_.gait().eyes(agent_.body.position);
    const Vec2 middle = quarry.box.centre();
    const Vec2 head{middle.x, quarry.box.min.y + kLift};
    return !cast(SensorKind::Sight, eyes, middle, {Material::Solid}) ||
           !cast(SensorKind::Sight, eyes, head, {Material::Solid});
}

bool Sensors::pit(int direction, double ahead) const {
    const Gait& gait = agent_.gait();
    const Body& body = agent_.body;
    const double half = gait.width / 2;
    if (agent_.probe.meets_spikes(gait.box(body.position),
                                  {direction * std::max(ahead, kRaySpacing), 0})) {
        return true;
    }

    // The ray spans all the heights at which ground within the slope limit could be. On a
    // downhill the box rests on its rear corner, so the fall is measured from there.
    const double rise = std::max(ahead - half, 0.0) * gait.steepest + gait.step_height + kLift;
    const double run = ahead + half;
    const double depth = agent_.archetype().senses.pit_depth;
    const Vec2 spot = body.position + Vec2{direction * ahead, 0};
    const auto hit =
        cast(SensorKind::Pit, spot + kUp * rise, spot + Vec2{0, depth + run * gait.steepest},
             {Material::Solid, Material::OneWay, Material::Spikes});
    if (!hit || hit->material == Material::Spikes) return true;
    if (!gait.can_stand_on(hit->normal)) return hit->normal.x * direction > 0;

    const auto descent = [&](Vec2 normal) {
        return std::max(0.0, direction * normal.x / -normal.y);
    };
    const double slope =
        std::max(descent(hit->normal), body.ground ? descent(body.ground->normal) : 0);
    return hit->point.y - body.position.y > depth + run * slope;
}

std::optional<Wall> Sensors::wall(int direction, double ahead) const {
    const Gait& gait = agent_.gait();
    const Vec2 feet = agent_.body.position;
    const double reach = gait.width / 2 + ahead;
    const auto wall_at = [&](double height) -> std::optional<double> {
        const Vec2 from = feet + kUp * height;
        const auto hit =
            cast(SensorKind::Wall, from, from + Vec2{direction * reach, 0}, {Material::Solid});
        if (!hit || gait.can_stand_on(hit->normal)) return std::nullopt;
        return std::abs(hit->point.x - feet.x) - gait.width / 2;
    };

    const double shin = std::min(gait.step_height + kLift, gait.height / 2);
    std::optional<double> distance;
    for (const double height : {shin, gait.height / 2, gait.height - kLift}) {
        if (!distance) distance = wall_at(height);
    }
    if (!distance) return std::nullopt;

    // Upward until there is an opening as tall as the body.
    const double highest = gait.jump_height + gait.height + 2 * kRaySpacing;
    const auto ceiling =
        cast(SensorKind::Wall, gait.chest(feet), feet + kUp * highest, {Material::Solid});
    double top = 0;
    for (double height = shin; height < (ceiling ? feet.y - ceiling->point.y : highest);
         height += kRaySpacing) {
        if (wall_at(height)) top = height;
        if (top == 0 || height - top < gait.height - kRaySpacing) continue;
        const Vec2 over = feet + Vec2{direction * (gait.width / 2 + *distance + kLift), -top};
        const auto ledge =
            cast(SensorKind::Wall, over + kUp * (kRaySpacing + kLift), over, {Material::Solid});
        return Wall{*distance, ledge ? feet.y - ledge->point.y : top + kRaySpacing};
    }
    return Wall{*distance, std::numeric_limits<double>::infinity()};
}

bool Sensors::wants_ledge(const Quarry& quarry) const {
    const Vec2 to_target = quarry.feet - agent_.body.position;
    return std::abs(to_target.y) > std::abs(to_target.x) * agent_.gait().steepest &&
           !has_line_to(quarry);
}

std::optional<double> Sensors::floor_ledge(double goal_x) const {
    return better_side(scan_floor(-1), scan_floor(1), goal_x);
}

std::optional<double> Sensors::ceiling_ledge(double goal_x) const {
    return better_side(scan_ceiling(-1), scan_ceiling(1), goal_x);
}

std::optional<double> Sensors::better_side(std::optional<double> left, std::optional<double> right,
                                           double goal_x) const {
    if (!left || !right) return left ? left : right;
    const auto way = [&](double x) {
        return std::abs(x - agent_.body.position.x) + std::abs(x - goal_x);
    };
    return way(*left) < way(*right) ? left : right;
}

std::optional<double> Sensors::scan_floor(int direction) const {
    const Gait& gait = agent_.gait();
    const double sway = (kRaySpacing + gait.width / 2) * gait.steepest + gait.step_height + kLift;
    Vec2 floor = agent_.body.position;
    for (double gone = 0; gone < agent_.archetype().senses.ledge_scan; gone += kRaySpacing) {
        const Vec2 next = floor + Vec2{direction * kRaySpacing, 0};
        if (agent_.probe.ray(floor + kUp * sway, next + kUp * sway, {Material::Solid})) break;
        const auto hit = cast(SensorKind::FloorLedge, next + kUp * sway, next - kUp * sway,
                              {Material::Solid, Material::OneWay});
        // A one-way in the floor is as good as an edge: it can be dropped through.
        if (!hit || hit->material == Material::OneWay) return next.x + direction * gait.width / 2;
        floor = hit->point;
    }
    return std::nullopt;
}

std::optional<double> Sensors::scan_ceiling(int direction) const {
    const Gait& gait = agent_.gait();
    Vec2 chest = gait.chest(agent_.body.position);
    const double top = agent_.body.position.y - gait.jump_height;
    for (double gone = 0; gone < agent_.archetype().senses.ledge_scan; gone += kRaySpacing) {
        const Vec2 next = chest + Vec2{direction * kRaySpacing, 0};
        if (!cast(SensorKind::CeilingLedge, chest, {chest.x, top}, {Material::Solid})) {
            // With no ceiling within a jump to begin with, there is nothing to get round.
            if (gone == 0) break;
            return chest.x + direction * (gait.width / 2 + kClearance - kRaySpacing / 2);
        }
        if (agent_.probe.ray(chest, next, {Material::Solid})) break;
        chest = next;
    }
    return std::nullopt;
}

}  // namespace ledgehound
