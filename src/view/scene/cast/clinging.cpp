#include "view/scene/cast/clinging.hpp"

#include "movement/controller.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/cast/animation_state.hpp"

namespace ledgehound {
namespace {

/// The cosine beyond which ground is round the corner from the face that it holds.
constexpr double kSameSide = 0.3;
/// Ground counts if it is within this of the box, in tiles.
constexpr double kGroundReach = 0.1;
constexpr double kSuddenTurn = 0.5;  ///< Radians.

Vec2 footing_normal(const Character& character) {
    const Body& body = character.body;
    return lies_on_wall(character) ? body.hold : body.ground.value_or(Footing{}).normal;
}

double angle_of(Vec2 normal) {
    return std::atan2(normal.x, -normal.y);
}

}  // namespace

bool crawls_flat(const Gait& gait) {
    return gait.crawl_speed > 0 && gait.width > gait.height;
}

bool lies_on_wall(const Character& character) {
    return character.body.grip == Grip::Crawl && crawls_flat(character.gait());
}

Frame CrawlPose::frame(const Gait& gait, Vec2 feet) const {
    return Frame{gait.box(feet).centre()}.turned(angle).at({0, depth});
}

CrawlPose CrawlPose::following(const CrawlPose& before, const CrawlPose& goal, double kept) const {
    const bool sudden = std::abs(std::remainder(goal.angle - before.angle, 2 * kPi)) > kSuddenTurn;
    const CrawlPose& from = sudden ? goal : before;
    return {goal.angle + std::remainder(angle - from.angle, 2 * kPi) * kept,
            goal.depth + (depth - from.depth) * kept};
}

CrawlPose plain_crawl_pose(const Character& character) {
    const Vec2 normal = footing_normal(character);
    const Vec2 half = character.box().half();
    return {angle_of(normal), std::abs(normal.x) * half.x + std::abs(normal.y) * half.y};
}

CrawlPose close_crawl_pose(const Character& character, Vec2 feet, Probe& probe) {
    CrawlPose pose = plain_crawl_pose(character);
    if (!character.body.supported() || character.body.carrier() != kFixed) return pose;
    const Box box = character.gait().box(feet);
    const Vec2 normal = footing_normal(character);
    double least = length(box.half()) + kGroundReach;
    for (const Edge& edge : probe.edges(box.grown(kGroundReach))) {
        const Vec2 out = box.centre() - nearest_on_segment(box.centre(), edge.a, edge.b);
        if (edge.material == Material::Spikes || length(out) >= least ||
            dot(edge.normal, normal) < kSameSide || dot(normalized(out), normal) < kSameSide)
            continue;
        least = length(out);
        pose = {angle_of(out), least};
    }
    return pose;
}

int heading_of(const Character& character) {
    if (!lies_on_wall(character)) return facing_of(character);
    const Body& body = character.body;
    const double across = clockwise_along(body.hold).x;
    const bool strikes = character.action && std::abs(across) > kSameSide;
    return strikes ? sign(across) * facing_of(character) : body.crawl_way;
}

}  // namespace ledgehound
