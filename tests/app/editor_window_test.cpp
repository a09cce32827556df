// New, Open and a pack's level in the real editor.
#include <gmock/gmock.h>

#include "app/window_fixture.hpp"

namespace ledgehound {
namespace {

TEST_F(WindowTest, NewAndOpenKeepUnsavedWorkAndThePacksArchetypes) {
    folder.write("pack/campaign.json", "{\"levels\": [\"a.json\"]} // Mine.");
    folder.write("pack/archetypes.json", R"({"archetypes": {"butler": {"health": 1}}})");
    start({"edit", folder.write("pack/a.json", R"({
        "tiles": ["........", "........", "........", "########"], "player": {"at": [1, 3]},
        "exit": {"at": [7, 3]}, "enemies": [{"archetype": "butler", "at": [5, 3]}]})")});
    await({"graph of butler: "});
    xdotool({"key", "ctrl+a", "ctrl+f", "w"});
    await({"the solver wins"});

    xdotool({"key", "ctrl+shift+n"});
    await({"asking: A name for the new level"});
    xdotool({"key", "Return"});
    await({"asking: This level has edits"});
    xdotool({"key", "Return"});
    await({"screen: edit level"});
    EXPECT_THAT(folder.read("pack/a.json"), testing::HasSubstr(R"("exit": {"at": [1, 3]})"));
    EXPECT_FALSE(exists(folder / "pack/level.json"));

    await({"graph of grunt: "});
    xdotool({"key", "ctrl+s"});
    await({"added to the end of its pack"});
    EXPECT_EQ(folder.read("pack/campaign.json"),
              "{\"levels\": [\n  \"a.json\",\n  \"level.json\"\n]} // Mine.");

    xdotool({"key", "ctrl+o"});
    await({"asking: Open a level"});
    // The field takes a frame to get the focus.
    xdotool({"key", "ctrl+a", "ctrl+a", "type", "a"});
    xdotool({"key", "Return"});
    await({"graph of butler: "});
}

}  // namespace
}  // namespace ledgehound
