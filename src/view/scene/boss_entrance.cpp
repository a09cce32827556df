#include "view/scene/boss_entrance.hpp"

#include "view/draw/shapes.hpp"
#include "view/draw/text.hpp"

namespace ledgehound {
namespace {

constexpr double kEntranceTicks = 170;
constexpr double kEntranceFadeTicks = 20;

}  // namespace

void BossEntrance::notice(const Event& event, const World& world) {
    if (!is_boss_entrance(event, world)) return;
    name_ = boss_name(world, *boss_of(event, world));
    began_ = world.tick();
}

void BossEntrance::draw(sf::RenderTarget& target, const Moment& moment) const {
    const double age = moment.tick() - began_;
    if (name_.empty() || age <= 0 || age >= kEntranceTicks) return;
    const double shown = std::min(std::min(age, kEntranceTicks - age) / kEntranceFadeTicks, 1.0);
    const Vec2 window = use_pixels(target);
    const double scale = interface_scale(window);
    // Above the player, since play goes on.
    const Vec2 middle{window.x / 2, window.y * 0.22};
    Painter painter(Frame{middle}.scaled(scale));
    painter.opacity = shown;
    const double half = middle.x / scale * shown;
    for (const double end : {-half, half}) {
        const auto band = [&](double top, double bottom, Colour colour) {
            painter.blend({{0, top}, colour}, {{end, top}, faded(colour, 0)},
                          {{end, bottom}, faded(colour, 0)}, {{0, bottom}, colour});
        };
        band(-56, 56, faded(ink::kNight, 0.92));
        for (const double y : {-58, 55}) band(y, y + 3, ink::kBlood);
    }
    for (const double y : {-56.5, 56.5}) painter.polygon(star({0, y}, 13, 8, 2), ink::kGold);
    painter.flush(target);
    draw_text(target, name_, middle,
              {std::max(std::round(80 * scale), 1.0), faded(ink::kPaper, shown), Align::Centre,
               Face::Display});
}

}  // namespace ledgehound
