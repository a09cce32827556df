#pragma once

#include <map>

#include "sim/world.hpp"

// Where everyone went in a run. Unlike a recording, it means the same whatever the tuning. Its time
// is the score's, which runs on through retries.
namespace ledgehound {

enum class Support { Ground, Air, Ladder, Wall };
inline constexpr std::array<std::string_view, 4> kSupportNames{"ground", "air", "ladder", "wall"};

struct Footprint {
    Vec2 at;
    int facing = 1;
    Support support = Support::Ground;

    bool operator==(const Footprint&) const = default;
};

/// The player's path.
struct RunPath {
    static constexpr Tick kInterval = 3;
    /// An hour's. A longer run is traced no further.
    static constexpr std::size_t kMostPrints = 3600 * kTicksPerSecond / kInterval + 1;
    /// Prints farther apart than this, in tiles, are either side of a retry or a teleport.
    static constexpr double kLongestStride = 4;

    std::vector<Footprint> prints;  ///< From tick 0, one each `kInterval`.

    /// The tick of the last print.
    Tick length() const { return kInterval * std::max(static_cast<int>(prints.size()) - 1, 0); }
    /// Between prints, or at the nearer end. There must be one.
    Footprint at(double tick) const;
};

struct Sighting {
    Tick tick = 0;
    Vec2 at;
    bool chasing = false;
};

class Trace {
public:
    static constexpr Tick kGuardInterval = 3 * RunPath::kInterval;
    static constexpr std::size_t kMostGuards = 128;

    /// Call at the start, and after every tick or step back.
    void note(const World& world);

    const RunPath& player() const { return player_; }
    /// By id. Each is sighted every `kGuardInterval` for as long as it lives.
    const std::map<int, std::vector<Sighting>>& guards() const { return guards_; }

private:
    void forget_after(Tick tick);
    void sight_guards(const World& world, Tick tick);

    RunPath player_;
    std::map<int, std::vector<Sighting>> guards_;
};

}  // namespace ledgehound
