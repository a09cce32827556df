#include "movement/mover.hpp"

#include <cassert>

namespace ledgehound {
namespace {

/// How far past the end of one face a walker goes before it looks for the next.
constexpr double kOvershoot = 2 * kSlop;
/// Bounds on the work of one move: faces walked over, and surfaces slid along.
constexpr int kMostFaces = 32;
constexpr int kMostSlides = 4;
/// What is left of a walk below this is rounding.
constexpr double kArrived = 1e-9;
/// A move that goes into a surface by less than this goes along it.
constexpr double kParallel = 1e-12;
/// A normal that points down this much is a ceiling; less, and it is an overhanging wall.
constexpr double kCeiling = 0.7;

/// `move` turned along a surface. A ceiling keeps the run and a wall keeps the rise or fall, so
/// pushing against a steep slope never climbs it.
Vec2 deflected(Vec2 move, Vec2 normal) {
    if (dot(move, normal) >= 0) return move;
    if (std::abs(normal.y) >= kCeiling) return {move.x, -move.x * normal.x / normal.y};
    return {-move.y * normal.y / normal.x, move.y};
}

bool leads_into(Vec2 move, Vec2 normal) {
    return dot(move, normal) < -kParallel;
}

}  // namespace

Filter Mover::filter() const {
    return body_.dropping > 0 ? Filter{} : Filter{.one_way_lift = gait_.min_lift};
}

std::optional<Contact> Mover::advance(Vec2 move, const Filter& filter) {
    const auto contact = probe_.sweep(box(), move, filter);
    body_.position += contact ? move * contact->time : move;
    return contact;
}

void Mover::stand_on(const Contact& contact) {
    body_.ground = {contact.normal, contact.face, contact.mechanism};
}

// Most ticks of most bodies are one unhindered leg of this, so that is inlined and the rest is not.
[[gnu::flatten]] void Mover::walk(double dx) {
    assert(body_.grounded());
    const int way = sign(dx);
    const double goal = body_.position.x + dx;
    const auto left = [&] { return (goal - body_.position.x) * way; };

    // One face of the ground at a time, so that no speed can skip a crest or bounce off one.
    for (int i = 0; i < kMostFaces && left() > kArrived && body_.grounded(); ++i) {
        const Footing ground = *body_.ground;
        const double to_next = (ground.face.end(way) - body_.position.x) * way + kOvershoot;
        const double leg = std::min(left(), std::max(to_next, kSlop)) * way;
        const auto contact = advance({leg, -leg * ground.normal.x / ground.normal.y}, filter());

        if (!contact) {
            if (std::abs(leg) >= to_next) settle(std::max(gait_.step_height, kLeastSnap));
        } else if (gait_.can_stand_on(contact->normal)) {
            stand_on(*contact);
        } else if (!step_up(left() * way)) {
            body_.velocity.x = 0;
            report_.hit_wall = true;
            return;
        }
    }
    if (body_.grounded()) return;
    // What seemed an edge may be a step whose riser is not quite upright.
    advance({left() * way, 0}, filter());
    settle(gait_.step_height);
}

[[gnu::noinline]] bool Mover::step_up(double dx) {
    const Body before = body_;
    advance({0, -gait_.step_height - kSlop / 2}, filter());
    const double raised = before.position.y - body_.position.y;
    advance({sign(dx) * std::max(std::abs(dx), kOvershoot), 0}, filter());
    if (std::abs(body_.position.x - before.position.x) > kSlop && settle(raised + kSlop))
        return true;
    body_ = before;
    return false;
}

void Mover::fly(Vec2 move) {
    assert(!body_.grounded());
    Vec2 slide = move;
    std::optional<Vec2> last_normal;
    for (int i = 0; i < kMostSlides; ++i) {
        const auto contact = advance(slide, filter());
        if (!contact) return;
        move = move * (1 - contact->time);
        const Vec2 normal = contact->normal;
        if (gait_.can_stand_on(normal)) {
            land(*contact);
            walk(move.x);
            return;
        }
        if (i == 0 && normal == -kUp && round_corner(move)) {
            slide = move = {0, move.y};
            continue;
        }
        bump(normal);

        // Ground too steep to stand on is slid down, however gentle the limit.
        slide = normal.y < 0 && move.y > 0 && std::abs(normal.y) >= kCeiling
                    ? Vec2{normal.x * -normal.y, normal.x * normal.x} * move.y
                    : deflected(move, normal);
        if (last_normal && leads_into(slide, *last_normal)) {
            slide = {0, move.y};
            if (leads_into(slide, normal) || leads_into(slide, *last_normal)) {
                // Caught in a V. Falling into one counts as ground, so the body can jump out.
                if (move.y <= 0) return bump(-kUp);
                const double x = body_.position.x;
                return land({.normal = kUp, .face = {x, x}, .mechanism = contact->mechanism});
            }
        }
        last_normal = normal;
    }
}

void Mover::land(const Contact& contact) {
    stand_on(contact);
    report_.landed = true;
    report_.impact = body_.velocity.y;
    body_.velocity.y = body_.drift = body_.dropping = 0;
}

void Mover::bump(Vec2 normal) {
    if (normal.y >= kCeiling) {
        body_.velocity.y = std::max(body_.velocity.y, 0.0);
        report_.hit_head = true;
        return;
    }
    if (body_.velocity.x * normal.x < 0) body_.velocity.x = 0;
    if (body_.drift * normal.x < 0) body_.drift = 0;
    report_.hit_wall = true;
}

/// Corner correction: a head that clips a corner is slid sideways past it, never against the run.
bool Mover::round_corner(Vec2 move) {
    const Box body = box();
    const Box head =
        Box{body.min + Vec2{0, move.y}, {body.max.x, body.min.y}}.grown({0, 2 * kSlop});
    Span covered{body.max.x, body.min.x};
    for (const Edge& edge : probe_.edges(head)) {
        if (edge.material == Material::Solid && edge.normal.y > 0 && overlaps(head, edge)) {
            covered = covered.joined({edge.bounds().min.x, edge.bounds().max.x});
        }
    }
    for (const double shift : {covered.low - body.max.x, covered.high - body.min.x}) {
        if (std::abs(shift) > gait_.corner_correction || shift * move.x < 0) continue;
        if (probe_.sweep(body, {shift, 0}, {}) ||
            probe_.sweep(body.moved({shift, 0}), {0, move.y}, {})) {
            continue;
        }
        body_.position.x += shift;
        return true;
    }
    return false;
}

void Mover::shove(Vec2 move, int by) {
    Filter others = filter();
    others.except = by;
    for (int i = 0; i < kMostSlides; ++i) {
        const auto contact = advance(move, others);
        if (!contact) return;
        move = deflected(move * (1 - contact->time), contact->normal);
    }
}

std::optional<Contact> Mover::ground_within(double depth) {
    const auto contact = probe_.sweep(box(), {0, depth}, filter());
    return contact && gait_.can_stand_on(contact->normal) ? contact : std::nullopt;
}

[[gnu::noinline]] bool Mover::settle(double depth) {
    depth += kSlop;
    body_.ground.reset();
    if (const auto contact = ground_within(depth)) {
        body_.position.y += depth * contact->time;
        stand_on(*contact);
    }
    return body_.grounded();
}

bool Mover::only_on_one_ways() {
    return !probe_.sweep(box(), {0, kLeastSnap}, {});
}

}  // namespace ledgehound
