#include "view/audio/sources.hpp"

#include "core/log.hpp"
#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound::audio {
namespace {

constexpr std::string_view kDefaultSong = "ramparts";

void log_warnings(const Document& document) {
    for (const Problem& problem : document.finish()) log::warn(problem.text());
}

}  // namespace

Library::Library(const std::filesystem::path& assets) {
    Document sounds(assets / "sounds.json");
    bank_ = read_sound_bank(sounds);
    log_warnings(sounds);

    const std::filesystem::path music = assets / "music";
    std::error_code unreadable;  // Reported below, as a missing song.
    for (const auto& entry : std::filesystem::directory_iterator(music, unreadable)) {
        if (entry.path().extension() != ".json") continue;
        Document score(entry.path());
        songs_[lower_case(entry.path().stem().string())] = read_song(score, bank_);
        log_warnings(score);
    }
    if (!songs_.contains(kDefaultSong)) {
        throw BadFile({{.file = music, .message = "no song named " + in_quotes(kDefaultSong)}});
    }
}

const Song& Library::song(std::string_view name) const {
    const auto found = songs_.find(lower_case(name));
    return (found != songs_.end() ? found : songs_.find(kDefaultSong))->second;
}

}  // namespace ledgehound::audio
