#include "view/scene/cast/crowd_sprites.hpp"

#include <utility>

#include "view/scene/cast/clinging.hpp"
#include "view/scene/cast/figure.hpp"

namespace ledgehound {
namespace {

constexpr double kAtlasTiles = 30;  ///< Across, which is room for about 300 pictures.
constexpr double kMostAtlasPixels = 4096;

/// How many pictures a stance has.
int steps_in(Stance stance) {
    return stance == Stance::Run || stance == Stance::Walk || stance == Stance::Climb ? 10 : 4;
}

/// The frame of its feet, facing its way.
Frame stand_of(const Moment& moment, const Enemy& enemy) {
    const Vec2 feet = moment.feet_of(enemy);
    if (!lies_on_wall(enemy)) return Frame{feet}.scaled(facing_of(enemy), 1);
    return plain_crawl_pose(enemy)
        .frame(enemy.gait(), feet)
        .scaled(heading_of(enemy) < 0 ? -1 : 1, 1);
}

/// With nothing remembered, a stride follows from where it is.
AnimationState act_of(const Moment& moment, const Enemy& enemy, const Rig& rig, const Frame& feet) {
    AnimationState act = movement_animation(enemy);
    // A picture is of the whole body, and a climber must not let go to look about.
    if (act.stance == Stance::Climb && !enemy.action && enemy.alive())
        return {act.stance, climb_phase(feet.origin, stride_of(rig, enemy.gait(), act.stance))};
    if (const auto overriding = action_animation(enemy, &enemy.mind, moment.alpha)) {
        return overriding->stance == Stance::Death ? AnimationState{Stance::Death, 1} : *overriding;
    }
    if (!repeats(act.stance)) return act;
    const double ahead = dot(feet.origin, feet.x_axis);
    const bool strides = act.stance == Stance::Run || act.stance == Stance::Walk;
    act.phase = enemy.id * kPhaseEach +
                (strides ? ahead / stride_of(rig, enemy.gait(), act.stance) : moment.seconds());
    return act;
}

/// Dimmer than the animated ones, and each unlike its neighbour, so that a heap reads as many.
Colour shade_of(const Enemy& enemy) {
    const auto* death = std::get_if<Death>(&enemy.mind.state());
    const Colour shade = mix({160, 154, 186}, {240, 238, 248}, enemy.id * 3 % 7 / 6.0);
    return mix(Colour::Transparent, shade, death ? death->left / kFadeTicks : 1);
}

Box pixels_of(const Painter& painter) {
    Box box;
    for (const sf::Vertex& vertex : painter.vertices()) {
        const Vec2 at{vertex.position.x, vertex.position.y};
        box = box.joined({at, at});
    }
    return {{std::floor(box.min.x), std::floor(box.min.y)},
            {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

}  // namespace

void CrowdSprites::draw(sf::RenderTarget& target, const Moment& moment,
                        std::span<const Enemy* const> enemies) {
    if (enemies.empty()) return;
    Painter& painter = moment.painter;
    const double base_scale = painter.frame.scale() * moment.widening;
    if (std::abs(base_scale - scale_) > kSlop) start_atlas(base_scale);
    atlas_.setSmooth(moment.widening != 1);
    Painter fresh;
    const Role* role = nullptr;
    const Rig* rig = nullptr;
    vertices_.clear();
    for (const Enemy* enemy : enemies) {
        if (std::exchange(role, enemy->role) != enemy->role) rig = &rig_of(role->archetype);
        const Frame feet = stand_of(moment, *enemy);
        const AnimationState act = act_of(moment, *enemy, *rig, feet);
        if (const Picture* picture = picture_of(*role, act, shield_lowered(*enemy), fresh)) {
            const Frame place{painter.frame(feet.origin), feet.x_axis, feet.y_axis};
            add(*picture, place.scaled(1 / moment.widening), shade_of(*enemy));
        } else {
            const Vec2 size = fit(*rig, role->gait);
            const Within place(painter, painter.frame.placed(feet).scaled(size.x, size.y));
            painter.smooth = false;
            Figure{rig, posture_of(*rig, act.stance, act.phase, 0)}.paint(painter, false);
        }
    }
    if (!fresh.vertices().empty()) {
        fresh.draw(atlas_);
        atlas_.display();
    }
    painter.flush(target);
    // Painting on a clear atlas left each colour multiplied by its alpha.
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
    states.texture = &atlas_.getTexture();
    target.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
}

void CrowdSprites::start_atlas(double scale) {
    scale_ = scale;
    const auto side = static_cast<unsigned>(std::min(kAtlasTiles * scale, kMostAtlasPixels));
    if (!atlas_.create(side, side)) throw std::runtime_error("cannot draw off the screen");
    atlas_.clear(Colour::Transparent);
    pictures_.clear();
    corner_ = {};
    bottom_ = 0;
}

const CrowdSprites::Picture* CrowdSprites::picture_of(const Role& role, AnimationState act,
                                                      bool lowered, Painter& fresh) {
    const int steps = steps_in(act.stance);
    const double part = repeats(act.stance) ? act.phase - std::floor(act.phase) : act.phase;
    const int step = std::clamp(static_cast<int>(part * steps), 0, steps - 1);
    const auto [entry, is_new] = pictures_.try_emplace({&role, act.stance, step, lowered});
    if (!is_new) return entry->second ? &*entry->second : nullptr;

    const Rig& rig = rig_of(role.archetype);
    const double phase = (step + 0.5) / steps;
    const bool hurries = act.stance >= Stance::Run && act.stance <= Stance::Dash;
    Figure figure{&rig,
                  posture_of(rig, act.stance, phase, 2 * phase),
                  {hurries ? -role.gait.run_speed : 0, 0},
                  phase,
                  act.stance == Stance::Death,
                  needs_hands(act.stance)};
    if (lowered) lower_shield(rig, figure.posture);
    const Vec2 size = fit(rig, role.gait) * scale_;
    Painter alone(Frame{}.scaled(size.x, size.y));
    figure.paint(alone, true);

    const Box box = pixels_of(alone);
    const double side = atlas_.getSize().x;
    if (corner_.x + box.size().x > side) corner_ = {0, bottom_};
    if (box.size().x > side || corner_.y + box.size().y > side) return nullptr;
    fresh.frame = Frame{corner_ - box.min};
    fresh.stamp(alone);
    corner_.x += box.size().x;
    bottom_ = std::max(bottom_, corner_.y + box.size().y);
    return &entry->second.emplace(Picture{box, fresh.frame.origin});
}

void CrowdSprites::add(const Picture& picture, Frame feet, Colour shade) {
    const auto point = [](Vec2 v) {
        return sf::Vector2f(static_cast<float>(v.x), static_cast<float>(v.y));
    };
    feet.origin = {std::round(feet.origin.x), std::round(feet.origin.y)};
    const auto [low, high] = picture.box;
    for (const Vec2 at : {low, Vec2{high.x, low.y}, high, low, high, Vec2{low.x, high.y}}) {
        vertices_.emplace_back(point(feet(at)), shade, point(picture.place + at));
    }
}

}  // namespace ledgehound
