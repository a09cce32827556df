#include "physics/debris.hpp"

#include <box2d/box2d.h>

namespace ledgehound {
namespace {

// Chosen by eye: shards fall a little slower than characters, bounce once or twice, and soon stop.
constexpr float kGravity = 34;
constexpr float kFriction = 0.6F;
constexpr float kRestitution = 0.35F;
/// Fewer than Box2D suggests (8 and 3), since nothing depends on where a shard ends.
constexpr int kVelocityIterations = 6;
constexpr int kPositionIterations = 2;
constexpr double kLeastSize = 0.04;  ///< Box2D asserts on shapes much smaller.
constexpr double kGroundReach = 2;   ///< More than a shard's size and a tick's fall.

b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

}  // namespace

Debris::Debris(const Terrain& terrain) : terrain_(&terrain) {}

Debris::~Debris() = default;

void Debris::add(Shard shard, Vec2 velocity, double spin) {
    if (shards_.size() == kMost) remove(0);
    if (!world_) {
        world_ = std::make_unique<b2World>(b2Vec2{0, kGravity});
        origin_ = shard.position;
    }
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position = to_box2d(shard.position - origin_);
    body.angle = static_cast<float>(shard.angle);
    body.linearVelocity = to_box2d(velocity);
    body.angularVelocity = static_cast<float>(spin);

    const b2Vec2 half = b2Max(to_box2d(shard.half), to_box2d({kLeastSize, kLeastSize}));
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 1;
    fixture.friction = kFriction;
    fixture.restitution = kRestitution;
    bodies_.push_back(world_->CreateBody(&body));
    bodies_.back()->CreateFixture(&fixture);

    shard.previous = shard.position;
    shard.previous_angle = shard.angle;
    shards_.push_back(shard);
}

void Debris::step() {
    for (std::size_t i = shards_.size(); i-- > 0;) {
        if (--shards_[i].left <= 0 || shards_[i].position.y > terrain_->abyss()) remove(i);
    }
    if (shards_.empty()) return clear();

    for (std::size_t i = 0; i < shards_.size(); ++i) {
        if (bodies_[i]->IsAwake()) lay_ground(shards_[i].position);
    }
    world_->Step(static_cast<float>(kTickSeconds), kVelocityIterations, kPositionIterations);
    for (std::size_t i = 0; i < shards_.size(); ++i) {
        Shard& shard = shards_[i];
        shard.previous = shard.position;
        shard.previous_angle = shard.angle;
        shard.position = origin_ + Vec2{bodies_[i]->GetPosition().x, bodies_[i]->GetPosition().y};
        shard.angle = bodies_[i]->GetAngle();
    }
}

void Debris::clear() {
    shards_.clear();
    bodies_.clear();
    laid_.clear();
    world_.reset();
}

/// Only the edges that shards come near are ever given to Box2D, so the level's size is no matter.
void Debris::lay_ground(Vec2 around) {
    for (const int id :
         terrain_->edge_index().query(Box::around(around, {kGroundReach, kGroundReach}))) {
        const Edge& edge = terrain_->edges()[id];
        const b2Vec2 a = to_box2d(edge.a - origin_);
        const b2Vec2 b = to_box2d(edge.b - origin_);
        if (edge.material == Material::Spikes || b2Distance(a, b) < kLeastSize) continue;
        if (!laid_.insert(id).second) continue;
        b2EdgeShape shape;
        shape.SetOneSided(a + a - b, a, b, b + b - a);
        const b2BodyDef fixed;
        world_->CreateBody(&fixed)->CreateFixture(&shape, 0);
    }
}

void Debris::remove(std::size_t index) {
    world_->DestroyBody(bodies_[index]);
    bodies_.erase(bodies_.begin() + static_cast<std::ptrdiff_t>(index));
    shards_.erase(shards_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ledgehound
