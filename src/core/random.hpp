#pragma once

#include <cstdint>

namespace ledgehound {

/// SplitMix64. The standard distributions differ between libraries, which would break replays.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// Uniform in [low, high).
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    /// Uniform in [0, count).
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    bool chance(double probability) { return between(0, 1) < probability; }

private:
    std::uint64_t state_;
};

/// Folds `value` into a hash.
inline std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    return Random(hash * 0x100000001b3 + value).next();
}

}  // namespace ledgehound
