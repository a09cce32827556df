#pragma once

#include "physics/debris.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// What breaks or is dropped, and how its pieces look. `Debris` moves them.
class Shards {
public:
    explicit Shards(const Terrain& terrain) : debris_(terrain) {}

    /// The dead let fall what they carry.
    void disarm(const Event& death, Vec2 velocity);
    /// Ground turns to rubble.
    void shatter(const Polygon& shape, const Pose& pose);
    void smash(const Prop& prop, const Furniture& furniture, int way);

    void step(const World& world) { debris_.step(world.switches(), world.tick()); }
    void paint(const Moment& moment) const;
    void clear() { debris_.clear(); }

private:
    /// With no drawing it is rubble.
    struct Look {
        const Drawing* drawing = nullptr;
        Vec2 scale;
    };

    void throw_shard(Debris::Shard shard, const Look& look, Vec2 velocity);

    Random random_;
    Debris debris_;
    std::array<Look, Debris::kMost> looks_;  ///< By a shard's tag.
    int thrown_ = 0;
};

}  // namespace ledgehound
