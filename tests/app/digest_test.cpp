#include "app/saves/digest.hpp"

#include <gtest/gtest.h>

namespace ledgehound {
namespace {

std::string fingerprint_of_text(const std::string& level) {
    return fingerprint_of({.level = level});
}

TEST(LevelFingerprint, ChangesOnlyWithWhatAffectsPlay) {
    const std::string plain =
        fingerprint_of_text(R"({"tiles": ["#"], "player": {"at": [0.5, 0]}})");
    EXPECT_EQ(plain, "32867623aa9bebec") << "saved records hold these";
    EXPECT_EQ(
        fingerprint_of_text(
            "\xEF\xBB\xBF// Mine.\r\n"
            R"({"Player": {"AT": [5e-1, 0.0]}, "name": "x", "$by": 1, "exit": null, "tiles": ["#"]})"),
        plain);
    EXPECT_NE(fingerprint_of_text(R"({"tiles": ["#"], "player": {"at": [0.6, 0]}})"), plain);
    EXPECT_EQ(fingerprint_of_text("{"), "");
}

TEST(LevelFingerprint, PropsCostALevelNoneOfItsRecords) {
    const std::string bare = fingerprint_of_text(R"({"tiles": ["##"]})");
    EXPECT_EQ(fingerprint_of_text(R"({"tiles": ["##"], "props": [{"at": [1, 0]}]})"), bare);
    EXPECT_EQ(fingerprint_of_text(R"({"tiles": ["##"], "par": 9, "scenery": []})"), bare);
    EXPECT_NE(fingerprint_of_text(R"({"tiles": ["###"]})"), bare);
}

}  // namespace
}  // namespace ledgehound
