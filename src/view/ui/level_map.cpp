#include "view/ui/level_map.hpp"

#include "view/draw/icons.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

constexpr double kSpacing = 236;
constexpr double kMapMargin = 170;  ///< From the first and last stops to the sheet's sides.
constexpr double kLeapHeight = 85;
constexpr Vec2 kFoothold{52, 0};  ///< Where the hero stands on an island.

void draw_needs(Canvas& canvas, const MapStop& stop) {
    const TextStyle style{.size = 17};
    canvas.text("Needs", {-92, 0}, {16, ink::kMuted});
    paint_coin(canvas.paint, {-24, 0}, 16);
    canvas.text(std::to_string(stop.coins_needed), {-11, 0}, style, 52);
    paint_relic(canvas.paint, {56, 0}, 20);
    canvas.text(std::to_string(stop.relics_needed), {70, 0}, style, 36);
}

void draw_medals(Canvas& canvas, const MapStop& stop) {
    constexpr double kApart = 38;
    Vec2 at{-kApart / 2 * static_cast<double>(stop.medals.size() + 1), 0};
    for (const Medal medal : stop.medals) {
        at.x += kApart;
        paint_medal(canvas.paint, at, 28, medal);
    }
}

/// Under an island: its best time, then its coins and relic.
void draw_record(Canvas& canvas, const MapStop& stop) {
    const TextStyle style{.size = 17};
    if (!stop.open && stop.coins_needed + stop.relics_needed > 0) return draw_needs(canvas, stop);
    if (stop.reworked) {
        canvas.text("Changed since you escaped", {}, {16, ink::kMuted, Align::Centre}, 204);
        return;
    }
    if (!stop.finished) {
        canvas.text(stop.open ? "Not yet escaped" : "Locked", {}, {16, ink::kMuted, Align::Centre});
        return;
    }
    paint_hourglass(canvas.paint, {-91, 0}, 16);
    canvas.text(stop.best == kNever ? "assisted" : time_text(stop.best), {-80, 0}, style);
    paint_coin(canvas.paint, {6, 0}, 16);
    canvas.text(std::to_string(stop.coins_found) + "/" + std::to_string(stop.coins), {19, 0},
                style);
    if (stop.relics > 0) paint_relic(canvas.paint, {88, 0}, 22, stop.relics_found == stop.relics);
}

}  // namespace

LevelMap::LevelMap(std::vector<MapStop> stops, std::size_t selected, PackAssetsPtr pack)
    : stops_(std::move(stops)),
      pack_(std::move(pack)),
      selected_(std::min(selected, stops_.size() - 1)),
      scroll_(scroll_goal()),
      hero_(static_cast<double>(hero_goal())) {}

double LevelMap::scroll_goal() const {
    const double length = kSpacing * static_cast<double>(stops_.size() - 1);
    const double reach = Canvas::kMiddle - kMapMargin;
    if (length <= 2 * reach) return length / 2;
    return std::clamp(kSpacing * static_cast<double>(selected_), reach, length - reach);
}

std::size_t LevelMap::hero_goal() const {
    std::size_t goal = selected_;
    while (goal > 0 && !stops_[goal].open) --goal;
    return goal;
}

Vec2 LevelMap::place(std::size_t index) const {
    // Over the walls, down among the vaults and the graves, and up to the bells.
    const std::string& theme = stops_[index].theme;
    const double level = theme == "crypt"    ? 425
                         : theme == "belfry" ? 335
                         : theme == "vault"  ? 400
                                             : 375;
    return {Canvas::kMiddle + kSpacing * static_cast<double>(index) - scroll_,
            level + (index % 2 == 0 ? 38 : -38)};
}

std::optional<std::size_t> LevelMap::stop_at(Vec2 point) const {
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        if (Box{{-110, -150}, {110, 190}}.moved(place(index)).contains(point)) return index;
    }
    return {};
}

void LevelMap::update(double seconds) {
    scroll_ = std::lerp(scroll_goal(), scroll_, std::exp(-7 * seconds));
    const double way = static_cast<double>(hero_goal()) - hero_;
    if (way != 0) facing_ = sign(way);
    hero_ = approach(hero_, static_cast<double>(hero_goal()),
                     2.6 * std::max(std::abs(way), 1.0) * seconds);
}

void LevelMap::draw(Canvas& canvas, double time) const {
    for (std::size_t index = 1; index < stops_.size(); ++index) draw_trail(canvas, index);
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        if (canvas.window().grown(kSpacing).contains(place(index))) draw_stop(canvas, index, time);
    }
    draw_hero(canvas, time);
    draw_overview(canvas);
}

void LevelMap::draw_overview(Canvas& canvas) const {
    constexpr std::size_t kStopsInView = 5;
    if (stops_.size() <= kStopsInView) return;
    const double apart = std::min(22.0, 600.0 / static_cast<double>(stops_.size()));
    const double half = apart * static_cast<double>(stops_.size() - 1) / 2;
    const Within row(canvas.paint, Vec2{Canvas::kMiddle, canvas.window().max.y - 24});
    canvas.paint.rounded({{-half - 18, -13}, {half + 18, 13}}, 13, faded(ink::kNight, 0.82));
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        const MapStop& stop = stops_[index];
        const Vec2 at{apart * static_cast<double>(index) - half, 0};
        if (index == selected_) canvas.paint.ring(at, 9, 1.5, ink::kPaper);
        if (stop.finished) {
            canvas.diamond(at, 6, ink::kGold);
        } else {
            canvas.paint.circle(at, stop.open ? 4 : 2, stop.open ? ink::kPaper : ink::kMuted);
        }
    }
}

void LevelMap::draw_trail(Canvas& canvas, std::size_t to) const {
    constexpr int kDots = 16;
    for (int dot = 1; dot < kDots; ++dot) {
        const Vec2 at = along_leap(place(to - 1), place(to), kLeapHeight, 1.0 * dot / kDots);
        if (stops_[to].open) {
            canvas.diamond(at + kFoothold, 4.5, ink::kGold);
        } else {
            canvas.paint.circle(at + kFoothold, 1.8, faded(ink::kPaper, 0.45));
        }
    }
}

void LevelMap::draw_stop(Canvas& canvas, std::size_t index, double time) const {
    const MapStop& stop = stops_[index];
    const bool selected = index == selected_;
    const int variant = static_cast<int>(index);
    Painter& paint = canvas.paint;
    const Within island(paint, place(index));
    if (selected) paint.glow({0, -35}, 170, faded(ink::kGold, 0.3));
    if (!stop.open) paint.tint = faded(ink::kPanel, 0.68);
    paint_landmark(paint, {-16, 0}, stop.theme, variant, pack_);
    paint_island(paint, {4, 0}, 172, stop.theme, variant, pack_);
    paint.tint = Colour::Transparent;
    if (!stop.open) paint_padlock(paint, {-16, -34}, 36);
    if (stop.finished) paint_pennant(paint, {80, 0}, 44, time + variant);

    const bool medals = stop.open && !stop.medals.empty();
    const double foot = medals ? 188 : 150;
    const bool earlier = stop.earlier_best != kNever;
    paint.rounded({{-110, 84}, {110, foot + (earlier ? 22 : 0)}}, 16, faded(ink::kNight, 0.82));
    if (selected) canvas.highlight({{-114, 82}, {114, 118}});
    const Colour plain = stop.open ? ink::kPaper : ink::kMuted;
    canvas.text(std::to_string(index + 1) + ". " + stop.name, {0, 101},
                {19, selected ? ink::kNight : plain, Align::Centre}, 204);
    if (earlier) {
        canvas.text("Earlier form: " + time_text(stop.earlier_best), {0, foot + 7},
                    {15, ink::kMuted, Align::Centre});
    }
    const Within below(paint, Vec2{0, 133});
    draw_record(canvas, stop);
    const Within lower(paint, Vec2{0, 31});
    if (medals) draw_medals(canvas, stop);
}

void LevelMap::draw_hero(Canvas& canvas, double time) const {
    const auto from = static_cast<std::size_t>(hero_);
    const double t = hero_ - static_cast<double>(from);
    const Vec2 feet =
        along_leap(place(from), place(std::min(from + 1, stops_.size() - 1)), kLeapHeight, t);
    const Stance airborne = (t < 0.5) == (facing_ > 0) ? Stance::Jump : Stance::Fall;
    canvas.portrait({"hero", t == 0 ? Stance::Idle : airborne, time, facing_}, feet + kFoothold,
                    40);
}

}  // namespace ledgehound
