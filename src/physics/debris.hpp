#pragma once

#include <map>
#include <memory>
#include <unordered_set>

#include "physics/switches.hpp"

class b2Body;
class b2ContactListener;
class b2World;

namespace ledgehound {

/// Boxes that tumble over the terrain and ride its mechanisms as Box2D rigid bodies. They are for
/// show: a `b2World` cannot be copied or rewound, so the simulation never knows of them.
class Debris {
public:
    static constexpr std::size_t kMost = 96;

    struct Shard {
        Vec2 position;  ///< Of its centre.
        double angle = 0;
        Vec2 half;      ///< Of its size.
        Tick left = 0;  ///< Until it is removed.
        int tag = 0;    ///< The caller's own.
        Vec2 previous;  ///< With `previous_angle`, where it was a tick ago.
        double previous_angle = 0;
    };

    /// `terrain` must outlive it.
    explicit Debris(const Terrain& terrain);
    ~Debris();

    /// `spin` is in radians a second. Beyond `kMost`, the oldest goes.
    void add(Shard shard, Vec2 velocity, double spin);
    /// Into `tick`, where the mechanisms are then.
    void step(const Switches& switches, Tick tick);
    void clear();

    /// Oldest first.
    const std::vector<Shard>& shards() const { return shards_; }

private:
    void lay_ground(Vec2 around);
    void lay_mechanisms(Vec2 around);
    void drive_mechanisms(const Switches& switches, Tick tick);
    void remove(std::size_t index);

    const Terrain* terrain_;
    std::unique_ptr<b2ContactListener> belts_;
    std::unique_ptr<b2World> world_;  ///< Only while there are shards.
    Vec2 origin_;                     ///< Of that world, whose floats are coarse far from it.
    std::vector<Shard> shards_;
    std::vector<b2Body*> bodies_;
    std::unordered_set<int> laid_;       ///< The terrain's edges that it has been given.
    std::map<int, b2Body*> mechanisms_;  ///< Likewise, as kinematic bodies.
};

}  // namespace ledgehound
