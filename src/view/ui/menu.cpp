#include "view/ui/menu.hpp"

#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

constexpr double kMargin = 30;

void draw_slider(Canvas& canvas, const Box& track, double filled, Colour colour) {
    const Vec2 knob{std::lerp(track.min.x, track.max.x, filled), track.centre().y};
    canvas.paint.rounded(track, 2, faded(colour, 0.28));
    canvas.paint.limb({track.min.x, knob.y}, knob, 3, 3, colour);
    canvas.diamond(knob, 10, colour);
}

void draw_switch(Canvas& canvas, Vec2 centre, bool on, Colour colour) {
    canvas.paint.rounded(Box::around(centre, {22, 11}), 11, faded(colour, on ? 1 : 0.28));
    const Colour on_knob = colour == ink::kNight ? ink::kGold : ink::kNight;
    canvas.paint.circle(centre + Vec2{on ? 11.0 : -11.0, 0}, 7.5, on ? on_knob : colour);
}

}  // namespace

Menu::Menu(const Box& area, std::vector<MenuItem> items)
    : area_(area),
      items_(std::move(items)),
      has_values_(std::ranges::any_of(items_, [](const MenuItem& item) { return !item.choose; })) {}

std::optional<UiSound> Menu::command(Command command) {
    if (downward(command) != 0) {
        select((selected_ + items_.size() + downward(command)) % items_.size());
        return UiSound::Move;
    }
    const MenuItem& item = items_[selected_];
    if (command == Command::Back) return {};
    if (item.percent) return slide_to(*item.percent + across(command) * kStep);
    if (item.flag) {
        *item.flag = !*item.flag;
        return UiSound::Confirm;
    }
    if (item.cycle) {
        item.cycle(across(command) < 0 ? -1 : 1);
        return UiSound::Move;
    }
    if (command != Command::Confirm) return {};
    item.choose();
    return UiSound::Confirm;
}

std::optional<UiSound> Menu::point(const Pointer& pointer) {
    if (pointer.kind != Pointer::Kind::Drag) {
        sliding_ = false;
        const auto index = first_shown_ + static_cast<std::size_t>(
                                              std::max(pointer.at.y - area_.min.y, 0.0) / kRow);
        if (!area_.contains(pointer.at) || index >= first_shown_ + rows_shown()) return {};
        const bool moved = index != selected_;
        selected_ = index;
        if (pointer.kind == Pointer::Kind::Hover) {
            return moved ? std::optional(UiSound::Move) : std::nullopt;
        }
        if (!items_[index].percent) return command(Command::Confirm);
        sliding_ = track(index).grown(kRow / 2).contains(pointer.at);
    }
    if (!sliding_) return {};
    const Box bar = track(selected_);
    const double value = std::lerp(static_cast<double>(items_[selected_].least), 100.0,
                                   (pointer.at.x - bar.min.x) / bar.size().x);
    return slide_to(static_cast<int>(std::lround(value / kStep)) * kStep);
}

std::optional<UiSound> Menu::slide_to(int percent) {
    const MenuItem& item = items_[selected_];
    const int before = *item.percent;
    *item.percent = std::clamp(percent, item.least, 100);
    return *item.percent != before ? std::optional(UiSound::Move) : std::nullopt;
}

void Menu::select(std::size_t index) {
    sliding_ = false;
    selected_ = std::min(index, items_.size() - 1);
    first_shown_ = std::min(first_shown_, selected_);
    if (selected_ >= first_shown_ + rows_shown()) first_shown_ = selected_ + 1 - rows_shown();
}

std::size_t Menu::rows_shown() const {
    return std::min(items_.size(), static_cast<std::size_t>(area_.size().y / kRow));
}

Box Menu::row(std::size_t index) const {
    const double top =
        area_.min.y + kRow * (static_cast<double>(index) - static_cast<double>(first_shown_));
    return {{area_.min.x, top}, {area_.max.x, top + kRow}};
}

Box Menu::track(std::size_t index) const {
    return Box::around({area_.max.x - 190, row(index).centre().y}, {85, 2});
}

void Menu::draw(Canvas& canvas) const {
    const std::size_t end = first_shown_ + rows_shown();
    for (std::size_t index = first_shown_; index < end; ++index) draw_item(canvas, index);

    const auto more = [&](double y, double way) {
        const Vec2 base{area_.centre().x, y + way * 3};
        canvas.paint.triangle(base - Vec2{9, 0}, base + Vec2{9, 0}, base + Vec2{0, way * 8},
                              ink::kGold);
    };
    if (first_shown_ > 0) more(area_.min.y, -1);
    if (end < items_.size()) more(row(end).min.y, 1);
}

void Menu::draw_item(Canvas& canvas, std::size_t index) const {
    const MenuItem& item = items_[index];
    const Box box = row(index);
    const double y = box.centre().y;
    if (index == selected_) canvas.highlight(box.grown({0, -3}));
    const Colour colour = index == selected_ ? ink::kNight : ink::kPaper;
    canvas.text(item.label, {has_values_ ? box.min.x + kMargin : box.centre().x, y},
                {23, colour, has_values_ ? Align::Left : Align::Centre},
                box.size().x - 2 * kMargin);

    const Vec2 value{box.max.x - kMargin, y};
    const TextStyle value_style{20, colour, Align::Right};
    if (item.percent) {
        draw_slider(canvas, track(index), (*item.percent - item.least) / (100.0 - item.least),
                    colour);
        canvas.text(std::to_string(*item.percent) + "%", value, value_style);
    } else if (item.flag) {
        draw_switch(canvas, {track(index).max.x - 14, y}, *item.flag, colour);
        canvas.text(*item.flag ? "On" : "Off", value, value_style);
    } else if (item.cycle) {
        const Vec2 middle{value.x - 60, y};
        canvas.text(item.value(), middle, {20, colour, Align::Centre});
        for (const double way : {-1.0, 1.0}) {
            const Vec2 base = middle + Vec2{way * 52, 0};
            canvas.paint.triangle(base - Vec2{0, 7}, base + Vec2{0, 7}, base + Vec2{way * 8, 0},
                                  colour);
        }
    }
}

}  // namespace ledgehound
