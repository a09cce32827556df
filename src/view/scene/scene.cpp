#include "view/scene/scene.hpp"

#include "view/scene/alarm_pulse.hpp"
#include "view/scene/backdrop.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/boss_entrance.hpp"
#include "view/scene/cast/character_renderer.hpp"
#include "view/scene/cast/takedown_prompt.hpp"
#include "view/scene/chase_zoom.hpp"
#include "view/scene/edge_marks.hpp"
#include "view/scene/effects.hpp"
#include "view/scene/furnishings.hpp"
#include "view/scene/ghost.hpp"
#include "view/scene/ground/ground.hpp"
#include "view/scene/hints.hpp"
#include "view/scene/horde_zoom.hpp"
#include "view/scene/hud.hpp"
#include "view/scene/noise_rings.hpp"
#include "view/scene/prop_renderer.hpp"
#include "view/scene/scenery.hpp"

namespace ledgehound {
namespace {

/// On a ceiling what matters is below, so the camera watches a point this many tiles down.
constexpr double kCeilingGaze = 4;

Camera::Subject subject_of(const Character& player, double alpha) {
    const Body& body = player.body;
    const Vec2 gaze{0, body.grip == Grip::Crawl ? std::max(body.hold.y, 0.0) * kCeilingGaze : 0};
    return {lerp(player.previous, body.position, alpha) + gaze, body.velocity, body.facing,
            body.supported()};
}

/// How hard an event shakes the screen, from 0 to 1.
double jolt_of(const Event& event) {
    if (event.is<events::Hurt>()) return event.of_player() ? 0.8 : 0.4;
    if (event.is<events::Died>()) return event.of_player() ? 1 : 0.6;
    if (event.is<events::PhaseChanged>()) return 1;
    if (event.is<events::AlarmRaised>()) return 0.7;
    if (event.is<events::Swung>()) return event.role->archetype.heavy ? 0.5 : 0;
    if (event.is<events::Blocked, events::Smashed>()) return 0.35;
    return event.is<events::LeverThrown>() ? 0.45 : 0;
}

/// Darkness at the bottom of the level, so that a pit looks like one.
void paint_abyss(const Moment& moment) {
    const double floor = moment.world.terrain().bounds().max.y;
    const auto [low, high] = moment.visible;
    const Colour dark = moment.theme.core;
    moment.painter.gradient({{low.x, floor - 2.5}, {high.x, floor + 1}}, faded(dark, 0), dark);
    if (high.y > floor + 1) moment.painter.rect({{low.x, floor + 1}, high}, dark);
}

/// Shadow beyond the walls at the level's sides, seen when it is narrower than the window.
void paint_outskirts(const Moment& moment) {
    const Box& bounds = moment.world.terrain().bounds();
    const auto [low, high] = moment.visible;
    const Colour shadow = faded(moment.theme.core, 0.72);
    if (low.x < bounds.min.x) moment.painter.rect({low, {bounds.min.x, high.y}}, shadow);
    if (high.x > bounds.max.x) moment.painter.rect({{bounds.max.x, low.y}, high}, shadow);
}

}  // namespace

struct Scene::Parts {
    Parts(const World& world, SceneOptions chosen)
        : options(std::move(chosen)),
          theme(theme_of(world.level())),
          ground(world.terrain(), theme),
          machinery(world.terrain()),
          effects(world.terrain()),
          horde(world.level()) {
        warn_of_unknown_scenery(world.level(), theme);
    }

    /// Drops what follows from ticks gone by.
    void drop_effects() {
        treads.clear();
        effects.clear();
        props.clear();
        noises.clear();
        alarm.clear();
        entrance.clear();
    }

    SceneOptions options;
    const Theme& theme;
    Ground ground;
    Machinery machinery;
    Treads treads;
    CharacterRenderer characters;
    Effects effects;
    PropRenderer props;
    NoiseRings noises;
    AlarmPulse alarm;
    BossEntrance entrance;
    ChaseZoom zoom;
    Painter painter;
    Camera camera;
    HordeZoom horde;
    Box seen;  ///< In the last frame, through whichever camera.
};

Scene::Scene(const World& world, SceneOptions options)
    : parts_(std::make_unique<Parts>(world, std::move(options))) {
    reset(world);
}

Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;

void Scene::after_tick(const World& world) {
    parts_->effects.after_tick(world, parts_->seen);
    parts_->props.after_tick(world, parts_->seen);
    parts_->noises.after_tick(world, parts_->seen);
    parts_->zoom.after_tick(world);
    parts_->horde.after_tick(world, camera());
    for (const Event& event : world.events()) {
        parts_->characters.notice(event, world.tick());
        parts_->alarm.notice(event, world.tick());
        parts_->entrance.notice(event, world);
        if (parts_->options.shake && is_boss_entrance(event, world)) camera().shake(1);
        if (parts_->seen.grown(1).contains(event.at)) parts_->treads.notice(event, world.tick());
        if (parts_->options.shake && parts_->seen.contains(event.at) && !is_stealthy(event, world))
            camera().shake(jolt_of(event));
    }
}

void Scene::after_step_back(const World& world) {
    parts_->characters.forget_after(world.tick());
    parts_->drop_effects();
}

void Scene::reset(const World& world) {
    parts_->characters.clear();
    parts_->drop_effects();
    parts_->zoom = {};
    camera().widening = 1;
    camera().jump_to(subject_of(world.player(), 1), world.terrain().bounds());
    parts_->seen = camera().visible();
}

void Scene::draw(sf::RenderTarget& target, const World& world, double alpha, double frame_seconds) {
    const Camera::Subject subject = subject_of(world.player(), alpha);
    if (const Vec2 window = use_pixels(target); window != camera().window) {
        camera().window = window;
        camera().jump_to(subject, world.terrain().bounds());
    }
    // A horde level turns `widens` off, and zooms to fit its horde.
    camera().widening =
        options().widens ? parts_->zoom.widening(alpha) : parts_->horde.widening(alpha);
    camera().follow(subject, world.terrain().bounds(), frame_seconds);
    draw_world(target, world, camera(), alpha, options().hud);
    if (!options().hud) return;
    const Moment moment{world,        parts_->theme, parts_->painter,
                        parts_->seen, alpha,         camera().widening};
    parts_->alarm.paint(moment);
    paint_edge_marks(moment);
    parts_->painter.flush(target);
    parts_->entrance.draw(target, moment);
    draw_takedown_prompt(target, moment, options());
    draw_hud(target, moment, parts_->machinery, options());
}

void Scene::draw(sf::RenderTarget& target, const World& world, const Camera& camera, double alpha) {
    draw_world(target, world, camera, alpha, false);
}

void Scene::draw_with_hud(sf::RenderTarget& target, const World& world, const Camera& camera,
                          double alpha) {
    draw_world(target, world, camera, alpha, true);
    draw_hud(target, {world, parts_->theme, parts_->painter, parts_->seen, alpha},
             parts_->machinery, options());
}

void Scene::draw_world(sf::RenderTarget& target, const World& world, const Camera& camera,
                       double alpha, bool under_hud) {
    Parts& parts = *parts_;
    Painter& painter = parts.painter;
    painter.frame = camera.frame();
    parts.seen = camera.visible();
    const Moment moment{world, parts.theme, painter, parts.seen, alpha, camera.widening};
    const Vec2 travel{camera.centre.x, world.terrain().bounds().max.y + 1 - parts.seen.max.y};
    const double dimming = parts.options.dimming;
    const auto flush_dimmed = [&] {
        painter.dim(dimming);
        painter.flush(target);
    };

    draw_backdrop(target, parts.theme, travel, moment.seconds(), dimming);
    start_rasterizing();
    paint_scenery(moment, false);
    paint_abyss(moment);
    flush_dimmed();
    parts.ground.prepare(camera, dimming);
    parts.ground.draw_scenery(target, camera);
    paint_things(moment, parts.machinery, Depth::BehindGround);
    parts.props.paint(moment);
    parts.machinery.paint(moment);
    flush_dimmed();
    parts.ground.draw_solids(target, camera);
    start_rasterizing();
    Machinery::paint_treads(moment, parts.treads);
    paint_outskirts(moment);
    flush_dimmed();
    if (parts.options.hints) draw_hints(target, moment, parts.options, under_hud);

    paint_things(moment, parts.machinery, Depth::BeforeGround);
    parts.noises.paint(moment);
    parts.effects.paint_debris(moment);
    if (parts.options.ghost) paint_ghost(moment, *parts.options.ghost);
    if (!moment.distant()) paint_carried(moment, parts.machinery);
    paint_wards(moment);
    parts.characters.draw(target, moment);
    paint_drawn_curtain(moment);
    paint_scenery(moment, true);
    parts.effects.paint_particles(moment);
    painter.flush(target);
}

Camera& Scene::camera() {
    return parts_->camera;
}

SceneOptions& Scene::options() {
    return parts_->options;
}

}  // namespace ledgehound
