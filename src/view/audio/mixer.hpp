#pragma once

#include "view/audio/processors.hpp"
#include "view/audio/sources.hpp"

namespace ledgehound::audio {

/// An effect as it is to be heard.
struct Cue {
    const Effect* effect = nullptr;
    double volume = 1;
    double pan = 0;
    double pitch = 1;
};

/// A gain that slides to its goal.
struct Fader {
    double level = 0;
    double goal = 0;

    /// Moves on by one block, and scales it. `seconds` is the time from silent to full.
    void apply(Block& block, double seconds);
};

/// A song being played, round and round.
class SongPlayer {
public:
    explicit SongPlayer(const Song& song) : song_(&song) {}

    /// The chase parts come in over the next beats if `hunted`, and otherwise die away. With
    /// the `alarm` up they stay, the alarm parts join them, and the song hurries.
    Block render(bool hunted, bool alarm = false);
    void fade_out() { fader_.goal = 0; }

    const Song& song() const { return *song_; }
    bool finished() const { return fader_.goal == 0 && fader_.level == 0; }

private:
    static constexpr std::size_t kMostVoices = 96;

    const Song* song_;
    VoicePool voice_pool_{kMostVoices};
    Fader fader_{0, 1};
    double time_ = 0;
    double next_beat_ = 0;
    std::size_t next_note_ = 0;
    double tension_ = 0;  ///< The level of the chase parts,
    double urgency_ = 0;  ///< and of the alarm parts.
};

/// Makes the whole of the game's sound, block by block. It knows nothing of devices or threads.
/// The songs and effects given to it must outlive it.
class Mixer {
public:
    static constexpr std::size_t kMostEffectVoices = 48;

    /// Each from 0 to 1.
    void set_volumes(double master, double music, double effects);
    void set_paused(bool paused) { paused_ = paused; }
    void set_hunted(bool hunted) { hunted_ = hunted; }
    void set_alarm(bool alarm) { alarm_ = alarm; }
    /// Cross-fades, unless it is playing already.
    void play(const Song& song);
    /// Unless the effect has only just played as loudly: a horde's footsteps would be one buzz.
    void play(const Cue& cue);

    Block render();

private:
    /// When an effect was last started, and how loudly.
    struct LastPlay {
        double at = 0;
        double volume = 0;
    };

    double time_ = 0;  ///< Seconds.
    std::map<const Effect*, LastPlay> played_;
    std::vector<SongPlayer> song_players_;  ///< The last is the current one; the rest are fading.
    VoicePool effects_{kMostEffectVoices};
    Fader music_volume_{1, 1};
    Fader effects_volume_{1, 1};
    bool paused_ = false;
    bool hunted_ = false;
    bool alarm_ = false;
    double muffled_ = 0;
    double music_reverb_ = 0;
    Muffler muffler_;
    Reverb reverb_;
    Limiter limiter_;
    Random random_;
};

}  // namespace ledgehound::audio
