#include "view/scene/hud.hpp"

#include "level/attack_kinds.hpp"
#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"
#include "view/draw/text.hpp"
#include "view/scene/bosses.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/hints.hpp"

namespace ledgehound {
namespace {

constexpr int kMostHearts = 10;
constexpr double kEdge = 38;  ///< From the window's side to the middle of the nearest emblem.
// How far the plaques reach from the top and the bottom.
constexpr double kHudTop = 106;
constexpr double kHudBottom = 92;
constexpr std::size_t kMostKeys = 8;
/// An arena's wave is counted down for this long before it is called off.
constexpr Tick kLullWarning = 5 * kTicksPerSecond;

double hud_scale(Vec2 window) {
    return std::max(interface_scale(window), 0.55);
}

void paint_dash_emblem(Painter& painter) {
    painter.frame = painter.frame.turned(0.6);
    for (const double x : {-0.3, 0.05}) {
        painter.path(std::array<Vec2, 3>{{{x, -0.3}, {x + 0.28, 0}, {x, 0.3}}}, 0.13, ink::kPaper);
    }
}

/// Laid out in the pixels of a 1280 by 720 window, and scaled to the real one.
class Hud {
public:
    Hud(sf::RenderTarget& target, const Moment& moment, const Machinery& machinery,
        const SceneOptions& options)
        : target_(target),
          moment_(moment),
          world_(moment.world),
          machinery_(machinery),
          options_(options) {
        const Vec2 window = use_pixels(target);
        scale_ = hud_scale(window);
        size_ = window / scale_;
        painter_.frame = Frame{}.scaled(scale_);
    }

    void draw() {
        health();
        loot();
        clock();
        powers();
        boss();
        if (options_.dimming == 0) world_.level().arena ? wave() : heist();
        way_out();
        painter_.flush(target_);
    }

private:
    double write(std::string_view text, Vec2 at, double size, Align align = Align::Left,
                 Face face = Face::Text, Colour colour = ink::kPaper) {
        painter_.flush(target_);
        return draw_text(target_, text, at * scale_, {size * scale_, colour, align, face, true}) /
               scale_;
    }

    double width_of(std::string_view text, double size) const {
        return text_width(text, {size * scale_}) / scale_;
    }

    /// What is on it reads the same over any scenery.
    void plaque(const Box& box) { painter_.rounded(box, 14, faded(ink::kNight, 0.72)); }

    void health() {
        const Character& player = world_.player();
        const int full = player.archetype().health;
        const double width =
            full > kMostHearts ? 24 + width_of(std::to_string(full), 22) : 38 * full - 22;
        plaque({{kEdge - 26, kEdge - 24}, {kEdge + width + 10, kEdge + 22}});
        if (player.archetype().health > kMostHearts) {
            paint_heart(painter_, {kEdge, kEdge}, 32);
            write(std::to_string(std::max(player.health, 0)), {kEdge + 24, kEdge}, 22);
            return;
        }
        const double beat = player.health == 1 ? 3 * std::sin(world_.tick() * 0.2) : 0;
        for (int i = 0; i < player.archetype().health; ++i) {
            const bool held = i < player.health;
            paint_heart(painter_, {kEdge + i * 38, kEdge}, held ? 32 + beat : 28, held);
        }
    }

    std::vector<Colour> keys_carried() const {
        std::vector<Colour> keys;
        const std::vector<Pickup>& pickups = world_.level().pickups;
        for (std::size_t id = 0; id < pickups.size() && keys.size() < kMostKeys; ++id) {
            if (pickups[id].kind == PickupKind::Key && world_.score().taken[id] &&
                !world_.heist().unlocked[id])
                keys.push_back(machinery_.key_colour(pickups[id]));
        }
        return keys;
    }

    void loot() {
        constexpr double kApart = 34;
        const auto count = [&](PickupKind kind) {
            return std::ranges::count(world_.level().pickups, kind, &Pickup::kind);
        };
        const long coins = count(PickupKind::Coin);
        const long relics = std::min<long>(count(PickupKind::Relic), kMostHearts);
        const std::vector<Colour> keys = keys_carried();
        const bool claws = world_.player().archetype().movement.wall_jump;
        const std::string text =
            std::to_string(world_.score().coins) + " / " + std::to_string(coins);
        const double width = coins > 0 ? 48 + width_of(text, 20) : 0;
        const auto emblems = static_cast<double>(relics + std::ssize(keys) + (claws ? 1 : 0));
        if (width + emblems == 0) return;

        Vec2 at{kEdge - 2, kEdge + 45};
        plaque({{kEdge - 26, at.y - 19}, {at.x + width + kApart * emblems - 12, at.y + 19}});
        const auto next = [&] { return std::exchange(at, at + Vec2{kApart, 0}); };
        if (coins > 0) {
            paint_coin(painter_, at, 24);
            write(text, at + Vec2{22, 0}, 20);
            at.x += width;
        }
        for (int i = 0; i < relics; ++i) {
            const bool held = i < world_.score().relics;
            painter_.glow(at, 22, faded(held ? ink::kSpirit : ink::kPaper, held ? 0.6 : 0.45));
            paint_relic(painter_, next(), 26, held);
        }
        for (const Colour colour : keys) paint_key(painter_, next(), 28, colour);
        if (claws) paint_claws(painter_, next(), 28);
    }

    void clock() {
        const int seconds = world_.score().ticks / kTicksPerSecond;
        const std::string minutes = std::to_string(seconds / 60);
        const double right = size_.x - kEdge + 12;
        plaque(
            {{right - width_of(minutes + ":00", 24) - 14, kEdge - 24}, {right + 14, kEdge + 22}});
        write(minutes + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60),
              {right, kEdge - 1}, 24, Align::Right);
    }

    void heist() {
        const bool alarm = world_.heist().alarm;
        if (!alarm && !escaping(world_)) return;
        std::string_view text = "Alarm!";
        const bool flees =
            world_.exit_open() || std::ranges::any_of(world_.enemies(), [&](const Enemy& enemy) {
                return enemy.boss && world_.warded(enemy);
            });
        if (escaping(world_)) text = flees ? "Get out!" : "The way out is barred";
        const double half = width_of(text, 22) / 2 + 20;
        const Vec2 middle{size_.x / 2, kEdge - 1};
        plaque(Box::around(middle, {half + 16, 23}));
        const Vec2 emblem = middle - Vec2{half - 14, 0};
        if (alarm) {
            const double swing = 0.3 * std::sin(moment_.seconds() * 9);
            const Within bell(painter_, painter_.frame.at(emblem).turned(swing));
            paint_alarm_bell(painter_, {}, 28, ink::kBlood);
        } else {
            paint_relic(painter_, emblem, 26);
        }
        write(text, middle + Vec2{18, 0}, 22, Align::Centre);
    }

    /// A door at the edge of the view, in line with the exit.
    void way_out() {
        if (!escaping(world_) || !world_.level().exit) return;
        const Vec2 door = *world_.level().exit + kUp;
        if (moment_.visible.contains(door)) return;
        const Box rim = Box{{0, kHudTop}, size_ - Vec2{0, kHudBottom}}.grown({-84, -40});
        const Vec2 way = normalized(door - moment_.visible.centre());
        const double reach = 1 / std::max(std::abs(way.x) / std::max(rim.half().x, 1.0),
                                          std::abs(way.y) / std::max(rim.half().y, 1.0));
        const Within mark(painter_, rim.centre() + way * reach);
        painter_.circle({}, 21, faded(ink::kNight, 0.85));
        painter_.ring({}, 20, 2, ink::kSpirit);
        painter_.rounded({{-8, -12}, {8, 6}}, 8, ink::kSpirit);
        painter_.rect({{-8, -3}, {8, 11}}, ink::kSpirit);
        painter_.circle({4, 2}, 1.8, ink::kNight);
        const double tip = 38 + 2 * std::sin(moment_.seconds() * 6);
        const Within arrow(painter_, painter_.frame.turned(std::atan2(way.y, way.x)));
        const Polygon head{{tip, 0}, {tip - 13, 10}, {tip - 13, -10}};
        painter_.outline(head, 4, ink::kNight);
        painter_.polygon(head, ink::kSpirit);
    }

    using Emblem = void (*)(Painter&);

    /// Null for an attack that has no medallion.
    static Emblem emblem_of(ActionKind kind) {
        switch (kind) {
            case ActionKind::Ranged:
                return [](Painter& painter) {
                    painter.frame = painter.frame.at({0.38, 0});
                    paint_snake(painter, 0);
                };
            case ActionKind::Pull:
                return [](Painter& painter) {
                    paint_tentacle(painter, {-0.5, 0.05}, {0.42, 0.1}, 0);
                };
            case ActionKind::Melee:
            case ActionKind::Teleport:
                break;
        }
        return nullptr;
    }

    void powers() {
        const Character& player = world_.player();
        Vec2 at{kEdge + 10, size_.y - kEdge - 20};
        const auto next = [&] { return std::exchange(at, at + Vec2{66, 0}); };
        if (const Movement& movement = player.archetype().movement; movement.dash_speed > 0) {
            power(next(), paint_dash_emblem, player.body.dash_cooldown,
                  movement.dash_time + movement.dash_cooldown, Button::Dash);
        }
        for (const AttackInfo& info : attack_kinds()) {
            const Attack attack = info.tuning(player.archetype());
            if (!attack.exists() || !emblem_of(info.kind)) continue;
            power(next(), emblem_of(info.kind), player.cooldown(info.kind),
                  attack.wind_up + attack.recovery + attack.cooldown, info.button);
        }
    }

    /// A medallion whose rim fills as the power comes back, which takes `seconds` in all.
    void power(Vec2 at, Emblem paint_emblem, Tick wait, double seconds, Button button) {
        const double ready = std::max(1 - to_seconds(wait) / (seconds + kTickSeconds), 0.0);
        painter_.circle(at, 25, faded(ink::kNight, 0.7));
        painter_.arc(at, 24, -kPi / 2, -kPi / 2 + 2 * kPi * ready, 2.5,
                     faded(ink::kPaper, wait > 0 ? 0.6 : 1));
        {
            const Within emblem(painter_, painter_.frame.at(at).scaled(30).turned(-0.6));
            painter_.tint = faded(ink::kNight, wait > 0 ? 0.65 : 0);
            paint_emblem(painter_);
        }
        painter_.flush(target_);
        draw_key_cap(target_, key_for(options_, kButtonNames[static_cast<std::size_t>(button)]),
                     (at + Vec2{0, 32}) * scale_, {15 * scale_, ink::kPaper, Align::Centre});
    }

    void boss() {
        const auto boss = std::ranges::find_if(world_.enemies(), [](const Enemy& enemy) {
            return enemy.boss && enemy.alive() && !enemy.mind.is<Idle>() &&
                   !enemy.mind.is<Patrol>();
        });
        if (boss == world_.enemies().end()) return;
        const Box bar =
            Box::around({size_.x / 2, size_.y - kEdge}, {std::min(230.0, size_.x / 4), 5});
        Box left = bar;
        left.max.x = std::lerp(bar.min.x, bar.max.x, std::min(health_share(world_, *boss), 1.0));
        plaque({bar.min - Vec2{48, 44}, bar.max + Vec2{18, 16}});
        painter_.rounded(bar.grown(5), 9, ink::kPaper);
        painter_.rounded(bar.grown(3), 7, ink::kNight);
        painter_.rounded(left, 4, world_.warded(*boss) ? ink::kGold : ink::kBlood);
        paint_skull(painter_, {bar.min.x - 26, bar.centre().y}, 28);
        for (const double share : phase_marks(world_, *boss)) {
            const double x = std::lerp(bar.min.x, bar.max.x, share);
            painter_.line({x, bar.min.y - 3}, {x, bar.max.y + 3}, 2, ink::kPaper);
        }
        write(boss_name(world_, *boss), bar.centre() - Vec2{0, 28}, 26, Align::Centre,
              Face::Display);
    }

    void wave() {
        const Score& score = world_.score();
        const auto left = std::ranges::count_if(world_.enemies(), &Enemy::alive);
        std::string title = score.wave > 0 ? "Wave " + std::to_string(score.wave) : "Get ready";
        if (left > 0) title += ": " + std::to_string(left) + " left";
        std::string below = std::to_string(score.points) + " points";
        const Tick lull = world_.lull_ends() - world_.tick();
        const bool warns = lull > 0 && lull < kLullWarning && world_.outcome() == Outcome::Playing;
        if (warns) below = "Fight, or they leave in " + std::to_string(lull / kTicksPerSecond + 1);
        const double half = std::max(width_of(title, 28), width_of(below, 19)) / 2 + 20;
        plaque({{size_.x / 2 - half, kEdge - 24}, {size_.x / 2 + half, kEdge + 52}});
        write(title, {size_.x / 2, kEdge}, 28, Align::Centre);
        write(below, {size_.x / 2, kEdge + 32}, 19, Align::Centre, Face::Text,
              warns ? ink::kGold : ink::kPaper);
    }

    sf::RenderTarget& target_;
    const Moment& moment_;
    const World& world_;
    const Machinery& machinery_;
    const SceneOptions& options_;
    Painter painter_;
    double scale_ = 1;
    Vec2 size_;
};

}  // namespace

Box clear_of_hud(Vec2 window) {
    const double scale = hud_scale(window);
    return {Vec2{12, kHudTop} * scale, window - Vec2{12, kHudBottom} * scale};
}

bool escaping(const World& world) {
    const bool wanted = world.level().exit_needs == ExitNeed::Relic || world.heist().alarm;
    return wanted && world.score().relics > 0 && world.outcome() == Outcome::Playing;
}

void draw_hud(sf::RenderTarget& target, const Moment& moment, const Machinery& machinery,
              const SceneOptions& options) {
    Hud(target, moment, machinery, options).draw();
}

}  // namespace ledgehound
