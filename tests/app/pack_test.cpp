// Packs with no window: their files, their saves, and the commands that read them.
#include <sys/stat.h>

#include "app/commands_fixture.hpp"
#include "app/library.hpp"
#include "app/loaded_level.hpp"
#include "app/saves/digest.hpp"
#include "app/saves/saves.hpp"
#include "app/yard_levels.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;

class PackTest : public Commands {
protected:
    PackTest() { folder.write_campaign(); }

    /// Of a.json, b.json and c.json. Packs of different `design` have no level in common.
    fs::path write_pack(const std::string& place, int design = 0, const std::string& more = "") {
        for (int i = 0; i < 3; ++i)
            folder.write(place + "/" + "abc"[i] + ".json", yard_level(5 + 3 * design + i));
        list(place, R"("a.json", "b.json", "c.json")", more);
        return folder / place;
    }

    void list(const std::string& place, const std::string& levels, const std::string& more = "") {
        folder.write(place + "/campaign.json", "{" + more + R"("levels": [)" + levels + "]}");
    }

    CampaignPtr open(const std::string& place) const {
        return open_campaign(folder / place, Campaign::load(folder / "levels"));
    }

    Saves saves() const {
        return {{}, folder / "data/ledgehound", [](auto& text) { ADD_FAILURE() << text; }};
    }

    void win(const std::string& place, std::size_t index) const {
        const CampaignPtr pack = open(place);
        const LevelCard& card = pack->levels[index];
        saves().add_record(card.key(), {.finished = true, .ticks = 60}, card.fingerprint,
                           Difficulty::Normal, pack->save_folder);
    }

    /// For each level: T if it has a time, f if it was finished in another form, or else -.
    std::string marks(const std::string& place) const {
        const CampaignPtr pack = open(place);
        const Progress progress = saves().progress(pack->save_folder);
        std::string text;
        for (const LevelCard& card : pack->levels) {
            const Record record = record_of(card, progress);
            text += record.ticks != kNever ? 'T' : record.finished ? 'f' : '-';
        }
        return text;
    }

    /// With a theme, a rig and an archetype of its own, all in a.json.
    std::string write_dressed_pack() {
        write_pack("pack");
        folder.write("pack/themes/Mint.json",
                     R"({"base": "crypt", "palette": {"stone": "#00ff80"}})");
        folder.write("pack/rigs/blob.json", R"({"size": [1, 1], "palette": {"accent": "#010203"},
            "skeleton": "quadruped",
            "parts": {"body": {"shapes": [{"ellipse": [0, 0, 1, 1], "fill": "#808080"}]}}})");
        folder.write("pack/archetypes.json",
                     R"({"archetypes": {"Slime": {"look": "blob", "health": 7}}})");
        return folder.write("pack/a.json", yard_level(5, R"("theme": "mint",
            "enemies": [{"archetype": "slime", "at": [25, 3]}],)"));
    }
};

TEST_F(PackTest, AListOfLevelsIsEnough) {
    const Campaign pack = Campaign::load(write_pack("Ночь"));
    EXPECT_EQ(pack.name, "Ночь");
    EXPECT_EQ(pack.levels.size(), 3);
    EXPECT_THAT(pack.warnings, IsEmpty());
}

TEST_F(PackTest, PathsTypedOnAnotherSystemAreFound) {
    folder.write("pack/maps/One.json", yard_level(5, R"("name": "Found",)"));
    folder.write("pack/Campaign.JSON",
                 "\xEF\xBB\xBF// mine\r\n"
                 R"({"Levels": [".\\Maps\\one.JSON"]})");
    EXPECT_EQ(Campaign::load(folder / "pack").levels.at(0).name, "Found");
    EXPECT_EQ(run({"check", folder / "pack"}).status, 0);
}

TEST_F(PackTest, NoListedPathLeavesTheFolder) {
    write_pack("pack");
    folder.write("pack-too/a.json", yard_level(5));
    fs::create_symlink(level, folder / "pack/link.json");
    fs::create_directory_symlink(folder / "pack-too", folder / "pack/beside");
    mkfifo((folder / "pack/pipe.json").c_str(), 0600);
    for (const std::string& path : std::vector<std::string>{
             "../level.json", R"(..\\level.json)", "x/../../level.json", "../pack/a.json", level,
             "C:/a.json", "link.json", "beside/a.json", "pipe.json", ""}) {
        const std::string quoted = '"' + path + '"';
        for (const std::string& place : {R"("arena": )" + quoted, R"("workshop": [)" + quoted + "]",
                                         R"("remixes": [{"level": )" + quoted + "}]"}) {
            list("pack", R"("b.json")", place + ",");
            EXPECT_THROW(Campaign::load(folder / "pack"), BadFile) << place;
        }
        list("pack", R"("b.json", )" + quoted);
        EXPECT_THAT([&] { Campaign::load(folder / "pack"); },
                    ThrowsMessage<BadFile>(HasSubstr("levels[1]")))
            << path;
    }
    fs::create_symlink("a.json", folder / "pack/inside.json");
    list("pack", R"("inside.json")");
    EXPECT_THAT(Campaign::load(folder / "pack").levels[0].fingerprint, Not(IsEmpty()));
}

TEST_F(PackTest, NoThemeRigArchetypeOrTilesetComesFromOutside) {
    for (const std::string name : {"themes/far.json", "rigs", "archetypes.json"}) {
        fs::remove_all(folder / "pack");
        create_directories(write_pack("pack") / "themes");
        fs::create_symlink(name == "rigs" ? folder / "levels" : fs::path(level),
                           folder / "pack" / name);
        EXPECT_THAT([&] { LoadedLevel::read(folder / "pack/a.json"); },
                    ThrowsMessage<BadFile>(HasSubstr("outside the pack")))
            << name;
    }
    write_pack("other");
    folder.write("tiles.tsj", yard_tileset("solid"));
    const fs::path map = folder.write("other/map.tmj", yard_map("../tiles.tsj"));
    EXPECT_THAT([&] { LoadedLevel::read(map); },
                ThrowsMessage<BadFile>(HasSubstr("outside the pack")));
    EXPECT_TRUE(LoadedLevel::read(folder.write("loose/map.tmj", yard_map("../tiles.tsj"))).stage);
}

TEST_F(PackTest, ALevelCalledCampaignIsStillALevel) {
    const std::string file = folder.write("loose/campaign.json", yard_level(5));
    folder.write("loose/archetypes.json", "not ours");
    EXPECT_EQ(run({"check", file}).out, file + ": ok\n");
}

TEST_F(PackTest, PacksThatAreAlikeShareNoProgress) {
    write_pack("one/heist", 0, R"("name": "Heist",)");
    write_pack("other/heist", 1, R"("name": "Heist",)");
    win("one/heist", 0);
    fs::copy(folder / "one/heist", folder / "copy");
    fs::copy(folder / "levels", folder / "remake", fs::copy_options::recursive);
    win("remake", 0);
    EXPECT_EQ(marks("other/heist"), "---");
    EXPECT_EQ(marks("copy"), "---");
    EXPECT_EQ(marks("one/heist"), "T--");
    EXPECT_EQ(marks("levels"), "--");

    fs::remove_all(folder / "one");
    EXPECT_EQ(marks("copy"), "---");
    write_pack("third/heist", 2, R"("name": "Heist",)");
    EXPECT_EQ(marks("third/heist"), "---");
    write_pack("one/heist", 3, R"("name": "Another",)");
    EXPECT_EQ(marks("one/heist"), "---");
}

TEST_F(PackTest, APackThatIsMovedOrUpdatedKeepsItsProgress) {
    write_pack("first");
    win("first", 0);
    win("first", 1);
    fs::rename(folder / "first", folder / "moved");
    folder.write("moved/b.json", yard_level(20));
    EXPECT_EQ(marks("moved"), "Tf-");
    write_pack("moved", 4);
    EXPECT_EQ(marks("moved"), "ff-") << "with every level changed";
    list("moved", R"("c.json", "b.json")", R"("name": "Renamed",)");
    EXPECT_EQ(marks("moved"), "-f");
    write_pack("moved", 0, R"("name": "Renamed",)");
    EXPECT_EQ(marks("moved"), "TT-");
}

TEST_F(PackTest, RecordsFollowLevelsThatAreRenumbered) {
    write_pack("pack");
    win("pack", 0);
    fs::rename(folder / "pack/a.json", folder / "pack/d.json");
    folder.write("pack/a.json", yard_level(20));
    list("pack", R"("a.json", "d.json", "b.json")");
    EXPECT_EQ(marks("pack"), "-T-");
    EXPECT_EQ(marks("pack"), "-T-") << "and stay with them";
}

TEST_F(PackTest, LevelsWithOneStemKeepTheirOwnRecordsInAnyOrder) {
    folder.write("pack/town/1.json", yard_level(5));
    folder.write("pack/keep/1.json", yard_level(6));
    list("pack", R"("town/1.json", "keep/1.json")");
    win("pack", 0);
    EXPECT_EQ(marks("pack"), "T-");
    list("pack", R"("keep/1.json", "town/1.json")");
    EXPECT_EQ(marks("pack"), "-T");
}

TEST_F(PackTest, AnIdJoinsVersionsWhereverTheyAre) {
    write_pack("old");
    win("old", 0);
    write_pack("old", 0, R"("id": "mine",)");
    EXPECT_EQ(marks("old"), "T--");
    write_pack("new", 1, R"("id": "mine",)");
    EXPECT_EQ(marks("new"), "f--");
    EXPECT_EQ(marks("old"), "T--");
    write_pack("old", 0, R"("id": "yours",)");
    EXPECT_EQ(marks("old"), "---");
}

TEST_F(PackTest, OnlyTheArchetypesThatALevelUsesChangeItsForm) {
    write_dressed_pack();
    for (const int index : {0, 1}) win("pack", index);
    folder.write("pack/archetypes.json", R"({"archetypes": {"bat": {"health": 2},
        "slime": {"look": "hound", "tint": "#ff0000", "health": 7}}})");
    EXPECT_EQ(marks("pack"), "TT-");
    folder.write("pack/archetypes.json", R"({"archetypes": {"slime": {"health": 1}}})");
    EXPECT_EQ(marks("pack"), "fT-");
}

TEST_F(PackTest, ALevelOpenedAloneHasItsPacksThingsAndSoHasItsReplay) {
    const std::string file = write_dressed_pack();
    const std::string recording = folder / "run.replay";
    const Output simulated = run({"simulate", file, "--ticks", "3", "--record", recording});
    EXPECT_EQ(simulated.lines().at(0)["enemies"][0]["health"], 7);
    EXPECT_EQ(simulated.lines().at(0)["enemies"][0]["archetype"], "Slime");
    EXPECT_EQ(run({"check", file}).out, file + ": ok\n");
    EXPECT_EQ(run({"solve", file}).status, 0);
    EXPECT_EQ(run({"graph", file, "--archetype", "slime"}).status, 0);

    fs::remove_all(folder / "pack");
    EXPECT_EQ(run({"replay", recording, "--headless"}).status, 0);
    const auto stage = LoadedLevel::read_recording(recording).stage;
    EXPECT_EQ(theme_of(stage->level()).stone, rgb(0x00ff80));
    EXPECT_EQ(theme_of(stage->level()).sky, theme_named("crypt").sky);
    EXPECT_EQ(rig_of(stage->role("slime").archetype).accent, rgb(0x010203));
}

TEST_F(PackTest, APacksThemeReplacesTheGamesOnlyInThatPack) {
    write_pack("pack");
    folder.write("pack/themes/ramparts.json", R"({"base": "ramparts", "stars": 3})");
    EXPECT_EQ(theme_of(LoadedLevel::read(folder / "pack/a.json").stage->level()).stars, 3);
    EXPECT_NE(theme_of(LoadedLevel::read(level).stage->level()).stars, 3);
}

TEST_F(PackTest, ATintIsInheritedAndDyesOnlyItsOwnArchetype) {
    write_dressed_pack();
    const auto stage =
        LoadedLevel::read(folder.write("pack/b.json", yard_level(5, R"("archetypes": {
        "red": {"base": "slime", "tint": "#FF0000"}, "heir": {"base": "red"},
        "plain": {"base": "red", "tint": ""}},)")))
            .stage;
    const auto colour = [&](const std::string& name) {
        const Rig& rig = rig_of(stage->role(name).archetype);
        return std::ranges::find(rig.bones, "body", &Bone::name)->drawing.at(0).colour;
    };
    EXPECT_GT(colour("red").r, 3 * colour("red").g);
    EXPECT_EQ(colour("heir"), colour("red"));
    EXPECT_EQ(colour("plain"), rgb(0x808080));
    EXPECT_EQ(colour("slime"), rgb(0x808080));
    folder.write("pack/b.json", yard_level(5, R"("archetypes": {"red": {"tint": "red"}},)"));
    EXPECT_THAT(run({"check", folder / "pack/b.json"}).err, HasSubstr("archetypes.red.tint"));
}

TEST_F(PackTest, CheckNamesEachFaultOfAPackOnce) {
    write_dressed_pack();
    EXPECT_EQ(std::ranges::count(run({"check", folder / "pack"}).out, '\n'), 7);
    folder.write("pack/themes/unused.json", R"({"base": "cript"})");
    folder.write("pack/rigs/blob.json", R"({"parts": {}})");
    folder.write("pack/archetypes.json",
                 R"({"archetypes": {"slime": {"look": "blob", "helth": 1}}})");
    folder.write("pack/b.json", R"({"tiles": ["", "", "###"], "player": {"at": [1, 2]}})");
    fs::remove(folder / "pack/c.json");
    list("pack", R"("a.json", "b.json", "c.json")", R"("nam": "x",)");
    const Output output = run({"check", "--json", folder / "pack/campaign.json"});
    EXPECT_EQ(output.status, 1);
    std::vector<std::string> found;
    for (const auto& problem : nlohmann::json::parse(output.out)) {
        found.push_back(fs::path(problem["file"].get<std::string>()).filename().string() + " " +
                        problem["place"].get<std::string>());
    }
    EXPECT_THAT(found, ElementsAre("campaign.json nam", "archetypes.json archetypes.slime.helth",
                                   "blob.json size", "unused.json base", "b.json exit", "c.json "));
    EXPECT_THAT(run({"check", folder / "pack/themes/unused.json"}).err, HasSubstr(R"("crypt"?)"));
    EXPECT_THAT(run({"check", folder / "pack/themes"}).err, HasSubstr("campaign.json"));
}

TEST_F(PackTest, TheStarterPackIsWrittenOnceIsCleanAndCanBeWon) {
    const std::string place = folder / "made/mine";
    ASSERT_EQ(run({"new", "--pack", place}).status, 0);
    const Output checked = run({"check", place});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
    for (const LevelCard& card : Campaign::load(place).levels)
        EXPECT_EQ(run({"solve", card.file}).status, 0) << card.name;
    folder.write("made/mine/pass.json", "precious");
    EXPECT_EQ(run({"new", "--pack", place}).status, 1);
    EXPECT_EQ(folder.read("made/mine/pass.json"), "precious");
}

TEST_F(PackTest, AFileWithNoCommandIsPlayedButAMisspeltCommandIsNot) {
    const std::string broken = folder.write("broken.json", "{");
    for (const auto& words : std::vector<std::vector<std::string>>{
             {broken}, {"--seed", "3", broken}, {"--log-level", "info", broken, "--overlay"}}) {
        const Output output = run(words);
        EXPECT_EQ(output.status, 1);
        EXPECT_THAT(output.err, HasSubstr("broken.json: line 1"));
    }
    const Output misspelt = run({"chek", broken});
    EXPECT_EQ(misspelt.status, 2);
    EXPECT_THAT(misspelt.err, HasSubstr(R"(did you mean "check"?)"));
}

TEST_F(PackTest, AGhostOfAnotherLevelOrVersionIsRefused) {
    const std::string ghost = folder / "friend.ghost";
    save_ghost_if_faster(ghost,
                         {"a", fingerprint_of({.level = yard_level(20)}), {}, 0, {{Footprint{}}}});
    const fs::path pack = write_pack("pack");
    EXPECT_THAT(run({"play", pack / "a.json", "--ghost", ghost}).err, HasSubstr("another version"));
    EXPECT_THAT(run({"play", pack / "b.json", "--ghost", ghost}).err,
                HasSubstr("not of this level"));
    EXPECT_THAT(run({"play", pack, "--ghost", ghost}).err, HasSubstr("another version"));
    EXPECT_THAT(run({ghost}).err, AllOf(HasSubstr("not among your levels"), HasSubstr("--ghost")));
}

}  // namespace
}  // namespace ledgehound
