#include "view/overlay/labels.hpp"

#include "core/span.hpp"
#include "view/draw/painter.hpp"

namespace ledgehound::overlay {
namespace {

/// Places to try, in steps of the label's own size from the one above its anchor.
constexpr std::array<Vec2, 9> kPlaces{
    {{0, 0}, {0, -1}, {0.6, 0}, {-0.6, 0}, {0, -2}, {1.1, -1}, {-1.1, -1}, {0, -3}, {0, -4}}};

struct RankStyle {
    double size;
    std::size_t places;  ///< How many of `kPlaces` it tries.
    Vec2 elbow_room;
};

/// By `Rank`.
constexpr std::array<RankStyle, 5> kRankStyles{
    {{15, 9, {1, 1}}, {11, 9, {1, 1}}, {12, 4, {2, 1}}, {12, 1, {14, 8}}, {11, 1, {40, 26}}}};

const RankStyle& style_of(Rank rank) {
    return kRankStyles[static_cast<std::size_t>(rank)];
}

}  // namespace

void Labels::add(Label label) {
    if (window_.contains(label.anchor)) labels_.push_back(std::move(label));
}

std::optional<Box> Labels::place(Vec2 anchor, Vec2 size, Rank rank) {
    const RankStyle& style = style_of(rank);
    const Vec2 half = size / 2;
    for (std::size_t i = 0; i < style.places; ++i) {
        const Vec2 step{kPlaces[i].x * size.x, kPlaces[i].y * (size.y + 2 * unit_)};
        Vec2 centre = anchor + kUp * (half.y + 4 * unit_) + step;
        centre.x = Span{half.x + 2, window_.max.x - half.x - 2}.clamp(centre.x);
        centre.y = std::max(centre.y, half.y + 2);
        const Box box = Box::around(centre, half);
        const Box room = box.grown(style.elbow_room * unit_);
        if (std::ranges::none_of(taken_, [&](const Box& other) { return other.overlaps(room); })) {
            return taken_.emplace_back(box);
        }
    }
    return std::nullopt;
}

void Labels::draw(sf::RenderTarget& target) {
    std::ranges::stable_sort(labels_, {}, &Label::rank);
    for (const Label& label : labels_) draw(target, label);
}

void Labels::draw(sf::RenderTarget& target, const Label& label) {
    const bool faint = label.rank == Rank::Faint;
    const TextStyle style{style_of(label.rank).size * unit_,
                          label.filled ? ink::kNight : label.colour, Align::Centre, Face::Text,
                          faint};
    const TextStyle plain{style.size, ink::kPaper, Align::Centre};
    const Vec2 line{text_width(label.text, style) + style.size, style.size * 1.5};
    const Vec2 note =
        label.note.empty() ? Vec2{} : Vec2{text_width(label.note, plain) + style.size, line.y};
    const Vec2 size{std::max(line.x, note.x), line.y + note.y};
    const Vec2 aside{size.x / 2 + (faint ? 0 : 8) * unit_, size.y / 2 + 4 * unit_};
    const Vec2 anchor = label.anchor + (label.beside ? aside : Vec2{});
    const auto box = place(anchor, size, label.rank);
    if (!box) return;

    const Vec2 foot{box->centre().x, box->max.y};
    const Box main = Box::around(foot + kUp * line.y / 2, line / 2);
    const Box top = Box::around(foot + kUp * (line.y + note.y / 2), note / 2);
    if (!faint) {
        Painter painter;
        const Colour dark = faded(ink::kNight, 0.85);
        if (distance(foot, anchor) > line.y / 2) {
            painter.line(label.anchor, foot, unit_, faded(label.colour, 0.7));
        }
        if (!label.note.empty()) painter.rounded(top, 4 * unit_, dark);
        painter.rounded(main, 4 * unit_, label.filled ? label.colour : dark);
        painter.draw(target);
    }
    draw_text(target, label.text, main.centre(), style);
    if (!label.note.empty()) draw_text(target, label.note, top.centre(), plain);
}

}  // namespace ledgehound::overlay
