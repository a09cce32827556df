#include "view/scene/cast/takedown_prompt.hpp"

#include "view/draw/text.hpp"
#include "view/scene/cast/moods.hpp"
#include "view/scene/hints.hpp"

namespace ledgehound {
namespace {

constexpr Vec2 kPromptWithin{4, 1.5};  ///< Tiles.
constexpr double kPromptText = 0.3;    ///< Tiles.

}  // namespace

const Enemy* takedown_target(const World& world) {
    if (world.outcome() != Outcome::Playing) return nullptr;
    const Character& player = world.player();
    const Box near = Box::around(player.body.position, kPromptWithin);
    const auto away = [&](const Enemy& enemy) { return distance(enemy.chest(), player.chest()); };
    const Enemy* nearest = nullptr;
    for (const Enemy& enemy : world.enemies()) {
        if (!near.contains(enemy.body.position) || !world.open_to_takedown(enemy)) continue;
        if (!nearest || away(enemy) < away(*nearest)) nearest = &enemy;
    }
    const bool walled =
        nearest && world.probe().ray(player.chest(), nearest->chest(), {Material::Solid});
    return walled ? nullptr : nearest;
}

void draw_takedown_prompt(sf::RenderTarget& target, const Moment& moment,
                          const SceneOptions& options) {
    const Enemy* enemy = takedown_target(moment.world);
    if (!enemy) return;
    const Frame& frame = moment.painter.frame;
    const double lift = mood_of(*enemy) == Mood::Calm ? 0.25 : 1.25;
    const Vec2 at = frame(overhead(moment, *enemy) + kUp * lift);
    const double size = std::round(kPromptText * frame.scale() * moment.widening);
    const Vec2 gap{size * 0.55, 0};
    const TextStyle word{size, ink::kPaper, Align::Centre, Face::Text, true};
    draw_key_cap(target, key_for(options, "walk"), at - gap, {.size = size, .align = Align::Right});
    draw_text(target, "+", at, word);
    draw_key_cap(target, key_for(options, "attack"), at + gap, {.size = size});
    draw_text(target, "Takedown", at + kUp * (size * 1.5), word);
}

}  // namespace ledgehound
