#include "view/scene/hud.hpp"

#include "level/attack_kinds.hpp"
#include "view/draw/icons.hpp"
#include "view/draw/shapes.hpp"
#include "view/draw/text.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/hints.hpp"

namespace ledgehound {
namespace {

constexpr int kMostHearts = 10;
constexpr double kEdge = 38;  ///< From the window's side to the middle of the nearest emblem.

/// Laid out in the pixels of a 1280 by 720 window, and scaled to the real one.
class Hud {
public:
    Hud(sf::RenderTarget& target, const World& world, const SceneOptions& options)
        : target_(target), world_(world), options_(options) {
        const Vec2 window = use_pixels(target);
        scale_ = std::max(interface_scale(window), 0.55);
        size_ = window / scale_;
        painter_.frame = Frame{}.scaled(scale_);
    }

    void draw() {
        health();
        loot();
        clock();
        powers();
        boss();
        if (world_.level().arena) wave();
        painter_.flush(target_);
    }

private:
    double write(std::string_view text, Vec2 at, double size, Align align = Align::Left,
                 Face face = Face::Text) {
        painter_.flush(target_);
        return draw_text(target_, text, at * scale_,
                         {size * scale_, ink::kPaper, align, face, true}) /
               scale_;
    }

    void health() {
        const Character& player = world_.player();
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

    void loot() {
        const auto count = [&](PickupKind kind) {
            return std::ranges::count(world_.level().pickups, kind, &Pickup::kind);
        };
        Vec2 at{kEdge, kEdge + 42};
        if (const auto coins = count(PickupKind::Coin)) {
            paint_coin(painter_, at, 24);
            const std::string text =
                std::to_string(world_.score().coins) + " / " + std::to_string(coins);
            at.x += 52 + write(text, at + Vec2{22, 0}, 20);
        }
        for (int i = 0; i < std::min<long>(count(PickupKind::Relic), kMostHearts); ++i) {
            paint_relic(painter_, at, 26, i < world_.score().relics);
            at.x += 32;
        }
        if (world_.player().role == &world_.stage().clawed_player()) paint_claws(painter_, at, 28);
    }

    void clock() {
        const int seconds = world_.score().ticks / kTicksPerSecond;
        write(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                  std::to_string(seconds % 60),
              {size_.x - kEdge + 14, kEdge}, 24, Align::Right);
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
        Vec2 at{kEdge + 10, size_.y - kEdge - 20};
        for (const AttackInfo& info : attack_kinds()) {
            const Attack attack = info.tuning(world_.player().archetype());
            if (!attack.exists() || !emblem_of(info.kind)) continue;
            power(at, info.kind, attack, kButtonNames[static_cast<std::size_t>(info.button)]);
            at.x += 66;
        }
    }

    /// A medallion whose rim fills as the power comes back.
    void power(Vec2 at, ActionKind kind, const Attack& attack, std::string_view button) {
        const double wait = to_seconds(world_.player().cooldown(kind));
        const double whole = attack.wind_up + attack.recovery + attack.cooldown + kTickSeconds;
        const double ready = std::max(1 - wait / whole, 0.0);
        painter_.circle(at, 25, faded(ink::kNight, 0.7));
        painter_.arc(at, 24, -kPi / 2, -kPi / 2 + 2 * kPi * ready, 2.5,
                     faded(ink::kPaper, wait > 0 ? 0.6 : 1));
        {
            const Within emblem(painter_, painter_.frame.at(at).scaled(30).turned(-0.6));
            painter_.tint = faded(ink::kNight, wait > 0 ? 0.65 : 0);
            emblem_of(kind)(painter_);
        }
        painter_.flush(target_);
        draw_key_cap(target_, key_for(options_, button), (at + Vec2{0, 32}) * scale_,
                     {15 * scale_, ink::kPaper, Align::Centre});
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
        left.max.x = std::lerp(bar.min.x, bar.max.x, 1.0 * boss->health / boss->archetype().health);
        painter_.rounded(bar.grown(5), 9, ink::kPaper);
        painter_.rounded(bar.grown(3), 7, ink::kNight);
        painter_.rounded(left, 4, ink::kBlood);
        paint_skull(painter_, {bar.min.x - 26, bar.centre().y}, 28);
        std::string name = boss->archetype().name;
        if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
        write(name, bar.centre() - Vec2{0, 28}, 26, Align::Centre, Face::Display);
    }

    void wave() {
        const Score& score = world_.score();
        write(score.wave > 0 ? "Wave " + std::to_string(score.wave) : "Get ready",
              {size_.x / 2, kEdge}, 30, Align::Centre);
        write(std::to_string(score.points) + " points", {size_.x / 2, kEdge + 34}, 19,
              Align::Centre);
    }

    sf::RenderTarget& target_;
    const World& world_;
    const SceneOptions& options_;
    Painter painter_;
    double scale_ = 1;
    Vec2 size_;
};

}  // namespace

void draw_hud(sf::RenderTarget& target, const World& world, const SceneOptions& options) {
    Hud(target, world, options).draw();
}

}  // namespace ledgehound
