#include "view/audio/notation.hpp"

#include <cmath>
#include <sstream>

namespace ledgehound::audio {

std::vector<std::string> words(const std::string& text, char separator) {
    std::vector<std::string> found;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);) {
        if (!word.empty()) found.push_back(word);
    }
    return found;
}

std::optional<Key> read_key(const std::string& word, const Node& place) {
    constexpr std::string_view kLetters = "C D EF G A B";
    const std::size_t letter = kLetters.find(word.front());
    const int accidental = word.size() != 3 ? 0 : word[1] == '#' ? 1 : word[1] == 'b' ? -1 : 0;
    const int octave = word.back() - '0';
    if (letter == std::string_view::npos || word.size() != (accidental == 0 ? 2 : 3) ||
        octave < 0 || octave > 8) {
        place.error("expected a note such as C4, F#5 or Bb2, found " + in_quotes(word));
        return {};
    }
    return 12 * (octave + 1) + static_cast<int>(letter) + accidental;
}

double hertz(Key key) {
    constexpr Key kConcertA = 69;
    return 440 * std::exp2((key - kConcertA) / 12.0);
}

}  // namespace ledgehound::audio
