#include "platform/desktop/fonts.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>

namespace ledgehound::platform {
namespace {

template <auto release>
struct Release {
    void operator()(auto* object) const { release(object); }
};

template <typename Object, auto release>
using Owned = std::unique_ptr<Object, Release<release>>;

PangoContext* pango_context() {
    static PangoContext* const context = [] {
        const Owned<PangoFontDescription, pango_font_description_free> any(
            pango_font_description_from_string("sans-serif 12"));
        PangoContext* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
        const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
            cairo_font_options_create());
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
        pango_cairo_context_set_font_options(made, options.get());
        // The user's language chooses between Chinese and Japanese forms of a character.
        pango_context_set_language(made, pango_language_from_string(g_get_language_names()[0]));
        if (!Owned<PangoFont, g_object_unref>(pango_context_load_font(made, any.get())))
            throw std::runtime_error("fontconfig finds no font at all; install fonts-lato");
        return made;
    }();
    return context;
}

Owned<PangoLayout, g_object_unref> layout_of(std::string_view text, const Font& font, int pixels) {
    std::string line(text.substr(0, 4 * kMostShapedCharacters));
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' ');
    const Owned<char, g_free> valid(g_utf8_make_valid(line.c_str(), -1));
    const char* const end = g_utf8_offset_to_pointer(
        valid.get(), std::min(g_utf8_strlen(valid.get(), -1), kMostShapedCharacters));

    const Owned<PangoFontDescription, pango_font_description_free> wanted(
        pango_font_description_new());
    pango_font_description_set_family(wanted.get(), font.family);
    pango_font_description_set_weight(wanted.get(), static_cast<PangoWeight>(font.weight));
    pango_font_description_set_absolute_size(wanted.get(), pixels * PANGO_SCALE);

    Owned<PangoLayout, g_object_unref> layout(pango_layout_new(pango_context()));
    pango_layout_set_font_description(layout.get(), wanted.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), valid.get(), static_cast<int>(end - valid.get()));
    return layout;
}

/// Pango would free a font that it has not used lately.
PangoFont* kept(PangoFont* font) {
    static auto& fonts = *new std::set<PangoFont*>;
    if (fonts.insert(font).second) g_object_ref(font);
    return font;
}

}  // namespace

ShapedLine shape_line(std::string_view text, const Font& font, int pixels) {
    const auto layout = layout_of(text, font, pixels);
    ShapedLine line;
    int pen = 0;
    for (const GSList* node = pango_layout_get_line_readonly(layout.get(), 0)->runs; node;
         node = node->next) {
        const auto& run = *static_cast<const PangoGlyphItem*>(node->data);
        PangoFont* const found = run.item->analysis.font;
        for (int i = 0; found && i < run.glyphs->num_glyphs; ++i) {
            const PangoGlyphInfo& info = run.glyphs->glyphs[i];
            line.glyphs.push_back({{kept(found), info.glyph},
                                   PANGO_PIXELS(pen + info.geometry.x_offset),
                                   PANGO_PIXELS(info.geometry.y_offset)});
            pen += info.geometry.width;
        }
    }
    line.width = PANGO_PIXELS(pen);
    return line;
}

GlyphImage rasterize(Glyph glyph, int outline) {
    PangoRectangle ink;
    pango_font_get_glyph_extents(glyph.font, glyph.index, &ink, nullptr);
    if (ink.width <= 0 || ink.height <= 0) return {};
    pango_extents_to_pixels(&ink, nullptr);
    const int margin = outline + 1;
    GlyphImage image{ink.x - margin, ink.y - margin, ink.width + 2 * margin,
                     ink.height + 2 * margin};

    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create(CAIRO_FORMAT_A8, image.width, image.height));
    const Owned<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
    const Owned<PangoGlyphString, pango_glyph_string_free> alone(pango_glyph_string_new());
    pango_glyph_string_set_size(alone.get(), 1);
    alone->glyphs[0] = {glyph.index, {ink.width * PANGO_SCALE, 0, 0}, {}};
    cairo_translate(pen.get(), -image.left, -image.top);
    pango_cairo_show_glyph_string(pen.get(), glyph.font, alone.get());
    if (outline > 0) {
        pango_cairo_glyph_string_path(pen.get(), glyph.font, alone.get());
        cairo_set_line_width(pen.get(), 2 * outline);
        cairo_set_line_join(pen.get(), CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(pen.get());
    }
    cairo_surface_flush(surface.get());

    const std::uint8_t* row = cairo_image_surface_get_data(surface.get());
    if (!row) return {};
    for (int y = 0; y < image.height; ++y, row += cairo_image_surface_get_stride(surface.get())) {
        image.coverage.insert(image.coverage.end(), row, row + image.width);
    }
    return image;
}

std::vector<std::string_view> unbreakable_pieces(std::string_view text) {
    if (text.empty()) return {};
    // What follows a bad byte stays with the last piece.
    const char* end = nullptr;
    g_utf8_validate_len(text.data(), text.size(), &end);
    const int bytes = static_cast<int>(end - text.data());
    std::vector<PangoLogAttr> places(g_utf8_strlen(text.data(), bytes) + 1);
    pango_get_log_attrs(text.data(), bytes, -1, pango_context_get_language(pango_context()),
                        places.data(), static_cast<int>(places.size()));
    std::vector<std::string_view> pieces;
    const char* start = text.data();
    const char* at = start;
    for (std::size_t i = 1; i + 1 < places.size(); ++i) {
        at = g_utf8_next_char(at);
        if (!places[i].is_line_break) continue;
        pieces.emplace_back(start, at);
        start = at;
    }
    pieces.emplace_back(start, text.data() + text.size());
    return pieces;
}

bool reads_right_to_left(std::string_view text) {
    if (text.empty()) return false;
    const Owned<char, g_free> valid(g_utf8_make_valid(text.data(), std::ssize(text)));
    // Its replacement needs a whole layout, and Pango 1 keeps it.
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return pango_find_base_dir(valid.get(), -1) == PANGO_DIRECTION_RTL;
    G_GNUC_END_IGNORE_DEPRECATIONS
}

}  // namespace ledgehound::platform
