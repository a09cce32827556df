#pragma once

#include "nav/traversal/jump_executor.hpp"

namespace ledgehound {

/// Takes a body along a ladder, a wall or a ceiling: from the ground or a hold, to the next of
/// either. It steers by where the body is, so it can be left off and taken up again.
class ClimbExecutor {
public:
    /// Of `manoeuvre`, it uses `start`, `off_start` and `aim`, and `crawl_way` if that is not zero.
    ClimbExecutor(const Manoeuvre& manoeuvre, int from, int to)
        : start_(manoeuvre.start),
          off_start_(manoeuvre.off_start),
          way_(manoeuvre.crawl_way),
          from_(from),
          end_{to, manoeuvre.aim} {}

    Buttons buttons(const Body& body, Tick now, const SurfaceMap& map);

    /// Whether the body, seen after a step, is at the end or at other ground, or has lost its way.
    bool finished(const Body& body, Tick now, const SurfaceMap& map) const;
    /// Whether the body is as near to `hold` as a climb takes it.
    static bool is_at(const Body& body, const Surface& hold, const Gait& gait);

    int to() const { return end_.surface; }

private:
    Buttons on_ladder(const Body& body, const SurfaceMap& map) const;
    Buttons to_ladder(const Body& body, const SurfaceMap& map) const;
    Buttons crawling(const Body& body, const SurfaceMap& map) const;

    double start_;
    std::optional<Vec2> off_start_;
    int way_;
    int from_;
    Spot end_;
    Tick ticks_ = 0;
    Tick unsupported_ = 0;
    bool has_held_ = false;
    bool at_start_ = false;
};

}  // namespace ledgehound
