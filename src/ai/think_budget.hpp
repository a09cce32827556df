#pragma once

#include <algorithm>
#include <vector>

#include "nav/graph.hpp"

namespace ledgehound {

/// Shares out thinking far ahead among all minds, so that no tick takes long however many there
/// are. Effort is counted in searches of the terrain, as a clock would make runs differ.
class ThinkBudget {
public:
    void begin_tick(Tick now, int minds);
    /// Call before each mind thinks, in order of id.
    void turn_to(int id);

    bool exhausted() const { return allowance_ <= 0; }
    void charge(int effort);

    /// One of them has thought this link through and is taking it. Those with no time to think for
    /// themselves can go with it.
    void set_example(const Link& link, Tick now) { examples_.emplace_back(&link, now); }
    bool has_example(const Link& link) const {
        return std::ranges::count(examples_, &link, &Example::first) > 0;
    }

private:
    using Example = std::pair<const Link*, Tick>;

    int allowance_ = 0;
    int unopened_ = 0;  ///< This tick's allowance, until the mind whose turn it is comes up.
    int thinker_ = 0;
    int turn_ = 0;       ///< Lower ids have had theirs.
    int next_turn_ = 0;  ///< Who used up this tick's allowance, or zero.
    Tick turn_length_ = 0;
    std::vector<Example> examples_;
};

}  // namespace ledgehound
