#pragma once

#include "analysis/solver/planner.hpp"

namespace ledgehound {

/// What `solve` does in a level, in order, and how far along that a test player is.
class Itinerary {
public:
    /// None if `solve` finds no way.
    static std::optional<Itinerary> of(const std::shared_ptr<const Stage>& stage);

    /// Goes on past what has been done, or back to a plate whose door has shut again.
    void update(const World& world);
    void resume(std::size_t leg, const World& world);

    std::size_t leg() const { return leg_; }
    bool on_last_leg() const { return leg_ + 1 == legs_->size(); }
    /// Where to go, and any lever to strike there.
    Vec2 place(const World& world) const;
    std::optional<std::size_t> lever() const { return (*legs_)[leg_].objective.lever; }

private:
    std::shared_ptr<const std::vector<SolutionLeg>> legs_;
    std::size_t leg_ = 0;
    bool was_thrown_ = false;  ///< This leg's lever, as it began.
};

}  // namespace ledgehound
