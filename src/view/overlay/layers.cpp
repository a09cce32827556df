#include "view/overlay/layers.hpp"

#include "view/overlay/hunt_layer.hpp"
#include "view/overlay/mind_layer.hpp"
#include "view/overlay/panel.hpp"

namespace ledgehound::overlay {
namespace {

constexpr std::size_t kFewLinks = 30;

void draw_answer(TrailLayer& trails, const Instant& now, const RouteQuery& query) {
    const Explanation& answer = *query.answer();
    const Role& role = query.role();
    // Rejected arcs begin where the route gives up, so that part of it needs no mark of its own.
    Trail trail = trace(answer.route, query.start(), role.router(), now.world.tick());
    trail.complete = trail.complete || !answer.rejections.empty();
    trails.draw(trail, role, ink::kGold);
    for (std::size_t i = answer.rejections.size(); i-- > 0;) {
        trails.draw(answer.rejections[i], role.gait, i == 0);
    }
}

/// The body where the question starts, and a flag where it ends if that is the pointer's choice.
void draw_question(Sketch& sketch, const Instant& now, const RouteQuery& query, bool pointing) {
    const SurfaceMap& map = query.role().router().surfaces();
    const Enemy* enemy = query.enemy(now.world);
    if (enemy || query.start()) {
        const Box box = map.gait().box(enemy ? now.feet(*enemy)
                                             : map.position(query.start(), now.world.tick()));
        sketch.paint.rect(box, faded(ink::kGold, enemy ? 0.08 : 0.25));
        sketch.outline(box, {ink::kGold, 2});
    }
    if (!pointing || !query.answer() || !query.answer()->goal) return;
    const Vec2 foot = map.position(query.answer()->goal, now.world.tick());
    const Within flag(sketch.paint, sketch.paint.frame.at(foot).scaled(sketch.tiles(1)));
    sketch.paint.line({}, {0, -28}, 2, ink::kGold);
    sketch.paint.triangle({0, -28}, {15, -22}, {0, -16}, ink::kGold);
}

}  // namespace

void draw_layers(Sketch& sketch, const Instant& now, const GraphLayer* graph,
                 const RouteQuery& query, std::optional<Vec2> pointer) {
    const NearbyEnemies nearby(sketch.view(), now.world, query.enemy(now.world));
    keep_labels_off(sketch, now, nearby);
    draw_territories(sketch, now, nearby);
    if (graph) graph->draw(sketch, now, query.answer() && pointer ? 0.65 : 1);
    TrailLayer trails(sketch, now.choices);
    if (query.answer()) {
        draw_answer(trails, now, query);
    } else if (graph && pointer) {
        graph->draw_focus(sketch, now, *pointer);
    }
    draw_hunt(sketch, now, nearby);
    draw_minds(sketch, trails, now, nearby);
    if (graph) draw_question(sketch, now, query, pointer.has_value());
}

double dimming_for_still(const Role& role) {
    // A few arcs are clear enough with less, and the level's hints stay legible.
    return role.router().graph().links().size() < kFewLinks ? kSceneDimming / 2 : kSceneDimming;
}

void draw_still(sf::RenderTarget& target, const World& world, const Camera& camera,
                const Role& role) {
    role.bake();
    RouteQuery query(world.stage());
    query.choose(role);
    std::optional<Vec2> goal;
    const auto enemy = std::ranges::find(world.enemies(), &query.role(), &Enemy::role);
    if (enemy != world.enemies().end()) {
        query.pick(*enemy);
        goal = world.player().body.position;
    } else if (world.player().role == &query.role() && world.level().exit) {
        query.start_from(world.player().body.position);
        goal = world.level().exit;
    }
    query.update(world, goal);

    Choices choices;
    choices.hidden_layers = Choices::all_but({Layer::Surfaces, Layer::Arcs, Layer::Boxes});
    const GraphLayer graph(query.role().router());
    Panel caption = Panel::caption(use_pixels(target), query.role(), graph);
    Sketch sketch(camera, 1);
    sketch.labels.reserve(caption.box());
    draw_layers(sketch, {world, choices}, &graph, query, std::nullopt);
    sketch.finish(target);
    caption.draw(target);
}

}  // namespace ledgehound::overlay
