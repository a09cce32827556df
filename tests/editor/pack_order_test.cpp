#include "editor/pack_order.hpp"

#include <gmock/gmock.h>

#include "level/problem.hpp"

namespace ledgehound::editor {
namespace {

TEST(PackOrder, ChangesOnlyTheListAndKeepsItsComments) {
    const std::string head =
        "\xEF\xBB\xBF{ \"name\" :\"Mine\",   // [mine]\r\n\t\"Levels\" /* [ */ : ";
    const std::string tail =
        " , \"arena\":\"pit.json\", \"remixes\": [{\"level\": \"r.json\"}], \"$x\": 1.50}";
    PackOrder order(
        head + "[\r\n// Act one\r\n\"a.json\", // easy\r\n\"b.json\",\r\n\"c.json\" // last\r\n]" +
            tail,
        "campaign.json");
    EXPECT_THAT(order.others(), testing::ElementsAre("pit.json", "r.json"));
    order.swap_levels(0, 1);
    order.remove(2);
    order.add("deep/\"д\".json");
    EXPECT_EQ(order.text(), head +
                                "[\r\n"
                                "\t  // Act one\r\n"
                                "\t  \"b.json\",\r\n"
                                "\t  \"a.json\", // easy\r\n"
                                "\t  \"deep/\\\"д\\\".json\"\r\n"
                                "\t  // last\r\n"
                                "\t]" +
                                tail);
}

TEST(PackOrder, WrittenAgainIsTheSame) {
    const std::string text = R"({
  "levels": [
    /* Two
       lines. */
    "a.json",
    "b.json" // b
  ]
})";
    EXPECT_EQ(PackOrder(text, "").text(), text);
}

TEST(PackOrder, RefusesWhatItCouldNotWriteBack) {
    for (const char* text : {"[]", "{}", R"({"levels": "a"})", R"({"levels": [1]})",
                             R"({"levels": [null]})", R"({"levels": [], "LEVELS": []})", "{"})
        EXPECT_THROW(PackOrder(text, ""), BadFile) << text;
    EXPECT_THROW(PackOrder(R"({"levels": []})", "").add("caf\xE9.json"), std::runtime_error);
}

}  // namespace
}  // namespace ledgehound::editor
