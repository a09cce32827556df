#include "ai/think_budget.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace ledgehound {
namespace {

/// About half a millisecond's worth, and a little more for each mind.
constexpr int kAllowance = 5000;
constexpr int kAllowanceEach = 2;
constexpr int kOverdraft = kAllowance;
/// A mind keeps its turn long enough to finish a thought, and not for ever.
constexpr Tick kLongestTurn = kTicksPerSecond;

}  // namespace

void ThinkBudget::begin_tick(int minds) {
    turn_length_ = next_turn_ == turn_ && allowance_ <= 0 && unopened_ == 0 ? turn_length_ + 1 : 0;
    turn_ = std::exchange(next_turn_, 0);
    if (turn_length_ >= kLongestTurn) {
        ++turn_;
        turn_length_ = 0;
    }
    thinker_ = 0;
    allowance_ = std::min(allowance_, 0);
    unopened_ = kAllowance + kAllowanceEach * minds;
}

void ThinkBudget::turn_to(int id) {
    assert(id >= thinker_ && "minds think in order of id");
    thinker_ = id;
    if (id < turn_ || unopened_ == 0) return;
    allowance_ += std::exchange(unopened_, 0);
    if (allowance_ <= 0) next_turn_ = id;
}

int ThinkBudget::available(bool in_danger) const {
    return std::max(allowance_ + (in_danger ? unopened_ + kOverdraft : 0), 0);
}

void ThinkBudget::charge(int effort) {
    if (allowance_ > 0 && effort >= allowance_) next_turn_ = thinker_;
    allowance_ -= effort;
}

}  // namespace ledgehound
