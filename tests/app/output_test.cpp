// The one rule for all output, and commands whose output fails or is cut short.
#include <sys/stat.h>

#include <future>

#include "app/commands_fixture.hpp"
#include "app/process.hpp"
#include "level/data_files.hpp"
#include "replay/recording.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Outputs : public Commands {
protected:
    /// A command that writes to `file`. Each `variant` gives other bytes.
    Words writing(const std::string& command, const std::string& file, int variant) {
        const std::string n = std::to_string(variant + 1);
        if (command == "import") return {command, map, "--scale", n + "6", "-o", file};
        if (command == "simulate") return {command, level, "--ticks", n, "--record", file};
        if (command == "replay") {
            run({"simulate", level, "--ticks", n, "--record", folder / "source.replay"});
            return {command, folder / "source.replay", "--headless", "--record", file};
        }
        const std::string tiles(variant + 3, '#');
        const auto small = folder.write(
            "small.json", R"({"player": {"at": [1, 0]}, "tiles": [")" + tiles + R"("]})");
        if (command == "render") return {command, small, "-o", file};
        return {command, small, "--inputs", inputs,
                "--to",  "1",   "-o",       std::filesystem::path(file).parent_path()};
    }

    /// The real program, as "$0" of a shell script whose further words are "$@".
    int in_shell(const std::string& script, const Words& words) const {
        Words command{"bash", "-c", script, data_folder() / "ledgehound"};
        command.insert(command.end(), words.begin(), words.end());
        return Process(command, folder / "log").exit_status();
    }

    std::string inputs = folder.write("inputs.json", R"([{"ticks": 8}])");
    std::string map = folder.write("map.tmj", R"({
        "orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [], "layers": [{"type": "tilelayer", "name": "Ground", "width": 4, "height": 2,
                                    "data": [0, 0, 0, 0, 1, 1, 1, 1]}]})");
};

class EveryOutput : public Outputs, public testing::WithParamInterface<std::string> {
protected:
    Output write(int variant) { return run(writing(GetParam(), file, variant)); }

    /// A name that suits them all.
    std::string name = "out/00000.png";
    std::filesystem::path file = folder / name;
};

INSTANTIATE_TEST_SUITE_P(Commands, EveryOutput,
                         testing::Values("import", "simulate", "replay", "render", "film"),
                         [](const auto& test) { return test.param; });

TEST_P(EveryOutput, ReplacesItsOwnAndFirstCopiesAnythingElse) {
    folder.write(name, "precious");
    const Output first = write(0);
    EXPECT_EQ(first.status, 0) << first.err;
    EXPECT_THAT(first.err, HasSubstr(file.string() + ".bak"));
    const std::string own = folder.read(name);

    EXPECT_EQ(write(1).status, 0);
    EXPECT_NE(folder.read(name), own);
    EXPECT_THAT(folder.list("out"), ElementsAre("00000.png", "00000.png.bak"));

    const std::string edited = folder.read(name) + " ";
    folder.write(name, edited);
    EXPECT_THAT(write(0).err, HasSubstr(file.string() + ".2.bak"));
    EXPECT_EQ(folder.read(name), own);
    EXPECT_EQ(folder.read(name + ".bak"), "precious");
    EXPECT_EQ(folder.read(name + ".2.bak"), edited);
}

TEST_P(EveryOutput, WritesThroughALinkAndAPipe) {
    create_directory(folder / "out");
    create_symlink("../not-yet", file);
    ASSERT_EQ(write(0).status, 0);
    EXPECT_TRUE(is_symlink(file));

    remove(file);
    ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);
    auto piped = std::async(std::launch::async, [this] { return folder.read(name); });
    EXPECT_EQ(write(0).status, 0);
    EXPECT_EQ(piped.get(), folder.read("not-yet"));
    EXPECT_TRUE(is_fifo(file));
}

TEST_F(Outputs, AnotherCommandsOutputIsKeptAndSoIsTheInput) {
    const std::string file = folder / "out/a";
    run(writing("import", file, 0));
    const std::string imported = folder.read("out/a");
    run(writing("simulate", file, 0));
    const std::string recorded = folder.read("out/a");
    EXPECT_EQ(run({"replay", file, "--headless", "--record", file, "--level",
                   folder.write("other.json", R"({"tiles": ["#"], "player": {"at": [0.5, 0]}})")})
                  .status,
              0);
    EXPECT_EQ(folder.read("out/a.bak"), imported);
    EXPECT_EQ(folder.read("out/a.2.bak"), recorded);
}

TEST_F(Outputs, OwnOutputIsKnownToTheNextProcess) {
    for (const int variant : {0, 1})
        EXPECT_EQ(in_shell(R"("$0" "$@")", writing("simulate", folder / "out/a", variant)), 0);
    EXPECT_THAT(folder.list("out"), ElementsAre("a"));
}

TEST_F(Outputs, AsStandardOutputItComesAloneAndAfterWhatIsThere) {
    for (const std::string command : {"import", "simulate", "replay"}) {
        run(writing(command, folder / command, 0));
        EXPECT_EQ(
            in_shell(R"(echo top; "$0" "$@" 2>/dev/null)", writing(command, "/dev/stdout", 0)), 0);
        EXPECT_EQ(folder.read("log"), "top\n" + folder.read(command));
    }
}

TEST_F(Outputs, AShorterFilmTakesAwayOnlyTheRestOfItsOwn) {
    const auto film = [&](const std::string& to) {
        run({"film", level, "--inputs", inputs, "--to", to, "-o", folder / "out"});
    };
    film("8");
    folder.write("out/00003.png", "retouched");
    film("2");
    EXPECT_THAT(folder.list("out"), ElementsAre("00000.png", "00003.png"));
}

TEST_F(Outputs, APlaceThatCannotBeWrittenIsAnErrorThatSaysWhy) {
    EXPECT_THAT(run(writing("render", level + "/a.png", 0)).err, HasSubstr("Not a directory"));
    EXPECT_THAT(run(writing("render", folder / "a.json", 0)).err, HasSubstr("must end in .png"));
    EXPECT_THAT(run(writing("import", folder / "", 0)).err, HasSubstr("Is a directory"));
    EXPECT_EQ(run(writing("simulate", "/dev/full", 0)).status, 1);
}

TEST_F(Outputs, EveryCommandFailsIfItCannotPrint) {
    const auto cases = folder.write(
        "cases.json", R"([{"archetype": "grunt", "from": [1, 4], "to": [2, 4], "max_ticks": 9}])");
    for (const std::string redirection : {">/dev/full", ">&-"}) {
        std::filesystem::remove(folder / "new.json");
        for (const Words& command : {Words{"--help"},
                                     {"--version"},
                                     {"new", folder / "new.json"},
                                     {"check", level},
                                     {"check", level, "--json"},
                                     {"graph", level},
                                     {"solve", level},
                                     {"chase", level, "--cases", cases},
                                     writing("import", folder / "a", 0),
                                     writing("simulate", folder / "b", 0),
                                     writing("replay", folder / "c", 0)}) {
            EXPECT_EQ(in_shell(R"("$0" "$@" )" + redirection, command), 1) << command[0];
            EXPECT_THAT(folder.read("log"), HasSubstr("cannot write to standard output"));
        }
    }
}

TEST_F(Outputs, ARunThatIsCutShortLeavesTheOldRecording) {
    const std::string file = folder / "out/a.replay";
    run(writing("simulate", file, 0));
    const std::string good = folder.read("out/a.replay");
    Words endless{"simulate", level, "--ticks", "10000000", "--no-enemies", "--record", file};
    EXPECT_NE(in_shell(R"(set -o pipefail; "$0" "$@" | head -1)", endless), 0);
    endless.insert(endless.begin(), data_folder() / "ledgehound");
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        Process process(endless, folder / "log");
        wait_until([this] { return !is_empty(folder / "log"); }, "a tick");
        EXPECT_EQ(process.stop(signal), signal);
    }
    EXPECT_EQ(run({"simulate", level, "--record", file}).status, 2);
    EXPECT_EQ(folder.read("out/a.replay"), good);
    EXPECT_THAT(folder.list("out"), ElementsAre("a.replay"));
}

TEST_F(Outputs, AnEmptyRecordingDoesNotPass) {
    run(writing("simulate", folder / "a.replay", 0));
    const auto empty =
        folder.write("empty.replay", recording_bytes({load_recording(folder / "a.replay").source}));
    const Output output = run({"replay", empty, "--headless"});
    EXPECT_EQ(output.status, 1);
    EXPECT_THAT(output.err, HasSubstr("is empty"));
}

}  // namespace
}  // namespace ledgehound
