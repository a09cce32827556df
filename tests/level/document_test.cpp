#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/problems.hpp"

namespace ledgehound {
namespace {

using testing::HasSubstr;

/// Of a sound level with `more` keys.
Problems problems_with(const std::string& more) {
    return problems_of(R"({"tiles": ["#"], "player": {"at": [0, 0]}, )" + more + "}");
}

std::string list_of_zeros(std::size_t count) {
    std::string more = ",0";
    while (more.size() < 2 * count) more += more;
    return "[0" + more.substr(0, 2 * (count - 1)) + "]";
}

/// "k0": VALUE, "k1": VALUE and so on, which is not the order that they sort in.
std::string numbered_keys(std::size_t count, const std::string& value) {
    std::string keys;
    for (std::size_t i = 0; i < count; ++i)
        keys += (i == 0 ? "\"k" : ", \"k") + std::to_string(i) + "\": " + value;
    return keys;
}

TEST(Document, HoldsWhatTheLibrarysParserDoesInTheSameOrder) {
    const std::string text =
        R"({"z": [], "": "", "A": {}, "b": [[1, [null, true]], {"y": false, "x": "\u00e9\u0000"}],
        "numbers": [0, -1, 18446744073709551615, -9223372036854775808, 0.1, 1e300, 5e-324, 2.0, 1e-5],
        )" +
        numbered_keys(30, "1") + "}";
    EXPECT_EQ(Document(text, "").to_json(), nlohmann::ordered_json::parse(text));
}

TEST(Document, FindsKeysInAnyCaseAndKnowsTheirPlaces) {
    Document document(
        R"({"empty": [], "A_long_Key_2": [0, {}, {"In": [[], [7]]}], "a_long_key_1": null,
                          "\u00e9": 3, )" +
            numbered_keys(30, "[1]") + "}",
        "");
    const Node root = document.root();
    const Node seven = root["a_long_key_2"].items()[2]["in"].items()[1].items()[0];
    EXPECT_EQ(seven.literal(), "7");
    EXPECT_EQ(seven.path(), "A_long_Key_2[2].In[1][0]");
    EXPECT_EQ(root["\u00e9"].literal(), "3");
    EXPECT_FALSE(root["a_long_key_1"]);
    EXPECT_EQ(root["a_long_key_1"]["no"]["such"].path(), "a_long_key_1.no.such");
    for (int i = 0; i < 30; ++i) {
        const std::string key = "k" + std::to_string(i);
        EXPECT_EQ(root[key].items()[0].path(), key + "[0]");
    }
}

TEST(Document, ReportsADuplicateKeyWhereverItIsAndKeepsTheLast) {
    Document document(R"([0, {"in": {"one_long_key": 1, "other": 2, "One_Long_Key": 3}}])", "");
    EXPECT_EQ(document.root().items()[1]["in"]["one_long_key"].literal(), "3");
    EXPECT_THAT(
        [&] { document.to_json(); },
        testing::ThrowsMessage<BadFile>(HasSubstr("[1].in.One_Long_Key: error: duplicate")));
}

TEST(LargeFiles, AListIsRefusedByItsLimitAndNotBefore) {
    EXPECT_TRUE(problems_with(R"("$notes": )" + list_of_zeros(limits::kListItems)).empty());
    // What follows the limit is never read.
    const std::string over = list_of_zeros(limits::kListItems + 1);
    EXPECT_THAT(problems_with(R"("$notes": [0, )" + over + " not JSON").at(0).text(),
                HasSubstr("$notes[1]: error: the list is over the limit of 100000 items"));
    EXPECT_NO_THROW(Document(over, "not a level.json"));
}

TEST(LargeFiles, OnlyTheFirstProblemsOfEachSortAreKept) {
    std::string duplicates = R"("$a": 0)";
    for (int i = 0; i < 500; ++i) duplicates += R"(, "$a": 0)";
    for (const std::string& more :
         {numbered_keys(500, "0"), R"("enemies": )" + list_of_zeros(500), duplicates}) {
        const Problems problems = problems_with(more);
        ASSERT_EQ(problems.size(), limits::kProblems + 1);
        EXPECT_EQ(problems.back().message, "more are not shown");
    }
}

TEST(LargeFiles, AHugeNameIsNotCopiedIntoEachMessageOrHeir) {
    const std::string huge = '"' + std::string(50'000, 'a') + '"';
    const Problems problems = problems_with(
        R"("archetypes": {)" + huge + R"(: {"odd": 1}}, "enemies": [{"at": [0, 0], "archetype": )" +
        huge + R"(, "health": 1}, {"at": [0, 0], "archetype": "nothing like any"}])");
    ASSERT_EQ(problems.size(), 3U);
    for (const Problem& problem : problems) EXPECT_LT(problem.text().size(), 1'000U);

    Document heirs(R"({"a": {"look": )" + huge + R"(}, "b": {"base": "a"}})", "");
    EXPECT_LT(extend_cast(shipped_cast(), heirs.root()).at("b").look.size(), 1'000U);
}

}  // namespace
}  // namespace ledgehound
