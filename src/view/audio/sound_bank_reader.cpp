#include "view/audio/notation.hpp"

namespace ledgehound::audio {
namespace {

constexpr Span kSeconds{0.001, 20};
constexpr Span kFrequency{0.01, 20000};
constexpr std::size_t kMostTones = 12;

Tone read_tone(const Node& node) {
    node.object({"wave", "volume", "pan", "delay", "attack", "decay", "sustain", "release", "pitch",
                 "pitch_to", "glide", "vibrato", "vibrato_rate", "filter", "cutoff", "cutoff_to",
                 "resonance"});
    Tone tone;
    tone.wave = node["wave"].choice(kWaveNames, "wave", tone.wave);
    tone.volume = node["volume"].number({0, 4}, tone.volume);
    tone.pan = node["pan"].number({-1, 1});
    tone.delay = node["delay"].number({0, kSeconds.high});
    tone.attack = node["attack"].number(kSeconds, tone.attack);
    tone.decay = node["decay"].number(kSeconds, tone.decay);
    tone.sustain = node["sustain"].number({0, 1});
    tone.release = node["release"].number(kSeconds, tone.release);
    tone.pitch = node["pitch"].number(kFrequency, tone.pitch);
    tone.pitch_to = node["pitch_to"].number(kFrequency, tone.pitch);
    tone.glide = node["glide"].number(kSeconds, tone.attack + tone.decay);
    tone.vibrato = node["vibrato"].number({0, 24});
    tone.vibrato_rate = node["vibrato_rate"].number({0, 150}, tone.vibrato_rate);
    tone.filter = node["filter"].choice(kFilterNames, "filter", tone.filter);
    tone.cutoff = node["cutoff"].number(kFrequency);
    tone.cutoff_to = node["cutoff_to"].number(kFrequency, tone.cutoff);
    tone.resonance = node["resonance"].number({0.3, 20}, tone.resonance);
    return tone;
}

Instrument read_instrument(const Node& node) {
    Instrument instrument;
    for (const Node& item : node.items(kMostTones)) instrument.push_back(read_tone(item));
    return instrument;
}

std::vector<Note> read_jingle(const Node& node, double volume) {
    const double step = node["step"].number(kSeconds, 0.1);
    std::vector<Note> notes;
    double start = 0;
    for (const std::string& word : words(node["notes"].text())) {
        if (const auto key = read_key(word, node["notes"])) {
            notes.push_back({start, step, hertz(*key), volume});
        }
        start += step;
    }
    return notes;
}

Effect read_effect(const Node& node, const Named<Instrument>& instruments) {
    node.object({"tones", "instrument", "notes", "step", "volume", "vary", "range"});
    const double volume = node["volume"].number({0, 4}, 1);
    Effect effect{.range = node["range"].number({0, 1000}, 26)};
    if (const Node name = node["instrument"]) {
        node.required("notes", R"(notes such as "D5 A5")");
        if (const Instrument* found = look_up(instruments, name.text(), "instrument", name)) {
            effect.instrument = *found;
        }
        effect.notes = read_jingle(node, volume);
    } else {
        effect.instrument = read_instrument(node.required("tones", "tones, or an instrument"));
        effect.notes = {{.volume = volume}};
    }
    // A jingle stays in tune with the music.
    effect.vary = node["vary"].number({0, 12}, node["instrument"] ? 0 : 1);
    return effect;
}

}  // namespace

SoundBank read_sound_bank(Document& document) {
    const Node root = document.root();
    SoundBank bank;
    if (root.object({"version", "looks", "instruments", "effects"}) && root.readable_version(1)) {
        for (const auto& [name, node] : root["looks"].members()) {
            bank.looks[name] = node.number({0.25, 4}, 1);
        }
        for (const auto& [name, node] : root["instruments"].members()) {
            bank.instruments[name] = read_instrument(node);
        }
        for (const auto& [name, node] : root["effects"].members()) {
            bank.effects[name] = read_effect(node, bank.instruments);
        }
    }
    document.finish();
    return bank;
}

}  // namespace ledgehound::audio
