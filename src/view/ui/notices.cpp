#include "view/ui/notices.hpp"

#include "view/ui/canvas.hpp"

namespace ledgehound {

void Notices::add(const std::string& message) {
    if (std::ranges::find(queue_, message) == queue_.end()) queue_.push_back(message);
}

double Notices::seconds_left() const {
    constexpr double kLettersASecond = 16;
    return std::min(2 + static_cast<double>(showing().size()) / kLettersASecond, 15.0) - age_;
}

void Notices::update(double seconds) {
    if (queue_.empty()) return;
    age_ += seconds;
    if (seconds_left() > 0) return;
    queue_.pop_front();
    age_ = 0;
}

void Notices::draw(Canvas& canvas) const {
    if (queue_.empty()) return;
    constexpr double kRoom = 900;
    constexpr double kLine = 25;
    constexpr std::size_t kMostLines = 5;
    const TextStyle style{.size = 18, .align = Align::Centre};
    auto lines = canvas.wrap(showing(), kRoom, style);
    lines.resize(std::min(lines.size(), kMostLines));
    double widest = 0;
    for (const auto& line : lines) widest = std::max(widest, canvas.width(line, style));

    const Within restore(canvas.paint, Vec2{Canvas::kMiddle, canvas.window().min.y + 14});
    canvas.paint.opacity = std::min({age_ * 6, seconds_left() * 3, 1.0});
    const double half = std::min(widest, kRoom) / 2 + 34;
    canvas.panel({{-half, 0}, {half, 34 + kLine * static_cast<double>(lines.size())}});
    double y = 17 - kLine / 2;
    for (const auto& line : lines) canvas.text(line, {0, y += kLine}, style, kRoom);
}

}  // namespace ledgehound
