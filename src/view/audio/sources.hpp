#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "view/audio/voice.hpp"

namespace ledgehound {
class Document;
}

// What assets/sounds.json and assets/music hold, as read. docs/sound.md gives the formats.
namespace ledgehound::audio {

template <typename T>
using Named = std::map<std::string, T, std::less<>>;

struct Effect {
    Instrument instrument;
    std::vector<Note> notes;  ///< One, unless it is a jingle.
    double vary = 0;          ///< Semitones either way, at random.
    double range = 0;         ///< Tiles at which it can no longer be heard. Zero for everywhere.
};

struct SoundBank {
    Named<Instrument> instruments;
    Named<Effect> effects;  ///< "hurt", and its variants such as "hurt.hound".
    Named<double> looks;    ///< How much higher each look sounds an effect that it shares.
};

struct ScoreNote : Note {
    const Instrument* instrument = nullptr;
    bool chase = false;  ///< Heard only while the player is hunted.
    bool alarm = false;  ///< Heard only while the alarm is up.
};

/// A piece of music, written out note by note. It must not outlive its bank.
struct Song {
    double beat = 0;    ///< Seconds.
    double length = 0;  ///< Seconds until it repeats.
    double reverb = 0;
    std::vector<ScoreNote> notes;  ///< In order of `start`.
    double hurry = 1;              ///< The factor on its tempo while the alarm is up.
};

/// These throw `BadFile` with every error found.
SoundBank read_sound_bank(Document& document);
Song read_song(Document& document, const SoundBank& bank);

/// Every sound and song of the game.
class Library {
public:
    /// Throws `BadFile`, and logs any warnings.
    explicit Library(const std::filesystem::path& assets);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    const SoundBank& bank() const { return bank_; }
    /// The default theme's song for an unknown name.
    const Song& song(std::string_view name) const;

private:
    SoundBank bank_;
    Named<Song> songs_;
};

}  // namespace ledgehound::audio
