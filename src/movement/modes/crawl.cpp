#include "movement/controller.hpp"
#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// It feels for its wall after each stride of at most this, so it follows any corner.
constexpr double kLongestStride = 0.1;
constexpr int kMostStrides = 12;
/// A wall is in touch within this, and `up` reaches for one within the other.
constexpr double kClingTouch = 0.02;
constexpr double kClingReach = 0.15;
/// A ledge narrower than this is no surface.
constexpr double kSliver = 0.03;
// Cosines between the way that is pressed and the wall.
constexpr double kAlongWall = 0.2;
constexpr double kAwayFromWall = 0.8;

/// The wall or ceiling that `move` would meet, if it is one to cling to.
std::optional<Contact> clingable(const StepContext& step, Vec2 move) {
    const auto contact = step.probe.sweep(step.mover.box(), move, {});
    if (!contact || contact->mechanism != kFixed || step.gait.can_stand_on(contact->normal))
        return std::nullopt;
    const bool upright = contact->normal.y == 0;
    return upright && step.is_level_side(-sign(contact->normal.x), std::abs(move.x) * contact->time)
               ? std::nullopt
               : contact;
}

bool cling(const StepContext& step, Vec2 move) {
    const auto contact = clingable(step, move);
    if (!contact) return false;
    step.body.position += move * contact->time;
    step.body.hold = contact->normal;
    return true;
}

/// Ends the crawl if `move` meets solid ground. One-ways are crawled past, as they are climbed
/// past.
bool alight(const StepContext& step, Vec2 move) {
    const auto contact = step.probe.sweep(step.mover.box(), move, {});
    if (!contact || !step.gait.can_stand_on(contact->normal)) return false;
    step.body.position += move * contact->time;
    step.mover.stand_on(*contact);
    step.body.grip = Grip::None;
    return true;
}

/// A box's outline never turns outward by more than a right angle, so in and then back finds it:
///
///       along ---> o
///     ==========.  | in
///               |<-' back
bool round_outer_corner(const StepContext& step, Vec2 along, double stride) {
    const Vec2 start = step.body.position;
    const Vec2 in = -step.body.hold * (stride + kClingTouch);
    if (alight(step, in) || cling(step, in)) return true;
    const Vec2 back = -along * (stride + kClingTouch);
    if (!step.mover.advance(in, {}) && (alight(step, back) || cling(step, back))) return true;
    step.body.position = start;
    return false;
}

/// False if it can go no farther.
bool crawl_stride(const StepContext& step, double stride) {
    Body& body = step.body;
    const Vec2 start = body.position;
    const Vec2 along = clockwise_along(body.hold) * body.crawl_way;
    // On the way down, a sliver of ledge is stepped round and not stood on.
    const Box box = step.mover.box();
    const Vec2 out = body.hold * kSliver;
    if (along.y > 0 && step.probe.sweep(box, along * stride, {}) &&
        !step.probe.sweep(box, out, {}) &&
        !step.probe.sweep(box.moved(out), along * (stride + kSliver), {}))
        body.position += out;
    if (alight(step, along * stride)) return false;
    if (cling(step, along * stride)) return true;
    const bool blocked = step.mover.advance(along * stride, {}).has_value();
    if (cling(step, -body.hold * kClingTouch)) return !blocked;
    if (round_outer_corner(step, along, stride)) return body.grip == Grip::Crawl;
    body.position = start;
    return false;
}

/// The same buttons keep it going the same way round, whichever way that comes to point.
void choose_way(const StepContext& step) {
    Body& body = step.body;
    const auto wish_of = [](Buttons held) {
        return normalized({1.0 * held.direction(), 1.0 * held.vertical()});
    };
    const Vec2 wish = wish_of(step.buttons);
    if (body.crawl_way != 0 && wish == wish_of(step.before)) return;
    const Vec2 along = clockwise_along(body.hold);
    if (dot(wish, body.hold) > kAwayFromWall) {
        body.grip = Grip::None;
        body.letting_go = true;
        if (body.hold.y > kAwayFromWall) body.coyote = 0;
    }
    // Pressing into a wall climbs it.
    body.crawl_way = std::abs(dot(wish, along)) > kAlongWall ? sign(dot(wish, along))
                     : wish.x != 0                           ? -sign(along.y)
                                                             : 0;
}

}  // namespace

void catch_wall(const StepContext& step) {
    const Body& body = step.body;
    const int side = step.buttons.direction();
    bool caught = false;
    if (step.buttons.vertical() < 0 && step.reaches_for_hold(step.gait.crawl_speed)) {
        caught = (!body.grounded() && cling(step, kUp * kClingReach)) ||
                 cling(step, {body.facing * kClingReach, 0}) ||
                 (side == 0 && cling(step, {-body.facing * kClingReach, 0}));
    } else if (side != 0 && step.buttons.vertical() == 0 && !step.buttons.has(Button::Walk)) {
        // Not as it brushes a wall on the way up, nor at a step that it is about to walk up.
        caught = (body.grounded() ? body.velocity.x == 0 : body.velocity.y >= 0) &&
                 cling(step, {side * kClingTouch, 0});
    }
    if (caught) step.take_hold(Grip::Crawl);
}

void crawl_over_edge(const StepContext& step, double dx) {
    step.body.hold = kUp;
    if (!round_outer_corner(step, {1.0 * sign(dx), 0}, std::abs(dx)) || step.body.grounded())
        return;
    step.take_hold(Grip::Crawl);
    step.body.crawl_way = sign(dx);
}

void crawl(const StepContext& step) {
    Body& body = step.body;
    body.velocity = {};
    choose_way(step);
    // A moving piece may have pushed it off.
    if (!cling(step, -body.hold * kClingReach)) body.grip = Grip::None;
    if (body.grip != Grip::Crawl || body.crawl_way == 0) return;

    const Vec2 start = body.position;
    double left = climbing_speed(Grip::Crawl, step.buttons, step.gait) * kTickSeconds;
    for (int i = 0; i < kMostStrides && left > kSlop / 10; ++i) {
        const Vec2 from = body.position;
        if (!crawl_stride(step, std::min(left, kLongestStride))) break;
        left -= distance(from, body.position);
    }
    if (body.grip == Grip::Crawl) body.velocity = (body.position - start) / kTickSeconds;
}

}  // namespace ledgehound
