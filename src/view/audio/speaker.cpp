#include "view/audio/speaker.hpp"

#include <AL/alc.h>
#include <SFML/System/Err.hpp>

#include <sstream>

#include "platform/standard_streams.hpp"
#include "view/audio/buffering.hpp"

namespace ledgehound::audio {
namespace {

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

}  // namespace

Speaker::Speaker() : chunk_blocks_(blocks_a_chunk(mixes_a_second())) {
    initialize(2, kSampleRate);
}

bool Speaker::onGetData(Chunk& chunk) {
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

/// SFML 2 tells that there is no device only by complaining.
std::unique_ptr<Speaker> open_speaker() {
    const ErrorCapture errors;
    auto speaker = std::make_unique<Speaker>();
    if (errors.complained()) return nullptr;
    speaker->play();
    return speaker;
}

}  // namespace ledgehound::audio
