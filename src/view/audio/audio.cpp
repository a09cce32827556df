#include "view/audio/audio.hpp"

#include <AL/alc.h>
#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>

#include <mutex>
#include <sstream>

#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"
#include "platform/standard_streams.hpp"
#include "view/audio/buffering.hpp"
#include "view/audio/world_cues.hpp"

namespace ledgehound {
using namespace audio;

/// In the order of `UiSound`.
constexpr std::array<std::string_view, 4> kUiEffects{"menu_move", "menu_confirm", "menu_back",
                                                     "menu_denied"};

/// While it lives, SFML's complaints are collected and standard error is shut: with no device,
/// OpenAL and ALSA write a hundred lines straight to it.
class ErrorCapture {
public:
    ErrorCapture() : saved_stream_(sf::err().rdbuf(&complaints_)) {}
    ~ErrorCapture() { sf::err().rdbuf(saved_stream_); }

    bool complained() const { return !complaints_.str().empty(); }

private:
    std::stringbuf complaints_;
    std::streambuf* saved_stream_;
    platform::StderrSilencer silencer_;
};

/// Of the device that SFML has opened.
int mixes_a_second() {
    ALCint rate = 0;
    if (ALCcontext* const context = alcGetCurrentContext())
        alcGetIntegerv(alcGetContextsDevice(context), ALC_REFRESH, 1, &rate);
    return rate;
}

/// Feeds a mixer to the sound device, from SFML's own thread.
class Speaker final : public sf::SoundStream {
public:
    Speaker() { initialize(2, kSampleRate); }
    ~Speaker() override { stop(); }

    template <typename Change>
    void with_mixer(const Change& change) {
        const std::lock_guard lock(mutex_);
        change(mixer_);
    }

private:
    bool onGetData(Chunk& chunk) override {
        samples_.clear();
        for (int i = 0; i < chunk_blocks_; ++i) {
            const std::lock_guard lock(mutex_);
            for (const Frame& frame : mixer_.render()) {
                samples_.push_back(static_cast<sf::Int16>(frame.left * INT16_MAX));
                samples_.push_back(static_cast<sf::Int16>(frame.right * INT16_MAX));
            }
        }
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*unused*/) override {}

    const int chunk_blocks_ = blocks_a_chunk(mixes_a_second());
    std::mutex mutex_;
    Mixer mixer_;
    std::vector<sf::Int16> samples_;
};

/// Null if there is no device, which SFML 2 tells only by complaining.
std::unique_ptr<Speaker> open_speaker() {
    const ErrorCapture errors;
    auto speaker = std::make_unique<Speaker>();
    if (errors.complained()) return nullptr;
    speaker->play();
    return speaker;
}

struct Audio::Parts {
    Library library{data_folder() / "assets"};
    std::unique_ptr<Speaker> speaker = open_speaker();
};

Audio::Audio() {
    try {
        parts_ = std::make_unique<Parts>();
        if (parts_->speaker) return;
        parts_.reset();
        log::warn("no sound device could be opened; playing without sound");
    } catch (const BadFile& bad) {
        const auto error =
            std::ranges::find(bad.problems(), Problem::Severity::Error, &Problem::severity);
        log::warn("playing without sound: " + error->text());
    }
}

Audio::~Audio() = default;

void Audio::set_volumes(double master, double music, double effects) {
    if (!parts_) return;
    parts_->speaker->with_mixer([&](Mixer& mixer) { mixer.set_volumes(master, music, effects); });
}

void Audio::play_music(std::string_view name) {
    if (!parts_) return;
    parts_->speaker->with_mixer([&](Mixer& mixer) { mixer.play(parts_->library.song(name)); });
}

void Audio::after_tick(const World& world) {
    if (!parts_) return;
    const std::vector<Cue> cues = cues_for_tick(world, parts_->library.bank());
    const bool chased = hunted(world);
    parts_->speaker->with_mixer([&](Mixer& mixer) {
        for (const Cue& cue : cues) mixer.play(cue);
        mixer.set_hunted(chased);
        mixer.set_alarm(alarmed(world));
    });
}

void Audio::after_step_back(const World& world) {
    if (!parts_) return;
    const bool chased = hunted(world);
    parts_->speaker->with_mixer([&](Mixer& mixer) {
        mixer.set_hunted(chased);
        mixer.set_alarm(alarmed(world));
    });
}

void Audio::set_paused(bool paused) {
    if (!parts_) return;
    parts_->speaker->with_mixer([&](Mixer& mixer) { mixer.set_paused(paused); });
}

void Audio::play(UiSound sound) {
    if (!parts_) return;
    const auto cue = find_cue(parts_->library.bank(), kUiEffects[static_cast<std::size_t>(sound)]);
    if (cue) parts_->speaker->with_mixer([&](Mixer& mixer) { mixer.play(*cue); });
}

}  // namespace ledgehound
