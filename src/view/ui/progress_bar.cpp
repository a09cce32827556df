#include "view/ui/progress_bar.hpp"

#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

constexpr double kQuietSeconds = 0.4;
constexpr double kFadeSeconds = 0.2;

}  // namespace

void ProgressBar::update(double seconds, double share) {
    age_ += seconds;
    filled_ = std::lerp(std::clamp(share, filled_, 1.0), filled_, std::exp(-8 * seconds));
}

double ProgressBar::opacity() const {
    return std::clamp((age_ - kQuietSeconds) / kFadeSeconds, 0.0, 1.0);
}

void ProgressBar::draw_large(Canvas& canvas, std::string_view title) const {
    if (opacity() == 0) return;
    const Within fading(canvas.paint, canvas.paint.frame);
    canvas.paint.opacity = opacity();
    canvas.dim(0.55);
    canvas.panel({{340, 205}, {940, 505}});
    canvas.heading(title, {Canvas::kMiddle, 260}, 520);
    const Box track{{400, 416}, {880, 428}};
    draw_track(canvas, track);
    canvas.text("The guards are learning the ground", {track.min.x, 458}, {18, ink::kMuted});
    canvas.text(std::to_string(static_cast<int>(filled_ * 100)) + "%", {track.max.x, 458},
                {18, ink::kGold, Align::Right});
    if (opacity() < 1) return;
    const Vec2 feet{std::lerp(track.min.x + 20, track.max.x - 60, filled_), track.min.y - 3};
    canvas.portrait({"hero", Stance::Idle, age_, -1}, {track.max.x - 12, feet.y}, 50);
    canvas.portrait({"hound", Stance::Run, age_}, feet, 50);
}

void ProgressBar::draw_small(Canvas& canvas, std::string_view title) const {
    if (opacity() == 0) return;
    const Within foot(canvas.paint, Vec2{Canvas::kMiddle, canvas.window().max.y - 130});
    canvas.paint.opacity = opacity();
    canvas.panel({{-190, -24}, {190, 24}});
    canvas.text(title, {-166, 0}, {17, ink::kPaper});
    draw_track(canvas, {{-70, -4}, {166, 4}});
}

void ProgressBar::draw_track(Canvas& canvas, const Box& track) const {
    const double radius = track.half().y;
    canvas.paint.rounded(track.grown(3), radius + 3, ink::kNight);
    canvas.paint.rounded(track, radius, faded(ink::kMuted, 0.2));
    const double end = std::lerp(track.min.x + 2 * radius, track.max.x, filled_);
    canvas.paint.rounded({track.min, {end, track.max.y}}, radius, ink::kGold);
}

}  // namespace ledgehound
