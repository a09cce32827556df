#include "view/editor/gui_font.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <SFML/System/String.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/desktop/fonts.hpp"

namespace ledgehound::editor {
namespace {

/// Keeps the texture within what any driver takes. Further characters show as question marks.
constexpr std::size_t kMostGuiCharacters = 4096;
// Of the height of a line.
constexpr double kEmShare = 0.85;
constexpr double kBaselineShare = 0.8;

struct GuiGlyph {
    int rectangle;
    platform::GlyphImage image;
};

GuiGlyph reserve_glyph(ImFontAtlas& atlas, ImFont* font, char16_t character, int height) {
    const auto bytes = sf::String(sf::Uint32{character}).toUtf8();
    const platform::ShapedLine line =
        platform::shape_line(std::string(bytes.begin(), bytes.end()), platform::kTextFont,
                             static_cast<int>(std::lround(height * kEmShare)));
    platform::GlyphImage image;
    if (!line.glyphs.empty()) image = platform::rasterize(line.glyphs.back().glyph);
    if (image.coverage.empty()) image = {0, 0, 1, 1, {0}};
    const ImVec2 offset(image.left, image.top + std::round(height * kBaselineShare));
    return {atlas.AddCustomRectFontGlyph(font, character, image.width, image.height, line.width,
                                         offset),
            std::move(image)};
}

}  // namespace

GuiFont::GuiFont() : characters_{u'…'} {
    for (char16_t character = u' '; character <= u'~'; ++character) characters_.insert(character);
}

void GuiFont::need(std::string_view text) {
    for (const sf::Uint32 character : sf::String::fromUtf8(text.begin(), text.end())) {
        if (character > u'~' && character <= 0xffff && characters_.size() < kMostGuiCharacters)
            characters_.insert(static_cast<char16_t>(character));
    }
}

void GuiFont::update(int height) {
    if (height == height_ && built_ == characters_.size()) return;
    height_ = height;
    built_ = characters_.size();
    build();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void GuiFont::build() const {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    // ImGui sizes the texture by its own glyphs alone, and has only a space to go by.
    atlas.TexDesiredWidth = 4096;
    static constexpr std::array<ImWchar, 3> kOnlySpace{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = height_;
    config.GlyphRanges = kOnlySpace.data();
    ImFont* const font = atlas.AddFontDefault(&config);

    std::vector<GuiGlyph> glyphs;
    glyphs.reserve(characters_.size());
    for (const char16_t character : characters_)
        glyphs.push_back(reserve_glyph(atlas, font, character, height_));

    unsigned char* pixels = nullptr;
    int pitch = 0;
    atlas.GetTexDataAsAlpha8(&pixels, &pitch, nullptr);
    for (const auto& [rectangle, image] : glyphs) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(rectangle);
        for (std::ptrdiff_t y = 0; place.IsPacked() && y < image.height; ++y) {
            std::copy_n(image.coverage.begin() + y * image.width, image.width,
                        pixels + (place.Y + y) * pitch + place.X);
        }
    }
    font->SetGlyphVisible(' ', false);
}

}  // namespace ledgehound::editor
