#include "physics/debris.hpp"

#include "physics/box2d.hpp"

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
/// A belt is laid this much higher, or a floor that it is flush with would hold its load back.
constexpr double kBeltLift = 0.03;

/// Makes a conveyor's top drag what lies on it. A body's user data is its mechanism's index + 1.
class Belts final : public b2ContactListener {
public:
    explicit Belts(const Terrain& terrain) : terrain_(terrain) {}

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        // Box2D puts the edge first.
        const auto mechanism = contact->GetFixtureA()->GetBody()->GetUserData().pointer;
        if (mechanism == 0) return;
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        const auto speed =
            static_cast<float>(terrain_.mechanisms()[mechanism - 1].piece().conveyor);
        contact->SetTangentSpeed(manifold.normal.y < 0 ? -speed : 0);
    }

private:
    const Terrain& terrain_;
};

/// `origin` is where the body is, in the coordinates of the edge.
void add_edge(b2Body& body, const Edge& edge, Vec2 origin) {
    const b2Vec2 a = to_box2d(edge.a - origin);
    const b2Vec2 b = to_box2d(edge.b - origin);
    if (edge.material == Material::Spikes || b2Distance(a, b) < kLeastSize) return;
    b2EdgeShape shape;
    shape.SetOneSided(a + a - b, a, b, b + b - a);
    body.CreateFixture(&shape, 0);
}

}  // namespace

Debris::Debris(const Terrain& terrain)
    : terrain_(&terrain), belts_(std::make_unique<Belts>(terrain)) {}

Debris::~Debris() = default;

void Debris::add(Shard shard, Vec2 velocity, double spin) {
    if (shards_.size() == kMost) remove(0);
    if (!world_) {
        world_ = std::make_unique<b2World>(b2Vec2{0, kGravity});
        world_->SetContactListener(belts_.get());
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

void Debris::step(const Switches& switches, Tick tick) {
    for (std::size_t i = shards_.size(); i-- > 0;) {
        if (--shards_[i].left <= 0 || shards_[i].position.y > terrain_->abyss()) remove(i);
    }
    if (shards_.empty()) return clear();

    for (std::size_t i = 0; i < shards_.size(); ++i) {
        if (!bodies_[i]->IsAwake()) continue;
        lay_ground(shards_[i].position);
        lay_mechanisms(shards_[i].position);
    }
    drive_mechanisms(switches, tick);
    world_->Step(static_cast<float>(kTickSeconds), kVelocityIterations, kPositionIterations);
    for (std::size_t i = 0; i < shards_.size(); ++i) {
        Shard& shard = shards_[i];
        shard.previous = shard.position;
        shard.previous_angle = shard.angle;
        shard.position = origin_ + from_box2d(bodies_[i]->GetPosition());
        shard.angle = bodies_[i]->GetAngle();
    }
}

void Debris::clear() {
    shards_.clear();
    bodies_.clear();
    laid_.clear();
    mechanisms_.clear();
    world_.reset();
}

/// Only the edges that shards come near are ever given to Box2D, so the level's size is no matter.
void Debris::lay_ground(Vec2 around) {
    for (const int id :
         terrain_->edge_index().query(Box::around(around, {kGroundReach, kGroundReach}))) {
        if (!laid_.insert(id).second) continue;
        const b2BodyDef fixed;
        add_edge(*world_->CreateBody(&fixed), terrain_->edges()[id], origin_);
    }
}

void Debris::lay_mechanisms(Vec2 around) {
    for (const int id :
         terrain_->mechanism_index().query(Box::around(around, {kGroundReach, kGroundReach}))) {
        b2Body*& body = mechanisms_[id];
        if (body) continue;
        const Mechanism& mechanism = terrain_->mechanisms()[id];
        b2BodyDef kinematic;
        kinematic.type = b2_kinematicBody;
        kinematic.userData.pointer = id + 1;
        body = world_->CreateBody(&kinematic);
        const Vec2 sunk{0, mechanism.piece().conveyor != 0 ? kBeltLift : 0};
        for (const Edge& edge : mechanism.edges())
            add_edge(*body, edge, mechanism.pose(0).hub + sunk);
    }
}

/// Each starts from its true pose, at the speed that takes it to the next, so friction carries.
void Debris::drive_mechanisms(const Switches& switches, Tick tick) {
    for (const auto& [id, body] : mechanisms_) {
        const Mechanism& mechanism = terrain_->mechanisms()[id];
        const Pose from = mechanism.pose(tick - 1);
        const Pose to = mechanism.pose(tick);
        const double turn = std::remainder(to.angle - from.angle, radians(360));
        body->SetEnabled(switches.present(id, tick));
        body->SetTransform(to_box2d(from.hub + from.offset - origin_),
                           static_cast<float>(std::remainder(from.angle, radians(360))));
        body->SetLinearVelocity(to_box2d((to.offset - from.offset) / kTickSeconds));
        body->SetAngularVelocity(static_cast<float>(turn / kTickSeconds));
    }
}

void Debris::remove(std::size_t index) {
    world_->DestroyBody(bodies_[index]);
    bodies_.erase(bodies_.begin() + static_cast<std::ptrdiff_t>(index));
    shards_.erase(shards_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ledgehound
