#include "view/audio/mixer.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <utility>

#include "level/data_files.hpp"
#include "support/levels.hpp"
#include "view/audio/world_cues.hpp"

namespace ledgehound::audio {
namespace {

const Library& shipped() {
    static const Library library(data_folder() / "assets");
    return library;
}

/// What meters would show of a stretch of a mixer's output.
struct Meters {
    double peak = 0;
    double left = 0;  ///< Root mean square, as is `right`.
    double right = 0;
    double offset = 0;
    double steepest = 0;  ///< The largest change from one sample to the next.
};

Meters listen(Mixer& mixer, double seconds) {
    const int blocks = static_cast<int>(seconds / kBlockSeconds);
    const double frames = static_cast<double>(blocks) * kBlockFrames;
    Meters meters;
    double last = NAN;
    for (int i = 0; i < blocks; ++i) {
        for (const Frame& frame : mixer.render()) {
            meters.peak =
                std::fmax(meters.peak, std::fmax(std::abs(frame.left), std::abs(frame.right)));
            meters.left += frame.left * frame.left / frames;
            meters.right += frame.right * frame.right / frames;
            meters.offset += frame.left / frames;
            meters.steepest = std::fmax(meters.steepest, std::abs(frame.left - last));
            last = frame.left;
        }
    }
    meters.left = std::sqrt(meters.left);
    meters.right = std::sqrt(meters.right);
    return meters;
}

Meters listen(const Cue& cue) {
    Mixer mixer;
    mixer.play(cue);
    return listen(mixer, 0.5);
}

/// One low sine a beat, at 120 beats a minute. Its last note hangs over the end.
Song hum(bool chase) {
    static const Instrument sine{{.volume = 0.5, .attack = 0.02, .sustain = 1}};
    return {.beat = 0.5,
            .length = 1,
            .notes = {{{0, 0.25, 100}, &sine, chase}, {{0.5, 0.5, 110}, &sine, chase}}};
}

/// A long floor, with the player at x = 50.
World world_with(const std::string& enemies) {
    const Level level = parse_level(R"({"version": 1, "terrain": [{"rect": [0, 10, 200, 2]}],
        "player": {"at": [50, 10]}, "enemies": [)" +
                                    enemies + "]}");
    return World(stage_of(level), {.invulnerable = true});
}

template <typename... Whats>
std::vector<std::string_view> event_names(const std::variant<Whats...>& /*any*/) {
    return {Whats::kName...};
}

TEST(Sounds, EveryEventIsAudibleForEveryLook) {
    for (const std::string_view name : event_names(events::Any{})) {
        for (const auto& [archetype, traits] : shipped_cast()) {
            ASSERT_TRUE(shipped().bank().looks.contains(traits.look)) << archetype;
            const auto cue = find_cue(shipped().bank(), name, traits.look);
            ASSERT_TRUE(cue) << name;
            EXPECT_GT(listen(*cue).peak, 0.02) << name << " of " << archetype;
        }
    }
}

TEST(Sounds, EveryEffectEndsAndNeedsNoLimiting) {
    for (const auto& [name, effect] : shipped().bank().effects) {
        Mixer mixer;
        mixer.play(Cue{&effect});
        const Meters meters = listen(mixer, 7);
        EXPECT_LT(meters.peak, Limiter::kCeiling - 0.01) << name;
        EXPECT_NEAR(meters.offset, 0, 0.001) << name;
        VoicePool voices(Mixer::kMostEffectVoices);
        for (const Note& note : effect.notes) voices.play(effect.instrument, note);
        for (int block = 0; block < 7 / kBlockSeconds; ++block) voices.render();
        EXPECT_EQ(voices.size(), 0) << name;
    }
}

TEST(Sounds, ALookHasItsOwnEffectOrItsOwnPitch) {
    const SoundBank& bank = shipped().bank();
    EXPECT_EQ(find_cue(bank, "alerted", "hound")->effect, &bank.effects.at("alerted.hound"));
    EXPECT_LT(find_cue(bank, "hurt", "brute")->pitch, find_cue(bank, "hurt", "hound")->pitch);
    EXPECT_EQ(find_cue(bank, "hurt", "a level's own look")->pitch, 1);
    EXPECT_FALSE(find_cue(bank, "sneezed"));
}

TEST(Sounds, ComeFromTheirSideAndFadeWithDistance) {
    const auto at = [](double x) { return find_cue(shipped().bank(), "hurt", "grunt", {x, 0}); };
    const Meters left = listen(*at(-10));
    const Meters right = listen(*at(10));
    EXPECT_GT(left.left, 2 * left.right);
    EXPECT_GT(right.right, 2 * right.left);
    EXPECT_LT(listen(*at(20)).right, right.right / 2);
    EXPECT_FALSE(at(40));
    EXPECT_TRUE(find_cue(shipped().bank(), "exit_opened", "", {900, 0}));
}

TEST(Mixer, AStormOfEffectsNeverClips) {
    Mixer mixer;
    mixer.play(shipped().song("belfry"));
    mixer.set_hunted(true);
    double loudest = 0;
    for (int tick = 0; tick < 120; ++tick) {
        for (const auto& [name, effect] : shipped().bank().effects) mixer.play(Cue{&effect, 4});
        loudest = std::max(loudest, listen(mixer, kTickSeconds).peak);
    }
    EXPECT_NEAR(loudest, Limiter::kCeiling, 0.001);
}

TEST(Mixer, AnEffectIsNotRepeatedAtOnceUnlessLouder) {
    const Effect* effect = find_cue(shipped().bank(), "won").value().effect;
    const auto loudness = [&](std::initializer_list<double> volumes) {
        Mixer mixer;
        for (const double volume : volumes) mixer.play(Cue{effect, volume});
        return listen(mixer, 0.5).left;
    };
    EXPECT_EQ(loudness({0.5, 0.5}), loudness({0.5}));
    EXPECT_GT(loudness({0.5, 1}), loudness({0.5}));
}

TEST(Mixer, AStormOfNotesKeepsToItsVoices) {
    VoicePool voices(Mixer::kMostEffectVoices);
    for (int round = 0; round < 10; ++round) {
        for (const auto& [name, effect] : shipped().bank().effects) {
            for (const Note& note : effect.notes) voices.play(effect.instrument, note);
        }
        EXPECT_EQ(voices.size(), Mixer::kMostEffectVoices);
        voices.render();
    }
}

TEST(Mixer, AVoiceSoundsAtItsPitch) {
    for (const Wave wave : {Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Square}) {
        VoicePool voice_pool(1);
        voice_pool.play({{.wave = wave, .sustain = 1}}, {.length = 2, .pitch = 440});
        int cycles = 0;
        float last = 0;
        for (int i = 0; i < kSampleRate / kBlockFrames; ++i) {
            for (const Frame& frame : voice_pool.render()) {
                if (last < 0 && frame.left >= 0) ++cycles;
                last = frame.left;
            }
        }
        EXPECT_NEAR(cycles, 440, 1);
    }
}

TEST(Mixer, NotesLoopsAndCrossFadesDoNotClick) {
    constexpr double kSteepestSine = 0.01;  // Two overlapping notes; a click is thirty times that.
    const Song first = hum(false);
    const Song second = hum(false);
    Mixer mixer;
    mixer.play(first);
    EXPECT_LT(listen(mixer, 3.6).steepest, kSteepestSine);
    mixer.play(second);
    mixer.set_paused(true);
    const Meters fading = listen(mixer, 3);
    EXPECT_LT(fading.steepest, kSteepestSine);
    EXPECT_GT(fading.peak, 0.2);
}

TEST(Mixer, AskingForTheSameSongChangesNothing) {
    Mixer once;
    Mixer twice;
    for (Mixer* mixer : {&once, &twice}) {
        mixer->play(shipped().song("ramparts"));
        listen(*mixer, 1);
    }
    twice.play(shipped().song("no such theme"));
    twice.play(shipped().song(""));
    EXPECT_EQ(listen(once, 1).left, listen(twice, 1).left);
}

TEST(Mixer, TheChaseComesInOnTheBeatAndDiesAway) {
    const Song song = hum(true);
    Mixer mixer;
    mixer.play(song);
    EXPECT_LT(listen(mixer, 1.1).peak, 1e-6);
    mixer.set_hunted(true);
    EXPECT_LT(listen(mixer, 0.39).peak, 1e-6);
    const double entering = listen(mixer, 0.4).peak;
    const double full = listen(mixer, 2).peak;
    EXPECT_GT(entering, 0.1);
    EXPECT_GT(full, 1.5 * entering);
    mixer.set_hunted(false);
    EXPECT_GT(listen(mixer, 5).peak, entering);
    EXPECT_LT(listen(mixer, 1).peak, 1e-6);
}

TEST(Mixer, TheAlarmBringsInItsOwnPartsAndHurriesTheSong) {
    Song song = hum(false);
    for (ScoreNote& note : song.notes) note.alarm = true;
    Mixer mixer;
    mixer.play(song);
    mixer.set_hunted(true);
    EXPECT_LT(listen(mixer, 2).peak, 1e-6);
    mixer.set_alarm(true);
    EXPECT_GT(listen(mixer, 2).peak, 0.1);

    const auto notes_in_ten_seconds = [](bool alarm) {
        static const Instrument blip{{.volume = 0.5, .decay = 0.05}};
        const Song ticking{
            .beat = 0.5, .length = 0.5, .notes = {{{0, 0.05, 1000}, &blip}}, .hurry = 1.5};
        Mixer metronome;
        metronome.play(ticking);
        metronome.set_alarm(alarm);
        listen(metronome, 2.25);
        int notes = 0;
        for (int i = 0, loud = 0; i < 10 / 0.05; ++i) {
            const int was_loud = std::exchange(loud, listen(metronome, 0.05).peak > 0.1 ? 1 : 0);
            if (loud > was_loud) ++notes;
        }
        return notes;
    };
    EXPECT_NEAR(notes_in_ten_seconds(false), 20, 1);
    EXPECT_NEAR(notes_in_ten_seconds(true), 30, 1);
}

TEST(Mixer, EachVolumeSilencesItsOwnPart) {
    const auto peak = [](double master, double music, double effects, bool with_effect) {
        Mixer mixer;
        mixer.set_volumes(master, music, effects);
        mixer.play(shipped().song("title"));
        if (with_effect) mixer.play(*find_cue(shipped().bank(), "won"));
        return listen(mixer, 1).peak;
    };
    EXPECT_LT(peak(0, 1, 1, true), 1e-6);
    EXPECT_LT(peak(1, 0, 1, false), 1e-6);
    EXPECT_GT(peak(1, 0, 1, true), 0.1);
    EXPECT_EQ(peak(1, 1, 0, true), peak(1, 1, 0, false));
}

TEST(Music, EverySongPlaysBelowTheEffectsAndEveryThemeHasAChase) {
    for (const std::string name : {"ramparts", "crypt", "belfry", "vault", "title", "ending"}) {
        const Song& song = shipped().song(name);
        EXPECT_EQ(&song == &shipped().song(""), name == "ramparts");
        EXPECT_GT(song.length, 90) << name;
        EXPECT_EQ(std::ranges::any_of(song.notes, &ScoreNote::chase),
                  name != "title" && name != "ending");
        EXPECT_EQ(std::ranges::any_of(song.notes, &ScoreNote::alarm),
                  std::ranges::any_of(song.notes, &ScoreNote::chase));
        Mixer mixer;
        mixer.play(song);
        const Meters meters = listen(mixer, 20);
        EXPECT_GT(meters.left, 0.02) << name;
        EXPECT_LT(meters.peak, 0.5) << name;
        EXPECT_NEAR(meters.offset, 0, 0.001) << name;
    }
}

/// Steps `world` for `ticks`, and counts the cues for `effect`.
std::ptrdiff_t times_heard(World& world, const char* effect, Tick ticks, Buttons buttons) {
    const SoundBank& bank = shipped().bank();
    std::ptrdiff_t count = 0;
    for (Tick tick = 0; tick < ticks; ++tick) {
        world.step(buttons);
        count +=
            std::ranges::count(cues_for_tick(world, bank), &bank.effects.at(effect), &Cue::effect);
    }
    return count;
}

TEST(Hearing, RunningMakesFootstepsAndStandingDoesNot) {
    World world = world_with("");
    EXPECT_EQ(times_heard(world, "step", 2 * kTicksPerSecond, {}), 0);
    EXPECT_NEAR(times_heard(world, "step", 2 * kTicksPerSecond, {Button::Right}), 8, 2);
}

TEST(Hearing, AClimbAndASlideAreHeardButHangingStillIsNot) {
    Rows rows(14, ".H.#");
    rows.insert(rows.end(), {".P.#", "####"});
    World world(stage_of(rows, R"("archetypes": {"hero": {"movement": {"wall_jump": true}}})"));
    EXPECT_NEAR(times_heard(world, "rung", 120, {Button::Up}), 12, 2);
    EXPECT_EQ(times_heard(world, "rung", 30, {}), 0);
    EXPECT_GT(times_heard(world, "slide", 90, {Button::Right}), 6);
}

TEST(Hearing, OnlyAnEnemyThatHasSeenHerTightensTheMusic) {
    const auto hunted_from = [](const std::string& x) {
        World world = world_with(R"({"archetype": "turret", "at": [)" + x + ", 10]}");
        run(world, kTicksPerSecond);
        return hunted(world);
    };
    EXPECT_TRUE(hunted_from("56"));
    EXPECT_FALSE(hunted_from("68"));
}

TEST(Hearing, ACrowdIsHeardAsAFewSounds) {
    std::string pack = R"({"archetype": "hound", "at": [55, 10], "facing": "left"})";
    for (int i = 1; i < 200; ++i)
        pack += R"(,{"archetype": "hound", "at": [56, 10], "facing": "left"})";
    World world = world_with(pack);
    std::size_t most_events = 0;
    std::size_t most_cues = 0;
    for (Tick tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
        world.step({});
        most_events = std::max(most_events, world.events().size());
        most_cues = std::max(most_cues, cues_for_tick(world, shipped().bank()).size());
    }
    EXPECT_GT(most_events, kMostCuesATick);
    EXPECT_GT(most_cues, 0);
    EXPECT_LE(most_cues, kMostCuesATick);
}

}  // namespace
}  // namespace ledgehound::audio
