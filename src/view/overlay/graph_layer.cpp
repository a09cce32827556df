#include "view/overlay/graph_layer.hpp"

#include <set>

namespace ledgehound::overlay {
namespace {

/// Arcs are at full strength until their lines would cover this share of the view.
constexpr double kComfortableInk = 0.02;
/// Past this share, dashes are only noise.
constexpr double kTooDense = 0.12;
/// Of the faint arcs, one of each kind is named in every square this many pixels across.
constexpr double kNameSpacing = 240;
constexpr double kPointerReach = 7;  ///< Pixels.
/// The pointer is over a surface up to this many tiles above it.
constexpr double kHoverHeight = 2;

double distance_to(const std::vector<Vec2>& line, Vec2 point) {
    double least = 1e9;
    for (std::size_t i = 1; i < line.size(); ++i) {
        least = std::min(least, distance(point, nearest_on_segment(point, line[i - 1], line[i])));
    }
    return least;
}

/// There may be thousands, so one is a small dot, and smaller if it is never jumped to.
void draw_hold(Sketch& sketch, const Surface& hold, const Pen& pen) {
    if (hold.span().size() > 1) sketch.stroke(hold.points, pen.with(pen.width / 2, 0.4));
    sketch.paint.circle(lerp(hold.points.front(), hold.points.back(), 0.5),
                        sketch.tiles(pen.width * (hold.major ? 1.1 : 0.7)), pen.colour);
}

bool switched_on(const Surface& surface, const World& world) {
    const auto present = [&](int id) { return world.switches().present(id, world.tick()); };
    return (surface.mechanism == kFixed || present(surface.mechanism)) &&
           std::ranges::none_of(surface.blockers, present);
}

}  // namespace

std::string seconds_text(Tick ticks) {
    const long tenths = std::lround(to_seconds(ticks) * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
}

void draw_rendezvous(Sketch& sketch, const Link& link, const SurfaceMap& map) {
    const Tick landing = link.proved_at + duration(link.inputs);
    for (const auto& [surface, tick] :
         {std::pair(link.from, landing - link.ticks), {link.to, landing}}) {
        const Mechanism* carrier = map.carrier(surface);
        if (!carrier) continue;
        const Pose pose = carrier->pose(tick);
        Polygon ghost = carrier->piece().polygon;
        for (Vec2& corner : ghost) corner = pose.to_world(corner);
        const Colour colour = pen_for(LinkKind::Ride).colour;
        sketch.paint.polygon(ghost, faded(colour, 0.15));
        sketch.paint.outline(ghost, sketch.tiles(1), faded(colour, 0.7));
    }
}

GraphLayer::GraphLayer(const Router& router) : router_(&router) {
    std::set<std::pair<int, int>> climbed;
    for (const Link& each : router.graph().links()) {
        if (each.on_foot && is_climb(each) && !climbed.contains({each.to, each.from})) {
            climbed.emplace(each.from, each.to);
            climbs_.insert(bounds_of(each.arc), static_cast<int>(arcs_.size()));
        }
        if (!each.on_foot) {
            index_.insert(bounds_of(each.arc), static_cast<int>(arcs_.size()));
            ++counts_[static_cast<std::size_t>(each.kind)];
        }
        arcs_.push_back(simplified(each.arc));
    }
}

std::vector<int> GraphLayer::links_in(const Box& region, const Choices& choices) const {
    if (!choices.shows(Layer::Arcs)) return {};
    std::vector<int> ids = index_.query(region);
    std::erase_if(ids, [&](int id) { return !choices.shows(link(id).kind); });
    return ids;
}

int GraphLayer::link_at(Vec2 point, double reach, const Choices& choices) const {
    int nearest = kNoLink;
    for (const int id : links_in(Box{point, point}.grown(reach), choices)) {
        if (const double away = distance_to(arcs_[id], point); away < reach) {
            reach = away;
            nearest = id;
        }
    }
    return nearest;
}

void GraphLayer::draw(Sketch& sketch, const Instant& now, double strength) const {
    draw_climbs(sketch, now, strength);
    draw_arcs(sketch, now, strength);
    if (!now.choices.shows(Layer::Surfaces)) return;
    for (const int id : router_->surfaces().near(sketch.view())) {
        draw_surface(sketch, now, id, kSurfacePen.with(2, 0.8));
    }
}

void GraphLayer::draw_climbs(Sketch& sketch, const Instant& now, double strength) const {
    if (!now.choices.shows(Layer::Arcs)) return;
    for (const int id : climbs_.query(sketch.view())) {
        if (now.choices.shows(link(id).kind)) draw_link(sketch, id, 1.6, 0.75 * strength);
    }
}

void GraphLayer::draw_arcs(Sketch& sketch, const Instant& now, double strength) const {
    const std::vector<int> ids = links_in(sketch.view(), now.choices);
    double ink = 0;
    for (const int id : ids) {
        const double extent = length(bounds_of(arcs_[id]).size());
        ink += std::min(extent, sketch.view().size().y) * sketch.tiles(1);
    }
    ink /= sketch.view().size().x * sketch.view().size().y;
    const double ease = std::sqrt(kComfortableInk / std::max(ink, kComfortableInk));
    const double opacity = strength * std::max(0.6 * ease, 0.12);

    std::set<std::tuple<LinkKind, long, long>> named;
    for (const int id : ids) {
        if (ink < kTooDense || !router_->open(link(id))) {
            draw_link(sketch, id, 0.7 + 0.7 * ease, opacity);
        } else {
            sketch.stroke(arcs_[id], {faded(pen_of(id).colour, opacity)});
        }
        const Vec2 cell = link(id).takeoff() / sketch.tiles(kNameSpacing);
        const bool first =
            named.emplace(link(id).kind, std::lround(cell.x), std::lround(cell.y)).second;
        if (first && ink < kTooDense) name_link(sketch, id, Rank::Faint);
    }
}

void GraphLayer::draw_surface(Sketch& sketch, const Instant& now, int id, const Pen& pen) const {
    const Surface& surface = router_->surfaces()[id];
    if (surface.is_hold()) {
        return draw_hold(sketch, surface, switched_on(surface, now.world) ? pen : kClosedPen);
    }
    const Mechanism* carrier = router_->surfaces().carrier(id);
    const double tick = std::max(now.world.tick() - 1 + now.alpha, 0.0);
    std::vector<Vec2> line = surface.points;
    if (carrier) {
        for (Vec2& point : line) point += carrier->pose(tick).offset;
    }

    const bool on = switched_on(surface, now.world);
    sketch.stroke(line, on ? pen : kClosedPen.with(pen.width, 1));
    if (!on) sketch.label("off", midpoint(line), kClosedPen.colour, Rank::Route);
    // An open end is a dot; one that a wall or spikes make is a post.
    for (const int side : {-1, 1}) {
        const Vec2 end = side < 0 ? line.front() : line.back();
        Colour colour = on ? pen.colour : kClosedPen.colour;
        if (surface.end(side) == SurfaceEnd::Spikes) colour = kRejectedPen.colour;
        if (surface.end(side) == SurfaceEnd::Open) {
            sketch.paint.circle(end, sketch.tiles(pen.width), colour);
        } else {
            sketch.segment(end, end + kUp * sketch.tiles(7), {colour, pen.width});
        }
    }
}

Pen GraphLayer::pen_of(int id) const {
    return router_->open(link(id)) ? pen_for(link(id).kind) : kClosedPen;
}

void GraphLayer::draw_link(Sketch& sketch, int id, double width, double opacity) const {
    const Pen pen = pen_of(id).with(width, opacity);
    is_climb(link(id)) ? sketch.stroke(arcs_[id], pen) : sketch.arrow(arcs_[id], pen);
    if (!router_->open(link(id))) {
        sketch.cross(midpoint(arcs_[id]), 3.5, kRejectedPen.with(1.5, opacity + 0.2));
    }
}

void GraphLayer::name_link(Sketch& sketch, int id, Rank rank) const {
    const std::string_view name = router_->open(link(id)) ? name_of(link(id).kind) : "closed";
    sketch.name(name, arcs_[id], pen_of(id).colour, rank);
}

void GraphLayer::draw_focus(Sketch& sketch, const Instant& now, Vec2 point) const {
    const SurfaceMap& map = router_->surfaces();
    const Tick tick = now.world.tick();
    const double reach = sketch.tiles(kPointerReach);
    Spot spot = map.spot_at(point, tick);
    if (!spot) spot = map.spot_below(point, tick, kHoverHeight);
    // Arcs crowd at the ground, so there the surface wins.
    const bool on_ground = spot && point.y > map.position(spot, tick).y - 3 * reach;
    const int id = on_ground ? kNoLink : link_at(point, reach, now.choices);
    if (id != kNoLink) {
        focus_on_link(sketch, now, id, point);
    } else if (spot) {
        focus_on_surface(sketch, now, spot.surface, point);
    }
}

void GraphLayer::focus_on_surface(Sketch& sketch, const Instant& now, int surface,
                                  Vec2 point) const {
    std::vector<int> ids = links_in(sketch.view(), now.choices);
    std::erase_if(ids, [&](int id) { return link(id).from != surface; });
    std::ranges::stable_sort(ids, {}, [&](int id) { return distance(link(id).takeoff(), point); });
    for (std::size_t i = 0; i < ids.size(); ++i) {
        // Of very many, those that start near the pointer matter most.
        const bool near = i < 16;
        draw_link(sketch, ids[i], near ? 2 : 1.2, near ? 1 : 0.5);
        if (near) name_link(sketch, ids[i], Rank::Focus);
    }
    if (!now.choices.shows(Layer::Surfaces)) return;
    draw_surface(sketch, now, surface, {ink::kGold, 4});
    const std::string noun = router_->surfaces()[surface].is_hold() ? "hold " : "surface ";
    sketch.label(noun + std::to_string(surface), point + Vec2{0, sketch.tiles(48)}, ink::kGold,
                 Rank::State, true);
}

void GraphLayer::focus_on_link(Sketch& sketch, const Instant& now, int id, Vec2 point) const {
    const Link& chosen = link(id);
    const Pen pen = pen_of(id).with(3, 1);
    if (now.choices.shows(Layer::Boxes)) {
        sketch.sweep(chosen.arc, router_->surfaces().gait(), pen.colour);
    }
    draw_rendezvous(sketch, chosen, router_->surfaces());
    sketch.bold_arrow(chosen.arc, pen);
    const std::string text = std::string(name_of(chosen.kind)) + ", " + seconds_text(chosen.ticks);
    sketch.label(router_->open(chosen) ? text : text + ", closed", point + kUp * sketch.tiles(6),
                 pen.colour, Rank::Answer, true);
}

}  // namespace ledgehound::overlay
