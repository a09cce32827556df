#pragma once

#include "view/audio/voice.hpp"

// What the mixer passes its blocks through.
namespace ledgehound::audio {

/// A stone hall, as a feedback delay network: eight lines of unrelated lengths, each fed back into
/// all the others.
class Reverb {
public:
    Reverb();
    /// The echoes alone, without `dry` itself.
    Block process(const Block& dry);

private:
    struct DelayLine {
        std::vector<float> samples;
        std::size_t at = 0;
        float feedback = 0;
        float filtered = 0;
    };

    std::vector<DelayLine> lines_;
};

/// Sound as if from behind a door.
class Muffler {
public:
    /// `amount` is from 0, which changes nothing, to 1.
    void process(Block& block, double amount);

private:
    Frame filtered_;
};

/// Turns loud passages down so that no sample passes the ceiling. It runs one block late, which
/// lets it slide down before a peak arrives instead of flattening it.
class Limiter {
public:
    /// -1.5 dB, leaving room for the overshoot of a device that resamples.
    static constexpr double kCeiling = 0.84;

    Block process(const Block& next);

private:
    Block held_{};
    double held_limit_ = 1;
    double gain_ = 1;
};

}  // namespace ledgehound::audio
