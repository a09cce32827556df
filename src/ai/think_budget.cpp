#include "ai/think_budget.hpp"

#include <utility>

namespace ledgehound {
namespace {

/// About half a millisecond's worth, and a little more for each mind.
constexpr int kAllowance = 5000;
constexpr int kAllowanceEach = 2;
/// A mind keeps its turn long enough to finish a thought, and not for ever.
constexpr Tick kLongestTurn = kTicksPerSecond;

}  // namespace

void ThinkBudget::begin_tick(Tick now, int minds) {
    turn_length_ = next_turn_ == turn_ && exhausted() && unopened_ == 0 ? turn_length_ + 1 : 0;
    turn_ = std::exchange(next_turn_, 0) + (turn_length_ >= kLongestTurn ? 1 : 0);
    allowance_ = 0;
    unopened_ = kAllowance + kAllowanceEach * minds;
    std::erase_if(examples_, [&](const Example& example) { return example.second < now - 1; });
}

void ThinkBudget::turn_to(int id) {
    thinker_ = id;
    if (id >= turn_) allowance_ += std::exchange(unopened_, 0);
}

void ThinkBudget::charge(int effort) {
    if (!exhausted() && effort >= allowance_) next_turn_ = thinker_;
    allowance_ = std::max(allowance_ - effort, 0);
}

}  // namespace ledgehound
