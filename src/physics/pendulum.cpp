#include "physics/pendulum.hpp"

#include <algorithm>

#include "core/ticks.hpp"
#include "physics/box2d.hpp"

namespace ledgehound {
namespace {

// Chosen by eye: it swings a few times, and is still within ten seconds.
constexpr float kSwingGravity = 30;
constexpr float kAirDamping = 1.1F;
constexpr float kBobDensity = 5;
constexpr float kLinkHalfWidth = 0.1F;
constexpr int kJointIterations = 10;
constexpr double kLinkLength = 0.4;  ///< Tiles, at most, unless that makes too many.
constexpr int kMostLinks = 12;
constexpr double kStillWithin = 0.01;  ///< Tiles from the plumb line.

}  // namespace

std::vector<Vec2> Pendulum::hanging(double length) {
    const int links = std::clamp(static_cast<int>(std::ceil(length / kLinkLength)), 1, kMostLinks);
    std::vector<Vec2> joints;
    for (int i = 0; i <= links; ++i) joints.push_back({0, length * i / links});
    return joints;
}

Pendulum::Pendulum(double length, bool weighted)
    : world_(std::make_unique<b2World>(b2Vec2{0, kSwingGravity})),
      joints_(hanging(length)),
      previous_(joints_),
      link_length_(joints_[1].y) {
    const b2BodyDef hook;
    b2Body* above = world_->CreateBody(&hook);
    for (std::size_t i = 1; i < joints_.size(); ++i) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = to_box2d(lerp(joints_[i - 1], joints_[i], 0.5));
        body.linearDamping = body.angularDamping = kAirDamping;
        b2PolygonShape shape;
        shape.SetAsBox(kLinkHalfWidth, static_cast<float>(link_length_ / 2));
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = weighted && i + 1 == joints_.size() ? kBobDensity : 1;
        fixture.filter.maskBits = 0;
        b2Body* link = links_.emplace_back(world_->CreateBody(&body));
        link->CreateFixture(&fixture);
        b2RevoluteJointDef joint;
        joint.Initialize(above, link, to_box2d(joints_[i - 1]));
        world_->CreateJoint(&joint);
        above = link;
    }
}

Pendulum::~Pendulum() = default;

void Pendulum::push(const Box& zone, double speed, double share) {
    for (b2Body* link : links_) {
        if (!zone.contains(from_box2d(link->GetPosition()))) continue;
        const Vec2 velocity = from_box2d(link->GetLinearVelocity());
        link->SetLinearVelocity(to_box2d({std::lerp(velocity.x, speed, share), velocity.y}));
    }
}

void Pendulum::step() {
    world_->Step(static_cast<float>(kTickSeconds), kJointIterations, kJointIterations);
    previous_ = joints_;
    for (std::size_t i = 0; i < links_.size(); ++i)
        joints_[i + 1] = from_box2d(links_[i]->GetWorldPoint(to_box2d({0, link_length_ / 2})));
}

bool Pendulum::at_rest() const {
    return std::ranges::all_of(links_, [](const b2Body* link) {
        return !link->IsAwake() || (std::abs(link->GetPosition().x) < kStillWithin &&
                                    link->GetLinearVelocity().Length() < 4 * kStillWithin);
    });
}

std::vector<Vec2> Pendulum::joints(double alpha) const {
    std::vector<Vec2> between(joints_.size());
    for (std::size_t i = 0; i < between.size(); ++i)
        between[i] = lerp(previous_[i], joints_[i], alpha);
    return between;
}

}  // namespace ledgehound
