#pragma once

#include <algorithm>
#include <cmath>

#include "view/audio/voice.hpp"

namespace ledgehound::audio {

/// How much sound to hand SFML at a time, for a device that mixes so often. OpenAL takes a whole
/// period at once. SFML queues three chunks and refills only those that are used up, so two must
/// outlast a period. They get one and a half, and no more, since each chunk delays every sound.
inline int blocks_a_chunk(int mixes_a_second) {
    constexpr int kLeast = 12;  // 17 ms, since SFML looks only every 10.
    if (mixes_a_second <= 0) return kLeast;
    return std::max(kLeast, static_cast<int>(std::lround(0.75 / mixes_a_second / kBlockSeconds)));
}

}  // namespace ledgehound::audio
