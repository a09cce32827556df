#include "view/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ledgehound::audio {
namespace {

constexpr double kPi = std::numbers::pi;
/// In cycles a sample: safely under half the sample rate.
constexpr double kHighest = 0.45;

/// From 1 down to 0. It is close to a natural decay but, unlike one, it ends.
double fade(double age, double length) {
    const double left = std::clamp(1 - age / length, 0.0, 1.0);
    return left * left * left;
}

/// Starts at zero and rises, as a sine does.
float triangle(float phase) {
    return 1 - 4 * std::abs(phase < 0.75F ? phase - 0.25F : phase - 1.25F);
}

/// A polynomial that bends the triangle to within 0.02% of a sine, several times faster.
float sine(float phase) {
    const float x = triangle(phase);
    return x * (1.5706268F + x * x * (-0.6432292F + x * x * 0.0727102F));
}

/// The samples either side of the drop are rounded off (PolyBLEP), or high notes would alias.
float saw(float phase, float step) {
    const float after = std::max(0.0F, 1 - phase / step);
    const float before = std::max(0.0F, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

float square(float phase, float step) {
    return saw(phase, step) - saw(phase < 0.5F ? phase + 0.5F : phase - 0.5F, step);
}

}  // namespace

void ramp(Block& block, double from, double to) {
    for (int i = 0; i < kBlockFrames; ++i) {
        const auto gain = static_cast<float>(from + (to - from) * (i + 1) / kBlockFrames);
        block[i] = {block[i].left * gain, block[i].right * gain};
    }
}

void add(Block& sum, const Block& part, double gain) {
    for (int i = 0; i < kBlockFrames; ++i) {
        sum[i].left += part[i].left * static_cast<float>(gain);
        sum[i].right += part[i].right * static_cast<float>(gain);
    }
}

Voice::Voice(const Tone& tone, const Note& note, std::uint64_t seed)
    : tone_(tone),
      note_(note),
      noise_(seed),
      age_(-note.start - tone.delay),
      end_(std::max(tone.attack + tone.decay, tone.sustain > 0 ? note.length + tone.release : 0)) {
    // A quarter circle keeps the power the same wherever the sound is placed.
    const double angle = (std::clamp(note.pan + tone.pan, -1.0, 1.0) + 1) * kPi / 4;
    sides_ = {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

void Voice::render(Block& out) {
    age_ += kBlockSeconds;
    if (age_ <= 0) return;
    Samples samples = oscillate();
    if (tone_.cutoff > 0) filter(samples);

    const auto goal = static_cast<float>(envelope() * tone_.volume * note_.volume);
    const float slope = (goal - level_) / kBlockFrames;
    for (int i = 0; i < kBlockFrames; ++i) {
        const float sample = samples[i] * (level_ + slope * static_cast<float>(i + 1));
        out[i].left += sample * sides_.left;
        out[i].right += sample * sides_.right;
    }
    level_ = goal;
}

double Voice::weight() const {
    return age_ < end_ ? note_.volume * tone_.volume * (1 - std::max(age_, 0.0) / end_) : 0;
}

double Voice::envelope() const {
    if (age_ >= end_) return 0;
    const double struck = (1 - tone_.sustain) * fade(age_ - tone_.attack, tone_.decay);
    const double held = tone_.sustain * fade(age_ - note_.length, tone_.release);
    return std::min(age_ / tone_.attack, 1.0) * (struck + held);
}

/// In cycles a sample. It moves evenly in octaves, as the ear hears pitch.
double Voice::glided(double from, double to) const {
    const double multiple = from * std::pow(to / from, std::min(age_ / tone_.glide, 1.0));
    return multiple * note_.pitch / kSampleRate;
}

Voice::Samples Voice::oscillate() {
    const double semitones = tone_.vibrato * std::sin(2 * kPi * tone_.vibrato_rate * age_);
    const auto step = static_cast<float>(
        std::min(glided(tone_.pitch, tone_.pitch_to) * std::exp2(semitones / 12), kHighest));
    Samples samples;
    for (float& sample : samples) {
        switch (tone_.wave) {
            case Wave::Sine:
                sample = sine(phase_);
                break;
            case Wave::Triangle:
                sample = triangle(phase_);
                break;
            case Wave::Saw:
                sample = saw(phase_, step);
                break;
            case Wave::Square:
                sample = square(phase_, step);
                break;
            case Wave::Noise:
                sample = static_cast<float>(noise_.between(-1, 1));
                break;
        }
        phase_ += step;
        if (phase_ >= 1) phase_ -= 1;
    }
    return samples;
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
void Voice::filter(Samples& samples) {
    const double cutoff = std::min(glided(tone_.cutoff, tone_.cutoff_to), kHighest);
    const auto gain = static_cast<float>(std::tan(kPi * cutoff));
    const auto damping = static_cast<float>(1 / tone_.resonance);
    const float scale = 1 / (1 + gain * (gain + damping));
    for (float& sample : samples) {
        const float high = (sample - (damping + gain) * band_ - low_) * scale;
        const float band = gain * high + band_;
        const float low = gain * band + low_;
        band_ = gain * high + band;
        low_ = gain * band + low;
        sample = tone_.filter == Filter::Low ? low : tone_.filter == Filter::Band ? band : high;
    }
}

void VoicePool::play(const Instrument& instrument, const Note& note) {
    for (const Tone& tone : instrument) {
        const Voice voice(tone, note, seeds_.next());
        if (voices_.size() < most_ || make_room_for(voice)) voices_.push_back(voice);
    }
}

bool VoicePool::make_room_for(const Voice& voice) {
    const auto faintest = std::ranges::min_element(voices_, {}, &Voice::weight);
    if (faintest->weight() >= voice.weight()) return false;
    faintest->cut();
    if (!faintest->finished()) leaving_.push_back(*faintest);
    voices_.erase(faintest);
    return true;
}

Block VoicePool::render() {
    Block out{};
    for (Voice& voice : voices_) voice.render(out);
    for (Voice& voice : leaving_) voice.render(out);
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    leaving_.clear();
    return out;
}

}  // namespace ledgehound::audio
