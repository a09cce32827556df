#include "view/audio/processors.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound::audio {
namespace {

/// In samples. Primes, so that the echoes never fall into step and ring.
constexpr std::array kDelayLengths{1327, 1637, 1993, 2371, 2789, 3251, 3767, 4363};
constexpr double kHallSeconds = 2.4;  ///< To fall by 60 dB.
constexpr float kHallBrightness = 0.55F;
constexpr float kDoorBrightness = 0.07F;  ///< About 500 Hz.
constexpr double kLimiterRecovery = 0.3;  ///< Seconds.

/// A one-pole low-pass filter. The tiny offset keeps a dying sound out of the denormal numbers,
/// which are a hundred times slower.
float low_pass(float& state, float sample, float brightness) {
    return state += (sample - state) * brightness + 1e-20F;
}

}  // namespace

Reverb::Reverb() {
    for (const int length : kDelayLengths) {
        const double feedback = std::pow(0.001, length / (kHallSeconds * kSampleRate));
        lines_.push_back({std::vector<float>(length), 0, static_cast<float>(feedback)});
    }
}

Block Reverb::process(const Block& dry) {
    Block wet{};
    for (int i = 0; i < kBlockFrames; ++i) {
        float sum = 0;
        for (DelayLine& line : lines_) {
            sum += low_pass(line.filtered, line.samples[line.at] * line.feedback, kHallBrightness);
        }
        // Taking twice the mean from each (a Householder reflection) mixes without adding energy.
        const float mixed = 2 * sum / kDelayLengths.size();
        const float input = (dry[i].left + dry[i].right) / 4;
        for (std::size_t e = 0; e < lines_.size(); ++e) {
            DelayLine& line = lines_[e];
            (e % 2 == 0 ? wet[i].left : wet[i].right) += line.filtered;
            line.samples[line.at] = line.filtered - mixed + (e % 4 < 2 ? input : -input);
            if (++line.at == line.samples.size()) line.at = 0;
        }
    }
    return wet;
}

void Muffler::process(Block& block, double amount) {
    const auto share = static_cast<float>(amount);
    for (Frame& frame : block) {
        frame.left += (low_pass(filtered_.left, frame.left, kDoorBrightness) - frame.left) * share;
        frame.right +=
            (low_pass(filtered_.right, frame.right, kDoorBrightness) - frame.right) * share;
    }
}

Block Limiter::process(const Block& next) {
    float peak = kCeiling;
    for (const Frame& frame : next) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    const double limit = static_cast<float>(kCeiling) / peak;
    const double recovered = gain_ + (1 - gain_) * kBlockSeconds / kLimiterRecovery;
    const double gain = std::min({recovered, std::exchange(held_limit_, limit), limit});
    Block out = std::exchange(held_, next);
    ramp(out, std::exchange(gain_, gain), gain);
    return out;
}

}  // namespace ledgehound::audio
