#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/random.hpp"

namespace ledgehound::audio {

inline constexpr int kSampleRate = 44100;
/// Pitch, filters and envelopes are worked out once a block; only loudness moves within one.
inline constexpr int kBlockFrames = 64;
inline constexpr double kBlockSeconds = static_cast<double>(kBlockFrames) / kSampleRate;

struct Frame {
    float left = 0;
    float right = 0;
};

using Block = std::array<Frame, kBlockFrames>;

/// Scales a block by a gain that slides across it, since a sudden change would click.
void ramp(Block& block, double from, double to);
void add(Block& sum, const Block& part, double gain = 1);

enum class Wave { Sine, Triangle, Saw, Square, Noise };
inline constexpr std::array<std::string_view, 5> kWaveNames{"sine", "triangle", "saw", "square",
                                                            "noise"};

enum class Filter { Low, Band, High };
inline constexpr std::array<std::string_view, 3> kFilterNames{"low", "band", "high"};

/// One oscillator, through one filter, under one envelope. Times are seconds, and frequencies are
/// multiples of the note's pitch. docs/sound.md explains each field.
struct Tone {
    Wave wave = Wave::Sine;
    double volume = 1;
    double pan = 0;
    double delay = 0;

    double attack = 0.002;
    double decay = 0.2;
    double sustain = 0;
    double release = 0.1;

    double pitch = 1;
    double pitch_to = 1;
    double glide = 0.2;
    double vibrato = 0;  ///< Semitones.
    double vibrato_rate = 5;

    Filter filter = Filter::Low;
    double cutoff = 0;  ///< Zero for no filter.
    double cutoff_to = 0;
    double resonance = 0.7;
};

/// Tones that sound together.
using Instrument = std::vector<Tone>;

struct Note {
    double start = 0;
    double length = 0;
    double pitch = 1;  ///< In hertz. It is about 1 for drums and effects, whose tones give hertz.
    double volume = 1;
    double pan = 0;  ///< From -1, left, to 1.
};

/// A tone sounding a note.
class Voice {
public:
    Voice(const Tone& tone, const Note& note, std::uint64_t seed);

    /// Adds its next block to `out`.
    void render(Block& out);
    /// Fades out within the next block.
    void cut() { end_ = age_; }

    bool finished() const { return age_ >= end_ && level_ == 0; }
    /// Roughly how much of it is still to be heard; zero once it is cut.
    double weight() const;

private:
    using Samples = std::array<float, kBlockFrames>;

    double envelope() const;
    double glided(double from, double to) const;
    Samples oscillate();
    void filter(Samples& samples);

    Tone tone_;
    Note note_;
    Random noise_;
    Frame sides_;
    double age_;  ///< Negative until it starts.
    double end_;
    float level_ = 0;
    float phase_ = 0;
    float band_ = 0;
    float low_ = 0;
};

/// Voices that sound together. When it is full, a new one takes the place of the faintest.
class VoicePool {
public:
    explicit VoicePool(std::size_t most) : most_(most) {}

    /// The note's `start` counts from now.
    void play(const Instrument& instrument, const Note& note);
    Block render();
    std::size_t size() const { return voices_.size(); }

private:
    bool make_room_for(const Voice& voice);

    std::size_t most_;
    std::vector<Voice> voices_;
    std::vector<Voice> leaving_;  ///< Displaced, with one block left in which to fade.
    Random seeds_;
};

}  // namespace ledgehound::audio
