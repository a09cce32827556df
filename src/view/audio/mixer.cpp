#include "view/audio/mixer.hpp"

#include "core/vec2.hpp"

namespace ledgehound::audio {
namespace {

constexpr double kFadeInSeconds = 0.6;
constexpr double kFadeOutSeconds = 1.2;
constexpr double kVolumeSeconds = 0.05;
constexpr double kMuffleSeconds = 0.25;
constexpr double kBeatsToTighten = 2;
/// Slow, so that a moment out of sight does not break the chase.
constexpr double kBeatsToRelax = 8;
constexpr double kEffectsReverb = 0.1;
constexpr double kRepeatSeconds = 0.07;

/// The curve makes a slider's steps sound even.
double gain_of(double slider) {
    return slider > 0 ? std::pow(std::min(slider, 1.0), 1.5) : 0;
}

/// The level of parts that come in while they are `wanted`.
double after_beat(double level, bool wanted) {
    return approach(level, wanted ? 1 : 0, 1 / (wanted ? kBeatsToTighten : kBeatsToRelax));
}

}  // namespace

void Fader::apply(Block& block, double seconds) {
    const double from = level;
    level = approach(level, goal, kBlockSeconds / seconds);
    ramp(block, from, level);
}

Block SongPlayer::render(bool hunted, bool alarm) {
    const double pace = std::lerp(1.0, song_->hurry, urgency_);
    const double end = time_ + kBlockSeconds * pace;
    if (next_beat_ < end) {
        tension_ = after_beat(tension_, hunted || alarm);
        urgency_ = after_beat(urgency_, alarm);
        next_beat_ += song_->beat;
    }
    for (; next_note_ < song_->notes.size() && song_->notes[next_note_].start < end; ++next_note_) {
        ScoreNote note = song_->notes[next_note_];
        note.start = (note.start - time_) / pace;
        note.length /= pace;
        if (note.chase) note.volume *= tension_;
        if (note.alarm) note.volume *= urgency_;
        if (note.volume > 0) voice_pool_.play(*note.instrument, note);
    }
    time_ = end;
    if (time_ >= song_->length) {
        // Only the score starts again. Its last notes ring on over the join.
        time_ -= song_->length;
        next_beat_ -= song_->length;
        next_note_ = 0;
    }
    Block block = voice_pool_.render();
    fader_.apply(block, fader_.goal > 0 ? kFadeInSeconds : kFadeOutSeconds);
    return block;
}

void Mixer::set_volumes(double master, double music, double effects) {
    music_volume_.goal = gain_of(master) * gain_of(music);
    effects_volume_.goal = gain_of(master) * gain_of(effects);
    if (song_players_.empty() && effects_.size() == 0) {
        // Nothing can click yet, and a game that starts muted must not make a sound.
        for (Fader* fader : {&music_volume_, &effects_volume_}) fader->level = fader->goal;
    }
}

void Mixer::play(const Song& song) {
    if (!song_players_.empty() && &song_players_.back().song() == &song) return;
    for (SongPlayer& player : song_players_) player.fade_out();
    song_players_.emplace_back(song);
    hunted_ = false;
    alarm_ = false;
}

void Mixer::play(const Cue& cue) {
    LastPlay& last = played_[cue.effect];
    if (time_ - last.at < kRepeatSeconds && cue.volume <= last.volume) return;
    last = {time_, cue.volume};
    const double semitones = random_.between(-cue.effect->vary, cue.effect->vary);
    for (Note note : cue.effect->notes) {
        note.pitch *= cue.pitch * std::exp2(semitones / 12);
        note.volume *= cue.volume;
        note.pan = cue.pan;
        effects_.play(cue.effect->instrument, note);
    }
}

Block Mixer::render() {
    time_ += kBlockSeconds;
    Block music{};
    for (SongPlayer& player : song_players_)
        add(music, player.render(hunted_ && !paused_, alarm_ && !paused_));
    std::erase_if(song_players_, [](const SongPlayer& player) { return player.finished(); });
    muffled_ = approach(muffled_, paused_ ? 1 : 0, kBlockSeconds / kMuffleSeconds);
    muffler_.process(music, muffled_);
    music_volume_.apply(music, kVolumeSeconds);

    Block effects = effects_.render();
    effects_volume_.apply(effects, kVolumeSeconds);

    const double reverb = song_players_.empty() ? 0 : song_players_.back().song().reverb;
    music_reverb_ = approach(music_reverb_, reverb, kBlockSeconds / kFadeInSeconds);
    Block sent{};
    add(sent, music, music_reverb_);
    add(sent, effects, kEffectsReverb);

    Block out = reverb_.process(sent);
    add(out, music);
    add(out, effects);
    return limiter_.process(out);
}

}  // namespace ledgehound::audio
