#include "view/audio/buffering.hpp"

#include <gtest/gtest.h>

namespace ledgehound::audio {
namespace {

TEST(Buffering, TwoChunksOutlastAnyPeriodWithoutNeedlessDelay) {
    for (const int device_rate : {44'100, 48'000, 96'000}) {
        for (const int period : {64, 256, 512, 1024, 2048, 4096, 8192}) {
            const double seconds = static_cast<double>(period) / device_rate;
            const double chunk = blocks_a_chunk(device_rate / period) * kBlockSeconds;
            EXPECT_GT(2 * chunk, seconds + 0.01) << period << " at " << device_rate;
            EXPECT_LT(chunk, std::max(seconds, 0.018)) << period << " at " << device_rate;
        }
    }
    EXPECT_GT(blocks_a_chunk(0), 0);
}

}  // namespace
}  // namespace ledgehound::audio
