#include "view/scene/hints.hpp"

#include "level/spelling.hpp"
#include "platform/desktop/fonts.hpp"
#include "view/draw/text.hpp"
#include "view/scene/hud.hpp"

namespace ledgehound {
namespace {

// In tiles.
constexpr double kTextSize = 0.4;
constexpr double kLineWidth = 9;
constexpr double kLineHeight = 0.7;
constexpr double kHintMargin = 8;
constexpr double kHintFade = 1.5;

constexpr double kLeastPixels = 6;
constexpr std::size_t kMostHintBytes = 8000;  ///< More would not fit on the screen.
constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

/// Text between two keys is drawn as a whole, so that it runs the way that its script does.
struct Line {
    std::vector<std::pair<HintWord, double>> runs;  ///< Each with its x.
    double width = 0;
};

double width_of(const HintWord& word, const TextStyle& style) {
    return word.key ? key_cap_width(word.text, style) : text_width(word.text, style);
}

void append(Line& line, const HintWord& word, const TextStyle& style) {
    if (word.key || line.runs.empty() || line.runs.back().first.key) {
        const double gap = word.spaced && !line.runs.empty() ? style.size * 0.3 : 0;
        line.runs.emplace_back(word, line.width + gap);
    } else {
        line.runs.back().first.text += (word.spaced ? " " : "") + word.text;
    }
    line.width = line.runs.back().second + width_of(line.runs.back().first, style);
}

std::vector<Line> lay_out(const std::vector<HintWord>& words, const TextStyle& style, double most) {
    std::vector<Line> lines(1);
    const auto add = [&](const HintWord& word, bool may_break) {
        const bool full = may_break && lines.back().width + width_of(word, style) > most;
        if (!lines.back().runs.empty() && (word.breaks || full)) lines.emplace_back();
        append(lines.back(), word, style);
    };
    for (const HintWord& word : words) {
        if (word.key || lines.back().width + width_of(word, style) <= most) {
            add(word, word.spaced);
            continue;
        }
        // In Chinese or Thai, what lies between two spaces may be a whole sentence.
        const auto pieces = platform::unbreakable_pieces(word.text);
        add({std::string(pieces.front()), false, word.spaced, word.breaks}, word.spaced);
        for (std::size_t i = 1; i < pieces.size(); ++i) add({std::string(pieces[i])}, true);
    }
    return lines;
}

bool starts_at_the_right(const std::vector<HintWord>& words) {
    std::string text;
    for (const HintWord& word : words) text += word.key ? "" : word.text;
    return platform::reads_right_to_left(text);
}

void draw_hint(sf::RenderTarget& target, const std::vector<HintWord>& words, Vec2 centre, Span room,
               double scale, bool under_hud, double dimming) {
    TextStyle style{kTextSize * scale};
    const std::vector<Line> lines = lay_out(words, style, kLineWidth * scale);
    const double width = std::ranges::max(lines, {}, &Line::width).width;
    centre.x = room.inset(width / 2 + scale / 2).clamp(centre.x);
    const double step = kLineHeight * scale;
    const double height = step * static_cast<double>(lines.size());
    HintPlace place{Box::around(centre, Vec2{width, height} / 2 + Vec2{0.3, 0.1} * scale)};
    if (under_hud) place = place_hint(place.box, use_pixels(target), scale);
    if (place.opacity == 0) return;
    centre = place.box.centre();
    style.colour = faded(style.colour, place.opacity * (1 - dimming));
    Painter plaque;
    plaque.rounded(place.box, 0.25 * scale, faded(ink::kNight, 0.68 * place.opacity));
    plaque.draw(target);

    const bool mirrored = starts_at_the_right(words);
    if (mirrored) style.align = Align::Right;
    double y = centre.y + (step - height) / 2;
    for (const Line& line : lines) {
        for (const auto& [run, x] : line.runs) {
            const Vec2 start{centre.x + (x - line.width / 2) * (mirrored ? -1 : 1), y};
            (run.key ? draw_key_cap : draw_text)(target, run.text, start, style);
        }
        y += step;
    }
}

}  // namespace

std::string key_for(const SceneOptions& options, std::string_view button) {
    const std::string name = options.key_name ? options.key_name(button) : "";
    return name.empty() ? std::string(button) : name;
}

std::vector<HintWord> hint_words(std::string_view text, const SceneOptions& options) {
    std::vector<HintWord> words;
    while (true) {
        const std::size_t start = text.find_first_not_of(" \t\r\n");
        if (start == std::string_view::npos) return words;
        HintWord word{.spaced = start > 0, .breaks = text.find('\n') < start};
        text.remove_prefix(start);

        const std::size_t close = text.find_first_not_of(kNameLetters, 1);
        word.key = text[0] == '{' && close > 1 && close < text.size() && text[close] == '}';
        const std::size_t end =
            word.key ? close + 1 : std::min(text.find_first_of(" \t\r\n{", 1), text.size());
        word.text = word.key ? key_for(options, lower_case(text.substr(1, close - 1)))
                             : std::string(text.substr(0, end));
        words.push_back(std::move(word));
        text.remove_prefix(end);
    }
}

HintPlace place_hint(const Box& wanted, Vec2 window, double scale) {
    const Box room = clear_of_hud(window);
    const Vec2 own = wanted.centre();
    const Vec2 centre{Span{room.min.x, room.max.x}.inset(wanted.half().x).clamp(own.x),
                      Span{room.min.y, room.max.y}.inset(wanted.half().y).clamp(own.y)};
    const double outside = std::max({-own.x, -own.y, own.x - window.x, own.y - window.y});
    return {wanted.moved(centre - own), std::clamp(1 - outside / (kHintFade * scale), 0.0, 1.0)};
}

void draw_hints(sf::RenderTarget& target, const Moment& moment, const SceneOptions& options,
                bool under_hud) {
    const Frame& frame = moment.painter.frame;
    if (kTextSize * frame.scale() < kLeastPixels) return;
    // The camera stops at the bounds, so a hint must not cross them.
    const Box& bounds = moment.world.terrain().bounds();
    const Span room{frame(bounds.min).x, frame(bounds.max).x};
    for (const Hint& hint : moment.world.level().hints) {
        if (!moment.sees(hint.at, kHintMargin)) continue;
        const std::vector<HintWord> words =
            hint_words(std::string_view(hint.text).substr(0, kMostHintBytes), options);
        if (!words.empty())
            draw_hint(target, words, frame(hint.at), room, frame.scale(), under_hud,
                      options.dimming);
    }
}

}  // namespace ledgehound
