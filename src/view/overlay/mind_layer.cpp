#include "view/overlay/mind_layer.hpp"

#include <set>

#include "view/overlay/hunt_layer.hpp"

namespace ledgehound::overlay {
namespace {

/// An enemy this many tiles out of view may still have a route that leads into it.
constexpr double kOffstage = 30;
constexpr std::size_t kMostDots = 1000;
constexpr std::size_t kPatrol = State(Patrol{}).index();
constexpr double kDegreesBetweenRays = 3;

Colour colour_of(const Enemy& enemy) {
    return state_colour(enemy.mind.state().index());
}

Colour colour_of(SensorKind kind) {
    constexpr std::array<sf::Uint32, 5> kColours{0xfff2c0, 0xff9d5c, 0x7ff0e0, 0xc9a8ff, 0xc9a8ff};
    return rgb(kColours[static_cast<std::size_t>(kind)]);
}

bool near_view(const Sketch& sketch, Vec2 point, double margin) {
    return sketch.view().grown(margin).contains(point);
}

/// The cone, cut short by whatever is solid.
void draw_cone(Sketch& sketch, const Instant& now, const Enemy& enemy, double opacity) {
    const Cone cone = enemy.mind.cone(enemy.archetype());
    if (cone.range <= 0) return;
    const Vec2 eyes = enemy.gait().eyes(now.feet(enemy));
    const Colour colour = faded(colour_of(enemy), opacity);
    const int rays = std::max(2, static_cast<int>(cone.angle / kDegreesBetweenRays));
    Probe probe = now.world.probe();

    std::vector<Vec2> rim;
    const auto lit = [&](Vec2 at) {
        return Painter::Corner{at,
                               faded(colour, 0.17 * (1 - 0.9 * distance(eyes, at) / cone.range))};
    };
    for (int i = 0; i <= rays; ++i) {
        const double angle = radians(cone.angle) * (1.0 * i / rays - 0.5);
        const Vec2 end = eyes + rotated({enemy.body.facing * cone.range, 0}, angle);
        const auto hit = probe.ray(eyes, end, {Material::Solid});
        rim.push_back(hit ? hit->point : end);
    }
    rim = simplified(rim);
    // A wide cone would wash out the whole view, so it has only a rim.
    for (std::size_t i = 1; i < rim.size() && cone.angle <= 180; ++i) {
        sketch.paint.blend(lit(eyes), lit(rim[i - 1]), lit(rim[i]));
    }
    if (cone.angle < 360) {
        rim.insert(rim.begin(), eyes);
        rim.push_back(eyes);
    }
    sketch.stroke(rim, {faded(colour, 0.35)});
}

/// A bracket under the ground, with a mark at home.
void draw_habitat(Sketch& sketch, const Enemy& enemy) {
    const Span span = enemy.mind.habitat(enemy.archetype());
    // Neighbours' brackets lie at different depths, so that they can be told apart.
    const double y = enemy.mind.home().y + sketch.tiles(14 + 5 * (enemy.id % 3));
    if (!Box{{span.low, y}, {span.high, y}}.grown(1).overlaps(sketch.view())) return;
    const Colour colour = faded(state_colour(kPatrol), 0.6);
    const double top = y - sketch.tiles(7);
    sketch.stroke(
        std::array<Vec2, 4>{{{span.low, top}, {span.low, y}, {span.high, y}, {span.high, top}}},
        {colour, 1.2});
    const double half = sketch.tiles(4);
    const double x = span.middle();
    sketch.paint.triangle({x - half, y}, {x, top}, {x + half, y}, colour);
    sketch.label("habitat", {x, y + sketch.tiles(21)}, state_colour(kPatrol), Rank::Faint);
}

void draw_rays(Sketch& sketch, const Instant& now, const Enemy& enemy) {
    for (const SensorRay& ray : rays_of(enemy, now.world)) {
        const Colour colour = colour_of(ray.kind);
        const bool sight = ray.kind == SensorKind::Sight;
        sketch.segment(ray.from, ray.to,
                       sight ? Pen{faded(colour, 0.55), 1, {2, 4}} : Pen{faded(colour, 0.9), 1.4});
        if (ray.hit) sketch.paint.circle(ray.to, sketch.tiles(2.2), colour);
    }
}

void draw_tags(Sketch& sketch, const Instant& now, const Enemy& enemy) {
    std::string held;
    if (now.choices.shows(Layer::Buttons)) {
        for (const std::string_view name : enemy.buttons.names()) {
            held.append(held.empty() ? "" : " + ").append(name);
        }
    }
    const Box box = enemy.gait().box(now.feet(enemy));
    const Vec2 above{box.centre().x, box.min.y - sketch.tiles(4)};
    if (now.choices.shows(Layer::States)) {
        sketch.outline(box, {faded(colour_of(enemy), 0.8), 1.2});
        std::string state(enemy.mind.state_name());
        if (now.choices.shows(Layer::Tactics) && !part_of(enemy).empty())
            state.append(" · ").append(part_of(enemy));
        sketch.labels.add(
            {state, sketch.paint.frame(above), colour_of(enemy), Rank::State, true, false, held});
    } else if (!held.empty()) {
        sketch.label(held, above, ink::kPaper, Rank::State);
    }
}

void draw_dots(Sketch& sketch, const Instant& now, std::span<const Enemy* const> enemies) {
    const double side = sketch.tiles(4);
    std::set<std::pair<long, long>> taken;  // In a heap, most would hide one another.
    for (const Enemy* enemy : enemies.first(std::min(enemies.size(), kMostDots))) {
        const Vec2 head = now.feet(*enemy) + kUp * (enemy->gait().height + sketch.tiles(8));
        if (taken.emplace(std::lround(head.x / side), std::lround(head.y / side)).second)
            sketch.paint.rect(Box::around(head, Vec2{side, side} / 2), colour_of(*enemy));
    }
}

/// Whether it travels by its sensors here, as a hybrid does where its graph knows nothing.
bool feels_its_way(const Enemy& enemy, Tick tick) {
    const Navigation navigation = enemy.archetype().navigation;
    if (navigation != Navigation::Hybrid) return navigation == Navigation::Sensors;
    return !enemy.role->router().surfaces().locate(enemy.body, tick);
}

}  // namespace

Colour state_colour(std::size_t state) {
    constexpr std::array<sf::Uint32, kStateNames.size()> kColours{0xa9b8d8, 0x9fdcb4, 0xffe066,
                                                                  0xff9466, 0xf59bff, 0x9a94a8};
    return rgb(kColours[state]);
}

std::vector<SensorRay> rays_of(const Enemy& enemy, const World& world) {
    std::vector<SensorRay> rays;
    if (!enemy.alive()) return rays;
    Probe probe = world.probe();
    const Sensors sensors({*enemy.role, enemy.body, probe}, &rays);
    const Archetype& archetype = enemy.archetype();
    sensors.sees(world.quarry(), enemy.mind.cone(archetype));
    if (archetype.stationary || !enemy.body.grounded()) return rays;

    const auto* idle = std::get_if<Idle>(&enemy.mind.state());
    const auto* patrol = std::get_if<Patrol>(&enemy.mind.state());
    const auto* chase = std::get_if<Chase>(&enemy.mind.state());
    const bool travels = (chase && chase->searched == 0) || (patrol && patrol->destination);
    // At rest, it shows what stopped it.
    const bool paces = travels ? feels_its_way(enemy, world.tick())
                               : patrol || chase || (idle && idle->next_direction != 0);
    if (paces) {
        const double braking = stopping_point(enemy.body, enemy.gait()) - enemy.body.position.x;
        const double ahead = archetype.senses.look_ahead + std::abs(braking);
        sensors.wall(enemy.body.facing, ahead);
        sensors.pit(enemy.body.facing, enemy.gait().width / 2 + ahead);
    }
    if (chase && travels && archetype.navigation == Navigation::Sensors &&
        sensors.wants_ledge(chase->last_seen)) {
        const Vec2 quarry = chase->last_seen.feet;
        if (quarry.y < enemy.body.position.y) {
            sensors.ceiling_ledge(quarry.x);
        } else {
            sensors.floor_ledge(quarry.x);
        }
    }
    return rays;
}

NearbyEnemies::NearbyEnemies(const Box& view, const World& world, const Enemy* picked) {
    const Box near = view.grown(kOffstage);
    const Box seen = view.grown(1);
    std::vector<const Enemy*> offstage;
    if (picked) watched.push_back(picked);
    for (const Enemy& enemy : world.enemies()) {
        if (!near.contains(enemy.body.position) || &enemy == picked) continue;
        if (!seen.contains(enemy.body.position)) {
            offstage.push_back(&enemy);
        } else {
            (watched.size() < kMostWatched ? watched : others).push_back(&enemy);
        }
    }
    const auto room = static_cast<long>(std::min(kMostWatched - watched.size(), offstage.size()));
    std::ranges::partial_sort(offstage, offstage.begin() + room, {}, [&](const Enemy* enemy) {
        return distance(enemy->body.position, view.centre());
    });
    watched.insert(watched.end(), offstage.begin(), offstage.begin() + room);
}

void keep_labels_off(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby) {
    const auto reserve = [&](const Character& character) {
        const Box box = character.gait().box(now.feet(character));
        sketch.labels.reserve({sketch.paint.frame(box.min), sketch.paint.frame(box.max)});
    };
    reserve(now.world.player());
    for (const Enemy* enemy : nearby.watched) reserve(*enemy);
}

void draw_territories(Sketch& sketch, const Instant& now, const NearbyEnemies& nearby) {
    for (const Enemy* enemy : nearby.watched) {
        if (now.choices.shows(Layer::Habitat) && enemy->alive() && !enemy->archetype().stationary)
            draw_habitat(sketch, *enemy);
    }
    if (!now.choices.shows(Layer::Sight)) return;
    std::vector<const Enemy*> watchers;
    for (const Enemy* enemy : nearby.sensing()) {
        const double range = enemy->mind.cone(enemy->archetype()).range;
        if (enemy->alive() && near_view(sketch, enemy->chest(), range)) watchers.push_back(enemy);
    }
    // Many cones together are about as bright as a few.
    const double opacity = std::min(1.0, 3 / std::max<double>(std::ssize(watchers), 1));
    for (const Enemy* enemy : watchers) draw_cone(sketch, now, *enemy, opacity);
}

void draw_minds(Sketch& sketch, TrailLayer& trails, const Instant& now,
                const NearbyEnemies& nearby) {
    if (now.choices.shows(Layer::States)) draw_dots(sketch, now, nearby.others);
    for (const Enemy* enemy : nearby.watched) {
        if (now.choices.shows(Layer::Routes)) {
            trails.draw(trail_of(*enemy, now.world), *enemy->role, colour_of(*enemy));
        }
        draw_tags(sketch, now, *enemy);
    }
    if (!now.choices.shows(Layer::Rays)) return;
    for (const Enemy* enemy : nearby.sensing()) draw_rays(sketch, now, *enemy);
}

}  // namespace ledgehound::overlay
