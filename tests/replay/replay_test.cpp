#include <zlib.h>
#include <nlohmann/json.hpp>

#include "app/game_folder.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"
#include "replay/state_hash.hpp"
#include "soak/episode.hpp"
#include "soak/inspector.hpp"
#include "soak/monkey.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::filesystem::path kRuns = LEDGEHOUND_RUNS;

/// A comment that is not UTF-8, and a byte-order mark, must survive being recorded.
const std::string kYard = "\xEF\xBB\xBF// caf\xE9\r\n" + std::string(R"({
    "tiles": ["", "", "........===", "", "", "#####..#########"], "player": {"at": [1, 5]},
    "terrain": [{"rect": [13, 2, 0.5, 3], "door": {"name": "gate"}}],
    "levers": [{"at": [3, 5], "doors": ["gate"]}], "checkpoints": [{"at": [9, 5]}],
    "enemies": [{"at": [11, 5]}, {"at": [15, 5], "relentless": true}]})");

Timeline start_of(const Recording& recording) {
    return {stage_of(recording.source->read("test")), recording};
}

Timeline watched(const Recording& recording) {
    Timeline timeline = start_of(recording);
    while (!timeline.at_end()) timeline.retrace();
    return timeline;
}

class Replays : public testing::Test {
protected:
    Replays() {
        soak::Monkey monkey(3);
        hashes.push_back(state_hash(timeline.world()));
        while (timeline.now() < 1500) {
            TickInput move = monkey.choose(timeline);
            move.invulnerable = timeline.now() / 400 == 1;
            move.retry = move.retry || timeline.now() == 1200;
            timeline.play(move);
            hashes.push_back(state_hash(timeline.world()));
        }
    }

    std::string refusal(std::string_view bytes) const {
        try {
            load_recording(folder.write("bad.replay", bytes));
        } catch (const BadFile& bad) {
            return bad.what();
        }
        return "it opened";
    }

    json unpacked() const {
        gzFile file =
            gzopen(folder.write("run.gz", recording_bytes(timeline.recording())).c_str(), "rb");
        std::string text(1 << 20, ' ');
        text.resize(gzread(file, text.data(), text.size()));
        gzclose(file);
        return json::parse(text);
    }

    GameFolder folder;
    Timeline timeline = start_of(
        {std::make_shared<LevelSource>(LevelSource{"yard.json", kYard, shipped_cast_text()}),
         {.seed = UINT64_MAX, .start = Vec2{2.0 / 3, 5}, .resumed = true}});
    std::vector<std::uint64_t> hashes;  ///< By tick.
};

TEST_F(Replays, AFileBringsBackTheWholeRunAndIsSmall) {
    const std::string bytes = recording_bytes(timeline.recording());
    EXPECT_LT(bytes.size(), 3000 + 3 * 1500);
    const Recording loaded = load_recording(folder.write("run.replay", bytes));
    EXPECT_EQ(loaded.moves, timeline.recording().moves);
    const Timeline again = watched(loaded);
    EXPECT_EQ(again.first_difference(), std::nullopt);
    EXPECT_EQ(state_hash(again.world()), hashes.back());
}

TEST_F(Replays, TheFirstTickThatDiffersIsNamed) {
    for (const Tick tick : {1, 1202}) {
        Recording changed = timeline.recording();
        Buttons& buttons = changed.moves[tick - 1].buttons;
        buttons.set(Button::Down, !buttons.has(Button::Down));
        EXPECT_EQ(watched(changed).first_difference(), tick);
    }
    Recording nudged = timeline.recording();
    nudged.opening.start->x = std::nextafter(nudged.opening.start->x, 1);
    EXPECT_EQ(watched(nudged).first_difference(), 1);
}

TEST_F(Replays, EveryTickOfTheLastTenSecondsComesBackAcrossARetry) {
    const Tick end = timeline.now();
    while (timeline.step_back(1) == 1)
        ASSERT_EQ(state_hash(timeline.world()), hashes[timeline.now()]) << timeline.now();
    EXPECT_GE(end - timeline.now(), 600);
    EXPECT_LT(end - timeline.now(), 750) << "older snapshots must be let go";
    while (!timeline.at_end()) timeline.retrace();
    EXPECT_EQ(state_hash(timeline.world()), hashes.back());
}

TEST_F(Replays, PlayingOnAfterAStepBackReplacesWhatLayAhead) {
    timeline.step_back(397);
    for (int i = 0; i < 300; ++i) timeline.play({{Button::Left}});
    EXPECT_EQ(timeline.recording().ticks(), 1500 - 397 + 300);
    timeline.step_back(50);
    while (!timeline.at_end()) timeline.retrace();
    EXPECT_EQ(timeline.first_difference(), std::nullopt);
    EXPECT_EQ(watched(timeline.recording()).first_difference(), std::nullopt);
}

TEST_F(Replays, ADamagedFileIsRefusedWithItsCause) {
    const std::string bytes = recording_bytes(timeline.recording());
    for (std::size_t at = 20; at < bytes.size(); at += 97) {
        EXPECT_THAT(refusal(bytes.substr(0, at)), HasSubstr("cut short")) << at;
        std::string flipped = bytes;
        flipped[at] ^= 4;
        EXPECT_THAT(refusal(flipped), HasSubstr("the recording is")) << at;
    }
    EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 1)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(""), HasSubstr("not a recording"));
    EXPECT_THAT(refusal(kYard), HasSubstr("not a recording"));

    // Gzip files can be joined end to end.
    gzFile spaces = gzopen((folder / "spaces").c_str(), "wb");
    gzputs(spaces, std::string(1 << 20, ' ').c_str());
    gzclose(spaces);
    std::string huge = bytes;
    for (int i = 0; i < 64; ++i) huge += folder.read("spaces");
    EXPECT_THAT(refusal(huge), HasSubstr("limit of 64 MB"));
}

TEST_F(Replays, AnUnpackedFileOpensUnlessItsValuesAreWrong) {
    const json good = unpacked();
    EXPECT_EQ(refusal("\xEF\xBB\xBF// by hand\r\n" + good.dump(2)), "it opened");
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"version": 2, "inputs": 0})", "version 2 is newer"},
        {R"({"seed": -1})", "seed"},
        {R"({"level": null})", "level: error: missing"},
        {R"({"retries": [0]})", "retries[0]"},
        {R"({"invulnerability_toggles": [1501]})", "from 1 to 1500"},
        {R"({"hashes": "abcd"})", "each of the 1500 ticks"},
        {R"({"inputs": [{"ticks": 1}], "hashes": "-bcd"})", "hexadecimal"},
        {R"({"inputs": [{"ticks": 1000000000}]})", "limit of 10000000 ticks"}};
    for (const auto& [patch, message] : faults) {
        json bad = good;
        bad.merge_patch(json::parse(patch));
        EXPECT_THAT(refusal(bad.dump()), HasSubstr(message));
    }
}

TEST(KeptReplays, ThisBuildAgreesTickForTickWithTheOneThatPinnedIt) {
    EXPECT_EQ(watched(load_recording(kRuns / "pinned.replay")).first_difference(), std::nullopt)
        << "If the game was meant to change, run scripts/record pinned";
}

TEST(Soak, AShortSampleFindsNoFaultAndEndsTheSameOnAnotherBake) {
    const int first = sample_size("LEDGEHOUND_SEED", 1);
    soak::Tally tally;
    for (int seed = first; seed < first + 6 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        SCOPED_TRACE("build/soak episode random " + std::to_string(seed) + " 7200");
        const auto play = [&] {
            return soak::play_episode(stage_of(soak::random_soak_level(seed)), seed, 7200, tally);
        };
        const soak::Verdict verdict = play();
        EXPECT_EQ(verdict.fault, std::nullopt);
        if (seed % 3 == 0) {
            EXPECT_EQ(play().hash, verdict.hash);
        }
    }
    EXPECT_EQ(soak::play_episode(shipped_stage("sample.json"), first, 7200, tally).fault,
              std::nullopt);
    for (const long met : {tally.chasing, tally.riding, tally.deaths, tally.retries, tally.rewinds})
        EXPECT_GT(met, 0);
}

// In the first, a spider could turn for ever between flanking and an ambush; in the second, a
// wraith between flanking and trailing.
TEST(Soak, AFlankerKeepsToItsPart) {
    for (const auto& [name, seed] : {std::pair("campaign/05b-catacombs.json", 8'000'001),
                                     {"campaign/06-wraiths.json", 8'000'035}}) {
        Level level = shipped_stage(name)->level();
        for (Spawn& enemy : level.enemies) enemy.relentless = true;
        soak::Tally tally;
        EXPECT_EQ(soak::play_episode(stage_of(level), seed, 6300, tally).fault, std::nullopt);
    }
}

std::optional<std::string> fault_on_random_level(std::uint64_t seed) {
    soak::Tally tally;
    return soak::play_episode(stage_of(soak::random_soak_level(seed)), seed, 7200, tally).fault;
}

TEST(Soak, NoChaserPlansTheSameCrossingForEver) {
    // A flanker's ride leads back to the shelter that it is in.
    EXPECT_EQ(fault_on_random_level(8'100'124), std::nullopt);
    // No timing gets a brute from its landing to a goal just beyond it.
    EXPECT_EQ(fault_on_random_level(8'100'091), std::nullopt);
}

// On its way to a link, it slips on to a piece that forks from the slope.
TEST(Soak, NoChaserSlipsOffItsSurfaceAndStepsBackForEver) {
    EXPECT_EQ(fault_on_random_level(8'300'052), std::nullopt);
}

TEST(Soak, AChaserThatADoorSendsTheLongWayRoundIsStuckOnlyIfItStops) {
    const auto fault_if = [](bool runs) {
        constexpr std::size_t kLength = 200;
        const std::string wall(kLength, '#');
        // The way round is to the far end, down, and back along the lower floor.
        World world(
            stage_of(Rows{"", "", "#..#" + wall + "....", "", "", wall + "########"},
                     R"("player": {"at": [2, 5]}, "levers": [{"at": [2.5, 5], "doors": ["hatch"]}],
            "terrain": [{"rect": [1, 2, 2, 1], "door": {"name": "hatch", "open": true}}],
            "enemies": [{"at": [12, 2], "relentless": true}])"),
            {.invulnerable = true});
        soak::Inspector inspector;
        std::optional<std::string> fault;
        for (Tick tick = 0; tick < 2 * soak::Inspector::kPatience && !fault; ++tick) {
            if (runs || tick < 90) world.step(tick == 25 ? Buttons{Button::Attack} : Buttons{});
            fault = inspector.inspect(world);
        }
        EXPECT_FALSE(world.switches().outage(0).covers(world.tick()));
        return fault.value_or("");
    };
    EXPECT_EQ(fault_if(true), "");
    EXPECT_THAT(fault_if(false), HasSubstr("is stuck"));
}

TEST(Soak, AChaserThatNeverMovesIsStuckOnlyIfItHasARoute) {
    const auto fault_with = [](const std::string& floor) {
        World world(stage_of(Rows{"", "", "P", floor},
                             R"("enemies": [{"at": [25, 3], "relentless": true}])"));
        run(world, 2);
        soak::Inspector inspector;
        std::optional<std::string> fault;
        for (Tick tick = 0; tick < soak::Inspector::kPatience + 60 && !fault; ++tick)
            fault = inspector.inspect(world);
        return fault.value_or("");
    };
    EXPECT_THAT(fault_with("##########..###############"), HasSubstr("is stuck"));
    EXPECT_EQ(fault_with("##......................###"), "");
}

}  // namespace
}  // namespace ledgehound
