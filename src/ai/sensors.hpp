#pragma once

#include "ai/agent.hpp"

namespace ledgehound {

enum class SensorKind { Sight, Pit, Wall, FloorLedge, CeilingLedge };

/// A ray as it was cast, ending where it hit.
struct SensorRay {
    SensorKind kind;
    Vec2 from;
    Vec2 to;
    bool hit = false;
};

/// A radius, and the whole angle in degrees around the way that the body faces.
struct Cone {
    double range = 0;
    double angle = 0;
};

struct Wall {
    double distance = 0;  ///< From the body's front.
    double height = 0;    ///< Above its feet. Infinite if no jump could get over it.
};

/// The five sensors. They read the terrain as it is now, and need no graph.
class Sensors {
public:
    /// Every ray is added to `log`, if given, for the overlay.
    explicit Sensors(const Agent& agent, std::vector<SensorRay>* log = nullptr)
        : agent_(agent), log_(log) {}

    bool sees(const Quarry& quarry, Cone cone) const;
    /// Whether no solid lies between its eyes and the target, however far and whichever way it
    /// faces.
    bool has_line_to(const Quarry& quarry) const;

    /// Whether there is no ground to walk on, or there are spikes, `ahead` of its middle.
    bool pit(int direction, double ahead) const;
    /// The wall within `ahead` of its front, if any.
    std::optional<Wall> wall(int direction, double ahead) const;

    /// Whether the ledge sensors are on: the target is hidden, and at a steeper angle than any
    /// ramp.
    bool wants_ledge(const Quarry& quarry) const;
    /// The x to stand at to drop off this floor, by the edge that makes the shorter way to
    /// `goal_x`.
    std::optional<double> floor_ledge(double goal_x) const;
    /// The x to jump from to get round the ceiling overhead, chosen likewise.
    std::optional<double> ceiling_ledge(double goal_x) const;

private:
    std::optional<RayHit> cast(SensorKind kind, Vec2 from, Vec2 to,
                               std::initializer_list<Material> materials) const;
    std::optional<double> scan_floor(int direction) const;
    std::optional<double> scan_ceiling(int direction) const;
    std::optional<double> better_side(std::optional<double> left, std::optional<double> right,
                                      double goal_x) const;

    Agent agent_;
    std::vector<SensorRay>* log_;
};

}  // namespace ledgehound
