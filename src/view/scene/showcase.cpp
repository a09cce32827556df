#include "view/scene/showcase.hpp"

#include "level/data_files.hpp"
#include "view/scene/backdrop.hpp"
#include "view/scene/cast/figure.hpp"

namespace ledgehound {
namespace {

constexpr double kDrift = 0.8;  ///< Tiles a second.

}  // namespace

void draw_backdrop(sf::RenderTarget& target, std::string_view theme, double seconds,
                   const PackAssetsPtr& pack) {
    draw_backdrop(target, theme_named(theme, pack), {seconds * kDrift, 0}, seconds);
}

void draw_portrait(sf::RenderTarget& target, const Portrait& portrait, Vec2 feet, double scale) {
    const Archetype& archetype = shipped_cast().at(std::string(portrait.archetype));
    const Rig& rig = rig_of(archetype);
    const bool runs = portrait.stance == Stance::Run || portrait.stance == Stance::Dash;
    const double speed = runs ? archetype.movement.run_speed : 0;
    const double phase = portrait.seconds * (runs ? speed / rig.stride : 1);
    // A breeze, even at rest.
    const Figure figure{&rig,
                        posture_of(rig, portrait.stance, phase, portrait.seconds),
                        {-std::max(speed, 1.5), 0},
                        portrait.seconds,
                        portrait.stance == Stance::Death};
    const Vec2 size = fit(rig, archetype.movement) * scale;
    Painter painter(Frame{feet}.scaled(size.x * portrait.facing, size.y));
    figure.paint(painter, true);
    painter.draw(target);
}

}  // namespace ledgehound
