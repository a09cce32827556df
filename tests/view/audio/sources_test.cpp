#include "view/audio/sources.hpp"

#include <gmock/gmock.h>

#include "level/document.hpp"
#include "view/audio/audio.hpp"

namespace ledgehound::audio {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Two bars of A minor, at two seconds each, in which a harp plays `bars`.
Song song_of(const std::string& bars, const std::string& chords = "Am Am") {
    static const SoundBank bank{.instruments = {{"harp", {Tone{}}}}};
    Document document(R"({"tempo": 120, "scale": "A B C D E F G", "chords": {"Am": "A2 C3 E3"},
        "tracks": {"lead": {"instrument": "harp"}}, "phrases": {"tune": [)" +
                          bars + R"(]}, "sections": [{"play": {"lead": "tune"}, "chords": ")" +
                          chords + R"("}]})",
                      "song.json");
    return read_song(document, bank);
}

auto is_note(double start, double length, double pitch) {
    return testing::AllOf(testing::Field(&Note::start, start),
                          testing::Field(&Note::length, length),
                          testing::Field(&Note::pitch, testing::DoubleNear(pitch, 0.01)));
}

TEST(Scores, StepsShareTheirBarAndHoldsCrossBarLines) {
    const Song song = song_of(R"("A4 - . 1+3", "- x")");
    EXPECT_EQ(song.length, 4);
    EXPECT_THAT(song.notes, testing::ElementsAre(is_note(0, 1, 440), is_note(1.5, 1.5, 110),
                                                 is_note(1.5, 1.5, 164.81), is_note(3, 1, 1)));
}

TEST(Scores, AShortPhraseRepeatsAndALongOneIsCut) {
    EXPECT_EQ(song_of(R"("A4")").notes.size(), 2);
    EXPECT_EQ(song_of(R"("A4", "B4", "C5")").notes.size(), 2);
}

TEST(Scores, MistakesAreExplainedWithTheirPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("A4", "H4")", "Am", R"(song.json: phrases.tune[1]: error: expected a note such as)"},
        {R"("F#4")", "Am", R"(the note "F#4" is not in the song's scale)"},
        {R"("4")", "Am", "sections[0].play.lead: error: the phrase asks for more notes"},
        {R"("1")", "Em", R"(sections[0].chords: error: unknown chord "Em")"},
        {R"("1")", "", "sections: error: expected at least one bar"},
        {"", "Am", "phrases.tune: error: expected at least one bar"},
    };
    for (const auto& row : cases) {
        EXPECT_THAT([&] { song_of(row[0], row[1]); }, ThrowsMessage<BadFile>(HasSubstr(row[2])));
    }
}

TEST(SoundBank, MistakesAreExplainedWithTheirPlace) {
    const std::vector<std::array<std::string, 2>> cases{
        {R"({"tones": [{"wave": "sqare"}]})", R"(unknown wave "sqare"; did you mean "square"?)"},
        {R"({"tones": [{"decay": 0}]})", "effects.hurt.tones[0].decay: error: expected a number"},
        {R"({"instrument": "kazoo", "notes": "C4"})", R"(unknown instrument "kazoo")"},
        {"{}", "effects.hurt.tones: error: missing"},
    };
    for (const auto& row : cases) {
        Document document(R"({"effects": {"hurt": )" + row[0] + "}}", "sounds.json");
        EXPECT_THAT([&] { read_sound_bank(document); }, ThrowsMessage<BadFile>(HasSubstr(row[1])));
    }
}

// OpenAL reads its settings once, so this needs a process of its own.
TEST(AudioDeathTest, WithNoDeviceItSaysOneLineAndPlaysOn) {
    const auto play = [] {
        setenv("ALSOFT_DRIVERS", "no-such-driver", 1);
        {
            Audio audio;
            audio.play_music("title");
            audio.play(UiSound::Confirm);
        }
        std::exit(0);
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(play(), testing::ExitedWithCode(0),
                testing::MatchesRegex("[^\n]*no sound device[^\n]*\n"));
}

}  // namespace
}  // namespace ledgehound::audio
