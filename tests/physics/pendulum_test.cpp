#include "physics/pendulum.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

TEST(Pendulum, SwingsBothWaysInOnePieceAndComesToRest) {
    for (const double drop : {1.0, 3.0, 12.0}) {
        for (const bool weighted : {false, true}) {
            SCOPED_TRACE(testing::Message() << drop << " " << weighted);
            Pendulum pendulum(drop, weighted);
            pendulum.push({{-1, drop / 2}, {1, drop}}, 5, 1);
            Span reach{0, 0};
            for (int tick = 0; tick < 900 && !pendulum.at_rest(); ++tick) {
                pendulum.step();
                const Vec2 tip = pendulum.joints().back();
                reach = {std::min(reach.low, tip.x), std::max(reach.high, tip.x)};
                ASSERT_LT(length(tip), drop * 1.05);
            }
            EXPECT_GT(reach.high, 0.4);
            EXPECT_LT(reach.low, -0.1);
            EXPECT_TRUE(pendulum.at_rest());
        }
    }
}

}  // namespace
}  // namespace ledgehound
