#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "editor/commands.hpp"

namespace ledgehound::editor {
namespace {

constexpr std::string_view kCommented = R"(// The yard.
{
  "name": "a // b \" /* c", /* Not a comment inside. */
  "tiles": [
    "....", // Sky.
    // The floor.
    "####"
  ],
  "player": {"at": [1 /* x */, 1]},
  "Enemies": [
    // Guards.
    {"at": [2, 1]}, // First.
    {"at": [3, 1]} // Second.
    // More to come.
  ]
}
// The end.
)";

TEST(Comments, ATidyFileIsSavedAsItWas) {
    EXPECT_EQ(LevelDocument(kCommented, "").tidy(), kCommented);
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char c : kCommented) from_windows += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_EQ(LevelDocument(from_windows, "").tidy(), kCommented);
}

TEST(Comments, FollowTheirThingsThroughEdits) {
    LevelDocument document(kCommented, "");
    document.selection.things = {{ThingKind::Enemy, 0}};
    const LevelDocument clipboard = document;
    remove(document);
    paste(document, clipboard, {});
    paint(document, {{{0, -1}, '#'}});
    EXPECT_THAT(document.tidy(), testing::HasSubstr(R"(
    "#...",
    "....", // Sky.
)"));
    EXPECT_THAT(document.tidy(), testing::HasSubstr(R"(
    // Guards.
    {"at": [3, 2]}, // Second.
    {"at": [2, 2]} // First.
    // More to come.
)"));
}

TEST(Comments, InAnyPlaceAreAllKeptAndChangeNoValue) {
    const std::string_view tokens =
        R"({ "a" : [ 1 , [ ] , { "b" : null , "\u0043" : { } } ] , "d" : { "e" : [ [ 1 , 2 ] ] } , "f" : true } )";
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        std::size_t count = 0;
        for (const char c : tokens) {
            text += c == ' ' && random.between(0, 1) < 0.3 ? '\n' : c;
            while (c == ' ' && random.between(0, 1) < 0.2) {
                text += random.between(0, 1) < 0.5 ? "// \"[,\n" : "/*/ }\n*/";
                ++count;
            }
        }
        LevelDocument document(text, "");
        LevelDocument plain(tokens, "");
        if (round % 2 == 0) {
            for (LevelDocument* edited : {&document, &plain}) {
                edited->erase({"d"});
                edited->set({"a"}, 5.0);
            }
        }
        const std::string saved = document.tidy();
        ASSERT_EQ(comments_in(saved).size(), count) << text << "\nbecame\n" << saved;
        ASSERT_EQ(nlohmann::json::parse(saved, nullptr, true, true),
                  nlohmann::json::parse(plain.tidy()))
            << saved;
    }
}

}  // namespace
}  // namespace ledgehound::editor
