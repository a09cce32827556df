#include "view/scene/alarm_pulse.hpp"

#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr double kPulseSeconds = 1.4;  ///< Slow, so that it is no flash.
constexpr double kPulseDepth = 0.15;   ///< Of the view's height.
constexpr double kCallTicks = 45;
constexpr double kCallRadius = 5;  ///< Tiles.

}  // namespace

void AlarmPulse::notice(const Event& event, Tick now) {
    if (event.is<events::AlarmCalled>()) called_ = now;
}

void AlarmPulse::paint(const Moment& moment) const {
    const World& world = moment.world;
    if (!world.heist().alarm || world.outcome() != Outcome::Playing) return;
    Painter& painter = moment.painter;
    const double age = called_ ? std::clamp((moment.tick() - *called_) / kCallTicks, 0.0, 1.0) : 1;
    const double beat = std::sin(2 * kPi * moment.seconds() / kPulseSeconds);
    const Colour red = faded(rgb(0xe8202e), 0.3 + 0.12 * beat + 0.2 * (1 - age));
    const Polygon outer = corners(moment.visible);
    const Polygon inner = corners(moment.visible.grown(-kPulseDepth * moment.visible.size().y));
    for (std::size_t i = 0; i < outer.size(); ++i) {
        const std::size_t next = (i + 1) % outer.size();
        painter.blend({outer[i], red}, {outer[next], red}, {inner[next], faded(red, 0)},
                      {inner[i], faded(red, 0)});
    }
    if (age >= 1) return;
    // It closes on the player, whose place has been given away.
    painter.ring(world.player().gait().chest(moment.feet_of(world.player())),
                 0.8 + kCallRadius * (1 - age) * (1 - age), 0.07,
                 faded(ink::kBlood, 0.8 * std::sin(age * kPi)));
}

}  // namespace ledgehound
