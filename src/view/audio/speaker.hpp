#pragma once

#include <SFML/Audio/SoundStream.hpp>

#include <memory>
#include <mutex>

#include "view/audio/mixer.hpp"

namespace ledgehound::audio {

/// Feeds a mixer to the sound device, from SFML's own thread.
class Speaker final : public sf::SoundStream {
public:
    Speaker();
    ~Speaker() override { stop(); }

    template <typename Change>
    void with_mixer(const Change& change) {
        const std::lock_guard lock(mutex_);
        change(mixer_);
    }

private:
    bool onGetData(Chunk& chunk) override;
    void onSeek(sf::Time /*unused*/) override {}

    const int chunk_blocks_;
    std::mutex mutex_;
    Mixer mixer_;
    std::vector<sf::Int16> samples_;
};

/// Null if there is no device.
std::unique_ptr<Speaker> open_speaker();

}  // namespace ledgehound::audio
