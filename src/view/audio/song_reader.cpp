#include <cmath>
#include <set>

#include "view/audio/notation.hpp"

namespace ledgehound::audio {
namespace {

constexpr std::size_t kMostItems = 256;  ///< Bars in a phrase, or sections in a song.
constexpr double kSoftHit = 0.5;
constexpr double kOffBeat = 0.8;  ///< Notes between beats are played lighter, as a person would.

/// Its notes from the bass up.
using Chord = std::vector<Key>;

/// A note of a phrase. Times are in bars.
struct Mark {
    double start = 0;
    double length = 0;
    double volume = 1;
    std::optional<Key> key;
    std::size_t degree = 0;  ///< Which note of the bar's chord, from 1. A drum hit has neither.
};

struct Phrase {
    std::size_t bars = 0;
    std::vector<Mark> marks;
};

struct Track {
    const Instrument* instrument = nullptr;
    double volume = 1;
    double pan = 0;
    int octave = 0;
};

/// Reads a score's chords, phrases and tracks, then writes its sections out note by note.
class SongReader {
public:
    SongReader(const Node& root, const SoundBank& bank) {
        song_.beat = 60 / root.required("tempo", "beats a minute").number({30, 300}, 120);
        song_.reverb = root["reverb"].number({0, 1}, 0.3);
        beats_ = root["beats"].whole({1, 12}, 4);
        volume_ = root["volume"].number({0, 4}, 1);
        for (const std::string& word : words(root["scale"].text())) {
            if (const auto key = read_key(word + "4", root["scale"])) scale_.insert(*key % 12);
        }
        for (const auto& [name, node] : root["chords"].members()) chords_[name] = read_chord(node);
        for (const auto& [name, node] : root["phrases"].members()) {
            phrases_[name] = read_phrase(node);
        }
        for (const auto& [name, node] : root["tracks"].members()) {
            tracks_[name] = read_track(node, bank);
        }
        const Node sections = root.required("sections", "a list of sections");
        for (const Node& section : sections.items(kMostItems)) write_section(section);
        if (sections && bars_.empty()) sections.error("expected at least one bar");
        write_parts(root["chase"], 0, Heard::InChase);
        write_parts(root["alarm"], 0, Heard::InAlarm);
        song_.hurry = root["hurry"].number({1, 2}, 1);

        song_.length = static_cast<double>(bars_.size()) * beats_ * song_.beat;
        std::ranges::stable_sort(song_.notes, {}, &Note::start);
    }

    const Song& song() const { return song_; }

private:
    enum class Heard { Always, InChase, InAlarm };

    std::optional<Key> read_key_in_scale(const std::string& word, const Node& place) const {
        const auto key = read_key(word, place);
        if (key && !scale_.empty() && !scale_.contains(*key % 12)) {
            place.error("the note " + in_quotes(word) + " is not in the song's scale");
        }
        return key;
    }

    Chord read_chord(const Node& node) const {
        Chord chord;
        for (const std::string& word : words(node.text())) {
            chord.push_back(read_key_in_scale(word, node).value_or(0));
        }
        return chord;
    }

    Mark read_mark(const std::string& word, const Node& place) const {
        if (word == "x") return {};
        if (word == "o") return {.volume = kSoftHit};
        if (word.size() == 1 && word >= "1" && word <= "9") return {.degree = std::stoul(word)};
        return {.key = read_key_in_scale(word, place)};
    }

    Phrase read_phrase(const Node& node) const {
        Phrase phrase;
        std::size_t held = 0;  // The marks from here on are still sounding.
        for (const Node& bar : node.items(kMostItems)) {
            const std::vector<std::string> steps = words(bar.text());
            const auto count = static_cast<double>(steps.size());
            for (std::size_t step = 0; step < steps.size(); ++step) {
                if (steps[step] != "-") held = phrase.marks.size();
                if (steps[step] != "-" && steps[step] != ".") {
                    for (const std::string& word : words(steps[step], '+')) {
                        Mark& mark = phrase.marks.emplace_back(read_mark(word, bar));
                        mark.start = phrase.bars + step / count;
                        if (step * beats_ % steps.size() != 0) mark.volume *= kOffBeat;
                    }
                }
                for (Mark& mark : std::span(phrase.marks).subspan(held)) mark.length += 1 / count;
            }
            ++phrase.bars;
        }
        if (phrase.bars == 0) node.error("expected at least one bar");
        return phrase;
    }

    static Track read_track(const Node& node, const SoundBank& bank) {
        node.object({"instrument", "volume", "pan", "octave"});
        const Node name = node.required("instrument", "the name of one in sounds.json");
        return {name ? look_up(bank.instruments, name.text(), "instrument", name) : nullptr,
                node["volume"].number({0, 4}, 1), node["pan"].number({-1, 1}),
                node["octave"].whole({-3, 3})};
    }

    void write_section(const Node& node) {
        node.object({"chords", "play"});
        const std::size_t first = bars_.size();
        const Node chords = node.required("chords", "a chord's name for each bar");
        for (const std::string& name : words(chords.text())) {
            bars_.push_back(look_up(chords_, name, "chord", chords));
        }
        write_parts(node["play"], first, Heard::Always);
    }

    /// Gives each track its phrase, from the bar `first` to the last so far.
    void write_parts(const Node& parts, std::size_t first, Heard heard) {
        for (const auto& [name, node] : parts.members()) {
            const Track* track = look_up(tracks_, name, "track", node);
            const Phrase* phrase = look_up(phrases_, node.text(), "phrase", node);
            if (!track || !phrase || phrase->bars == 0) continue;
            for (std::size_t bar = first; bar < bars_.size(); bar += phrase->bars) {
                if (!write_phrase(*phrase, *track, bar, heard)) {
                    node.error("the phrase asks for more notes than one of its chords has");
                    break;
                }
            }
        }
    }

    bool write_phrase(const Phrase& phrase, const Track& track, std::size_t first, Heard heard) {
        const double seconds = beats_ * song_.beat;
        for (const Mark& mark : phrase.marks) {
            const std::size_t bar = first + static_cast<std::size_t>(mark.start);
            if (bar >= bars_.size()) break;
            std::optional<Key> key = mark.key;
            if (const Chord* chord = bars_[bar]; chord && mark.degree > 0) {
                if (mark.degree > chord->size()) return false;
                key = (*chord)[mark.degree - 1];
            }
            const Note note{(first + mark.start) * seconds, mark.length * seconds,
                            key ? hertz(*key + 12 * track.octave) : 1,
                            mark.volume * track.volume * volume_, track.pan};
            song_.notes.push_back(
                {note, track.instrument, heard == Heard::InChase, heard == Heard::InAlarm});
        }
        return true;
    }

    Song song_;
    int beats_ = 0;
    double volume_ = 1;
    std::set<int> scale_;
    Named<Chord> chords_;
    Named<Phrase> phrases_;
    Named<Track> tracks_;
    std::vector<const Chord*> bars_;
};

}  // namespace

Song read_song(Document& document, const SoundBank& bank) {
    const Node root = document.root();
    Song song;
    if (root.object({"version", "tempo", "beats", "volume", "reverb", "scale", "chords", "phrases",
                     "tracks", "sections", "chase", "alarm", "hurry"}) &&
        root.readable_version(1)) {
        song = SongReader(root, bank).song();
    }
    document.finish();
    return song;
}

}  // namespace ledgehound::audio
