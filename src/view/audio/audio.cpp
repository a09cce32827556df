#include "view/audio/audio.hpp"

#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"
#include "view/audio/speaker.hpp"
#include "view/audio/world_cues.hpp"

namespace ledgehound {
using namespace audio;

namespace {

/// In the order of `UiSound`.
constexpr std::array<std::string_view, 4> kUiEffects{"menu_move", "menu_confirm", "menu_back",
                                                     "menu_denied"};

void follow_chase(Speaker& speaker, const World& world) {
    // Asked outside the lock, which the sound's thread may be waiting for.
    const bool chased = hunted(world);
    speaker.with_mixer([&](Mixer& mixer) {
        mixer.set_hunted(chased);
        mixer.set_alarm(alarmed(world));
    });
}

}  // namespace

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
    parts_->speaker->with_mixer([&](Mixer& mixer) {
        for (const Cue& cue : cues) mixer.play(cue);
    });
    follow_chase(*parts_->speaker, world);
}

void Audio::after_step_back(const World& world) {
    if (!parts_) return;
    follow_chase(*parts_->speaker, world);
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
