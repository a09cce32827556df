#include "view/draw/text.hpp"

#include <gmock/gmock.h>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include "platform/desktop/fonts.hpp"
#include "view/draw/painter.hpp"

namespace ledgehound {
namespace {

/// Pango gives a character that no font has an index with this bit, and draws a box for it.
constexpr std::uint32_t kNoFontHasIt = 0x10000000;

std::vector<std::uint32_t> glyphs_of(std::string_view text,
                                     const platform::Font& font = platform::kTextFont) {
    std::vector<std::uint32_t> indices;
    for (const auto& placed : platform::shape_line(text, font, 20).glyphs)
        indices.push_back(placed.glyph.index);
    return indices;
}

std::vector<sf::Uint8> drawn_text(std::string_view text, const TextStyle& style) {
    sf::RenderTexture texture;
    EXPECT_TRUE(texture.create(128, 48));
    texture.clear();
    use_pixels(texture);
    draw_text(texture, text, {4, 24}, style);
    texture.display();
    const sf::Image image = texture.getTexture().copyToImage();
    return {image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{128} * 48 * 4};
}

TEST(Text, MeasuresLettersNotBytesAndWrapsAtSpaces) {
    const TextStyle style;
    EXPECT_NEAR(text_width("ééé", style), text_width("eee", style), 1);
    EXPECT_THAT(wrapped("one two three\nfour", text_width("one two", style), style),
                testing::ElementsAre("one two", "three", "four"));
}

TEST(Text, FindsAFontForEachScriptInBothFaces) {
    for (const auto& font : {platform::kTextFont, platform::kDisplayFont}) {
        for (const char* text : {"银行大劫案", "ひみつ", "금고", "Банк", "בנק", "بنك", "←→−…"}) {
            const auto glyphs = glyphs_of(text, font);
            EXPECT_THAT(glyphs, testing::Each(testing::Lt(kNoFontHasIt))) << text;
            EXPECT_GE(glyphs.size(), 2) << text;
        }
    }
    EXPECT_NE(drawn_text("银行", {}), drawn_text("行银", {}));
}

TEST(Text, RunsFromTheRightAndJoinsLettersWhereTheScriptDoes) {
    EXPECT_EQ(glyphs_of("אב").back(), glyphs_of("א").front());
    EXPECT_THAT(glyphs_of("ببب"), testing::Not(testing::Contains(glyphs_of("ب").front())));
    EXPECT_TRUE(platform::reads_right_to_left("1. קפוץ up"));
    EXPECT_FALSE(platform::reads_right_to_left("Jump קפוץ"));
}

TEST(Text, WrapsChineseBetweenCharactersButNotBeforeAStop) {
    EXPECT_THAT(wrapped("跳过墙。快跑", text_width("跳过墙", {}), {}),
                testing::ElementsAre("跳过", "墙。快", "跑"));
}

TEST(Text, TakesBadBytesAndAnyLength) {
    const std::string bad("a\xff\xc3 b\0c", 7);
    EXPECT_GT(text_width(bad, {}), text_width("a b c", {}));
    EXPECT_THAT(wrapped(bad, 1000, {}), testing::ElementsAre(bad));
    EXPECT_GT(text_width(std::string(1'000'000, 'w'), {.size = 400}), 10'000);
    EXPECT_EQ(text_width("", {}), 0);
}

TEST(Text, LooksTheSameAfterTheAtlasHasFilledUp) {
    const TextStyle style{.size = 24, .outlined = true};
    const auto before = drawn_text("Loot", style);
    EXPECT_NE(before, drawn_text("", style));
    for (const double size : {400, 390, 380})
        drawn_text("ABCDEGHKMNOQRUWXYZ", {size, {}, {}, {}, true});
    EXPECT_EQ(drawn_text("Loot", style), before);
}

}  // namespace
}  // namespace ledgehound
