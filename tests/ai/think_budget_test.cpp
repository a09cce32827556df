#include "ai/think_budget.hpp"

#include <gmock/gmock.h>

#include <array>

namespace ledgehound {
namespace {

TEST(ThinkBudgets, NeighboursThatAllWantEverythingGetEqualShares) {
    ThinkBudget budget;
    std::array<int, 4> turns{};
    for (Tick tick = 0; tick < 20 * kTicksPerSecond; ++tick) {
        budget.begin_tick(turns.size());
        for (int id = 0; id < std::ssize(turns); ++id) {
            budget.turn_to(id);
            const int effort = budget.available(false);
            budget.charge(effort);
            turns[id] += effort > 0 ? 1 : 0;
        }
    }
    EXPECT_THAT(turns, testing::Each(testing::Ge(4 * kTicksPerSecond)));
}

}  // namespace
}  // namespace ledgehound
