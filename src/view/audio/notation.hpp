#pragma once

#include <optional>

#include "level/document.hpp"
#include "level/spelling.hpp"
#include "view/audio/sources.hpp"

// What the readers of sounds and of songs share.
namespace ledgehound::audio {

/// Semitones above C-1, as MIDI counts them.
using Key = int;

std::vector<std::string> words(const std::string& text, char separator = ' ');

/// "C4", "F#5" or "Bb2". Anything else is reported as an error at `place`.
std::optional<Key> read_key(const std::string& word, const Node& place);
double hertz(Key key);

/// Null, with an error at `place`, if `name` is unknown. `what` says what it should name.
template <typename T>
const T* look_up(const Named<T>& known, const std::string& name, const std::string& what,
                 const Node& place) {
    if (const auto found = known.find(lower_case(name)); found != known.end()) {
        return &found->second;
    }
    std::vector<std::string_view> names;
    for (const auto& entry : known) names.emplace_back(entry.first);
    place.error("unknown " + what + " " + in_quotes(name) + "; " + suggestion(name, names));
    return nullptr;
}

}  // namespace ledgehound::audio
