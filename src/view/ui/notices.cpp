#include "view/ui/notices.hpp"

#include <filesystem>

#include "view/ui/canvas.hpp"

namespace ledgehound {

void Notices::add(const std::string& message, Topic topic) {
    if (std::ranges::count(queue_, message, &Notice::message) == 0)
        queue_.push_back({message, topic});
}

void Notices::withdraw(Topic topic) {
    if (!queue_.empty() && queue_.front().topic == topic) age_ = 0;
    std::erase_if(queue_, [&](const Notice& notice) { return notice.topic == topic; });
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

std::string brief(Problem problem) {
    problem.file = std::filesystem::path(problem.file).filename();
    return problem.text();
}

void draw_problems(Canvas& canvas, std::string_view heading, const Problems& problems, Vec2 top,
                   double width) {
    constexpr double kLine = 24;
    constexpr std::size_t kMostLines = 4;
    const double room = width - 60;
    const TextStyle style{.size = 17};
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity != Problem::Severity::Error || lines.size() > kMostLines) continue;
        std::ranges::move(canvas.wrap(brief(problem), room, style), std::back_inserter(lines));
    }
    if (lines.empty()) return;
    if (lines.size() > kMostLines) {
        lines.resize(kMostLines);
        lines.back() = "… `ledgehound check` lists them all.";
    }

    const Within panel(canvas.paint, top);
    canvas.panel({{-width / 2, 0}, {width / 2, 68 + kLine * static_cast<double>(lines.size())}});
    double y = 32;
    canvas.text(heading, {-room / 2, y - 2}, {.size = 19, .colour = ink::kGold}, room);
    for (const std::string& line : lines)
        canvas.text(line, {-room / 2, (y += kLine) + 4}, style, room);
}

}  // namespace ledgehound
