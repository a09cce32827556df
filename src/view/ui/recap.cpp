#include "view/ui/recap.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include "view/draw/icons.hpp"
#include "view/scene/scene.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {
namespace {

constexpr double kRecapSpeed = 10;
constexpr Span kRecapSeconds{2, 12};
constexpr double kRecapRest = 5;  ///< Seconds.
/// Paths run this far above the feet, clear of the ground.
constexpr Vec2 kWaist{0, -0.45};
/// The player's runs higher, or it would hide those that follow it.
constexpr Vec2 kAboveGuards{0, -0.6};
const Colour kChasing = rgb(0xff5a4f);
const Colour kOnWatch = rgb(0xc9a7ff);

/// Gathers points into lines, which break at a jump in place.
class PathPen {
public:
    PathPen(Painter& painter, double width, double longest)
        : painter_(painter), width_(width), longest_(longest) {}
    PathPen(const PathPen&) = delete;
    PathPen& operator=(const PathPen&) = delete;
    ~PathPen() { lift(); }

    void to(Vec2 feet, Colour colour) {
        const Vec2 point = feet + kWaist;
        const double away = line_.empty() ? width_ : distance(line_.back(), point);
        if (away < width_) return;
        if (away > longest_) lift();
        line_.push_back(point);
        if (colour == colour_) return;
        lift();
        line_.push_back(point);
        colour_ = colour;
    }

private:
    void lift() {
        if (line_.size() > 1) painter_.path(line_, width_, colour_);
        line_.clear();
    }

    Painter& painter_;
    double width_;
    double longest_;
    Colour colour_ = Colour::Transparent;
    std::vector<Vec2> line_;
};

// In these, `unit` is the tiles in one unit of the canvas.

void paint_walker(Painter& painter, Vec2 feet, double radius, Colour colour) {
    painter.circle(feet + kWaist, radius * 1.4, ink::kNight);
    painter.circle(feet + kWaist, radius, colour);
}

void paint_guard_path(Painter& painter, const std::vector<Sighting>& sightings, double tick,
                      double unit) {
    const auto next = std::ranges::upper_bound(sightings, tick, {}, &Sighting::tick);
    if (next == sightings.begin()) return;
    const auto colour = [](const Sighting& seen) { return seen.chasing ? kChasing : kOnWatch; };
    {
        PathPen pen(painter, 1.8 * unit, RunPath::kLongestStride);
        for (const Sighting& seen : std::span(sightings.begin(), next))
            pen.to(seen.at, faded(colour(seen), 0.85));
    }
    const Sighting& last = *std::prev(next);
    const double since = (tick - last.tick) / Trace::kGuardInterval;
    if (since > 1) return paint_skull(painter, last.at + kWaist, 10 * unit, ink::kMuted);
    const bool moves =
        next != sightings.end() && distance(last.at, next->at) < RunPath::kLongestStride;
    paint_walker(painter, moves ? lerp(last.at, next->at, since) : last.at, 3.4 * unit,
                 colour(last));
}

void paint_player_path(Painter& painter, const RunPath& track, double tick, double unit) {
    const auto prints =
        std::span(track.prints).first(static_cast<std::size_t>(tick / RunPath::kInterval) + 1);
    {
        PathPen pen(painter, 2.6 * unit, RunPath::kLongestStride);
        for (const Footprint& print : prints) pen.to(print.at + kAboveGuards, ink::kSpirit);
    }
    const Vec2 feet = track.at(tick).at + kAboveGuards;
    painter.glow(feet + kWaist, 22 * unit, faded(ink::kSpirit, 0.7));
    paint_walker(painter, feet, 4.6 * unit, Colour::White);
}

void draw_recap_key(Canvas& canvas, Vec2 at, bool missed) {
    const TextStyle style{.size = 15, .colour = ink::kMuted};
    for (const auto& [colour, name] : {std::pair{ink::kSpirit, "You"},
                                       {kOnWatch, "Guard on watch"},
                                       {kChasing, "Guard in chase"}}) {
        canvas.paint.line(at, at + Vec2{20, 0}, 3, colour);
        at.x += 50 + canvas.text(name, at + Vec2{27, 0}, style);
    }
    if (!missed) return;
    canvas.paint.ring(at + Vec2{10, 0}, 6, 1.8, ink::kGold);
    canvas.text("Loot left behind", at + Vec2{27, 0}, style);
}

}  // namespace

Recap::Recap(std::shared_ptr<const Stage> stage, Trace trace, std::vector<bool> taken)
    : stage_(std::move(stage)), trace_(std::move(trace)), taken_(std::move(taken)) {}

Recap::~Recap() = default;

double Recap::tick_at(double seconds) const {
    const Tick length = trace_.player().length();
    const double playing = kRecapSeconds.clamp(to_seconds(length) / kRecapSpeed);
    return length * std::clamp(std::fmod(seconds, playing + kRecapRest) / playing, 0.0, 1.0);
}

void Recap::take_picture(Vec2 pixels) {
    Box region = stage_->level().bounds;
    for (const Footprint& print : trace_.player().prints)
        region.min.y = std::min(region.min.y, print.at.y - 3);
    camera_ = Camera::fitting(region, pixels);
    picture_ = std::make_unique<sf::RenderTexture>();
    // Without it, the paths are still worth seeing.
    if (!picture_->create(static_cast<unsigned>(pixels.x), static_cast<unsigned>(pixels.y))) return;
    const World empty(stage_, {.enemies = false});
    picture_->clear();
    Scene(empty, {.hints = false}).draw(*picture_, empty, camera_);
    picture_->display();
}

void Recap::draw(Canvas& canvas, const Box& area, double seconds) {
    constexpr double kKeyHeight = 26;
    const Box view{area.min, area.max - Vec2{0, kKeyHeight}};
    const auto whole = [](Vec2 v) { return Vec2{std::round(v.x), std::round(v.y)}; };
    const Vec2 corner = whole(canvas.paint.frame(view.min));
    const Vec2 pixels = whole(canvas.paint.frame.along(view.size())) + Vec2{1, 1};
    if (!picture_ || camera_.window != pixels) take_picture(pixels);
    sf::Sprite sprite(picture_->getTexture());
    sprite.setPosition(static_cast<float>(corner.x), static_cast<float>(corner.y));
    sprite.setColor(rgb(0x9c98b4));  // Darker, so that the paths stand out.
    canvas.target().draw(sprite);

    const double tick = tick_at(seconds);
    const double unit = canvas.paint.frame.scale() / camera_.scale();
    bool missed = false;
    {
        Painter& painter = canvas.paint;
        const Within level(painter, Frame{corner}.placed(camera_.frame()));
        const std::vector<Pickup>& pickups = stage_->level().pickups;
        for (std::size_t id = 0; id < pickups.size(); ++id) {
            const PickupKind kind = pickups[id].kind;
            if (taken_[id] || (kind != PickupKind::Coin && kind != PickupKind::Relic)) continue;
            painter.ring(pickups[id].at + kUp * kPickupHeight, std::max(6 * unit, 0.45), 1.8 * unit,
                         ink::kGold);
            missed = true;
        }
        for (const auto& guard : trace_.guards())
            paint_guard_path(painter, guard.second, tick, unit);
        paint_player_path(painter, trace_.player(), tick, unit);
    }
    const double y = area.max.y - kKeyHeight / 2 + 3;
    draw_recap_key(canvas, {area.min.x + 8, y}, missed);
    canvas.text(time_text(static_cast<Tick>(tick)), {area.max.x - 70, y}, {15, ink::kMuted});
}

}  // namespace ledgehound
