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
constexpr char16_t kFirstPrivate = 0xe000;
constexpr char16_t kLastPrivate = 0xf8ff;
// Of the height of a line.
constexpr double kEmShare = 0.85;
constexpr double kBaselineShare = 0.8;

struct GuiGlyph {
    int rectangle;
    platform::GlyphImage image;
};

std::string utf8_of(const sf::String& text) {
    const auto bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

GuiGlyph reserve_glyph(ImFont* font, char16_t code, char32_t character, int height) {
    const platform::ShapedLine line =
        platform::shape_line(utf8_of(sf::Uint32{character}), platform::kTextFont,
                             static_cast<int>(std::lround(height * kEmShare)));
    platform::GlyphImage image;
    if (!line.glyphs.empty()) image = platform::rasterize(line.glyphs.back().glyph);
    if (image.coverage.empty()) image = {0, 0, 1, 1, {0}};
    const ImVec2 offset(image.left, image.top + std::round(height * kBaselineShare));
    return {ImGui::GetIO().Fonts->AddCustomRectFontGlyph(font, code, image.width, image.height,
                                                         line.width, offset),
            std::move(image)};
}

}  // namespace

GuiFont::GuiFont() : characters_{u'…'} {
    for (char16_t character = u' '; character <= u'~'; ++character) characters_.insert(character);
}

char16_t GuiFont::encode(char32_t character) {
    if (character > 0xffff || (character >= kFirstPrivate && character <= kLastPrivate)) {
        const auto index = std::ranges::find(stood_for_, character) - stood_for_.begin();
        if (index > kLastPrivate - kFirstPrivate) return u'?';
        if (index == std::ssize(stood_for_)) stood_for_.push_back(character);
        character = kFirstPrivate + index;
    }
    const auto code = static_cast<char16_t>(character);
    if (code > u'~' && characters_.size() < kMostGuiCharacters) characters_.insert(code);
    return code;
}

char32_t GuiFont::decode(char32_t code) const {
    const bool stands_in = code >= kFirstPrivate && code - kFirstPrivate < stood_for_.size();
    return stands_in ? stood_for_[code - kFirstPrivate] : code;
}

std::string GuiFont::encode(std::string_view text) {
    sf::String characters = sf::String::fromUtf8(text.begin(), text.end());
    for (sf::Uint32& character : characters) character = encode(character);
    return utf8_of(characters);
}

std::string GuiFont::decode(std::string_view text) const {
    sf::String codes = sf::String::fromUtf8(text.begin(), text.end());
    for (sf::Uint32& code : codes) code = decode(code);
    return utf8_of(codes);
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
    for (const char16_t code : characters_)
        glyphs.push_back(reserve_glyph(font, code, decode(code), height_));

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

GuiFont& current_font() {
    return *static_cast<GuiFont*>(ImGui::GetIO().UserData);
}

}  // namespace ledgehound::editor
