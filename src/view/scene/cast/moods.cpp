#include "view/scene/cast/moods.hpp"

#include "view/draw/icons.hpp"
#include "view/scene/cast/telegraphs.hpp"

namespace ledgehound {
namespace {

constexpr int kMostPips = 10;

void paint_health(Painter& painter, const Enemy& enemy) {
    const int pips = std::min(enemy.archetype().health, kMostPips);
    const double full = static_cast<double>(enemy.health) * pips / enemy.archetype().health;
    painter.rounded(Box::around({}, {pips * 0.09 + 0.02, 0.06}), 0.05, faded(ink::kNight, 0.8));
    for (int i = 0; i < full; ++i) {
        painter.rect(Box::around({(i - (pips - 1) / 2.0) * 0.18, 0}, {0.07, 0.04}), kDanger);
    }
}

}  // namespace

Vec2 overhead(const Moment& moment, const Enemy& enemy) {
    return moment.feet_of(enemy) - Vec2{0, enemy.gait().height * (enemy.boss ? 1.4 : 1.12) + 0.2};
}

Mood mood_of(const Enemy& enemy) {
    if (const auto* alert = std::get_if<Alert>(&enemy.mind.state()))
        return alert->suspicious ? Mood::Suspicious : Mood::Certain;
    const auto* chase = std::get_if<Chase>(&enemy.mind.state());
    const bool wonders =
        chase && (chase->suspicious || (chase->searched > 0 && !enemy.mind.sees_quarry()));
    return wonders ? Mood::Suspicious : Mood::Calm;
}

void paint_mood(const Moment& moment, const Enemy& enemy, Mood mood, double ticks) {
    if (!enemy.alive()) return;
    Painter& painter = moment.painter;
    const Within head(painter, overhead(moment, enemy));
    if (enemy.health < enemy.archetype().health && !enemy.boss) paint_health(painter, enemy);

    const double pop = 1 + 0.6 * std::exp(-ticks / 6) * std::sin(ticks * 0.46);
    const Within mark(painter, painter.frame.at({0, -0.2}).scaled(pop));
    if (enemy.slot.bell && !moment.world.heist().alarm) {
        painter.frame = painter.frame.at({0, -0.7}).turned(0.35 * std::sin(moment.seconds() * 12));
        painter.glow({0, 0.3}, 0.8, faded(kDanger, 0.7));
        paint_alarm_bell(painter, {0, 0.3}, 0.7, ink::kGold);
    } else if (mood == Mood::Certain) {
        with_contour(painter, [&] {
            painter.limb({0, -0.6}, {0, -0.24}, 0.11, 0.05, ink::kGold);
            painter.circle({}, 0.08, ink::kGold);
        });
    } else if (mood == Mood::Suspicious) {
        painter.frame = painter.frame.turned(0.2 * std::sin(moment.seconds() * 4));
        with_contour(painter, [&] {
            painter.arc({0, -0.48}, 0.16, radians(180), radians(440), 0.11, ink::kPaper);
            painter.limb({0.02, -0.32}, {0, -0.2}, 0.045, 0.04, ink::kPaper);
            painter.circle({}, 0.06, ink::kPaper);
        });
    }
}

}  // namespace ledgehound
