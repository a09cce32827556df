#include "view/editor/gui_font.hpp"

#include <gtest/gtest.h>
#include <SFML/System/String.hpp>

namespace ledgehound::editor {
namespace {

TEST(GuiFont, AnyTextFitsSixteenBitsAndComesBackWhole) {
    GuiFont font;
    const std::string text = "Bank 银行 \U0001f4b0 \ue000 \U00020bb7 \U0001f4b0";
    const std::string encoded = font.encode(text);
    for (const sf::Uint32 code : sf::String::fromUtf8(encoded.begin(), encoded.end()))
        EXPECT_LE(code, 0xffff);
    EXPECT_TRUE(encoded.starts_with("Bank 银行 "));
    EXPECT_EQ(font.decode(encoded + "!"), text + "!");
}

}  // namespace
}  // namespace ledgehound::editor
