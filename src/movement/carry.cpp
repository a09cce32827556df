#include "movement/carry.hpp"

namespace ledgehound {
namespace {

/// No mechanism farther than this from a body can reach it in one tick.
constexpr double kReach = 1;
/// A body pinched this close to a way out slips through it instead of dying.
constexpr double kMercy = 0.3;
constexpr double kFootingDepth = 0.05;

/// The box stays upright while the piece turns under it, which can sink a corner by this much.
double tilt_allowance(const Mechanism& mechanism, const Gait& gait) {
    return 2 * gait.width * std::abs(radians(mechanism.piece().spin)) * kTickSeconds;
}

/// Seen from the piece, it is the body that moves. Whatever part of that move the piece stops is
/// how far it pushes.
void push(Mover& mover, const Mechanism& mechanism, int id, const Gait& gait, Probe& probe) {
    Vec2 moved = mechanism.displacement(mover.box().centre(), probe.tick());
    if (mechanism.piece().material == Material::OneWay) moved.y -= tilt_allowance(mechanism, gait);
    Filter piece = mover.filter();
    piece.only = id;
    const auto contact = probe.sweep(mover.box().moved(moved), -moved, piece);
    if (!contact) return;
    const double depth = dot(moved, contact->normal) * (1 - contact->time);
    mover.shove(gait.can_stand_on(contact->normal) ? Vec2{0, depth / contact->normal.y}
                                                   : contact->normal * depth,
                id);
}

}  // namespace

bool ride_mechanisms(Mover& mover, Body& body, const Gait& gait, Probe& probe) {
    const Box near = mover.box().grown(kReach);
    if (!probe.has_mechanisms(near)) return true;
    const auto& mechanisms = probe.terrain().mechanisms();
    const Tick now = probe.tick();
    const int carrier = body.carrier();
    const std::vector<int> nearby = probe.mechanisms(near);
    const auto is_there = [&](int id) { return probe.present(id, now); };
    if (carrier == kFixed && std::ranges::none_of(nearby, is_there)) return true;

    double lifted = 0;
    if (carrier != kFixed && probe.present(carrier, now)) {
        lifted = tilt_allowance(mechanisms[carrier], gait);
        mover.shove(mechanisms[carrier].displacement(body.position, now) + kUp * lifted, carrier);
    }

    double escape = kMercy;
    for (const int id : nearby) {
        if (!is_there(id)) continue;
        if (!probe.present(id, now - 1)) {
            escape = kMercy + std::max(gait.width, gait.height);  // It appeared without warning.
        } else if (id != carrier && mechanisms[id].piece().moves()) {
            push(mover, mechanisms[id], id, gait, probe);
        }
    }

    // Only what has just appeared can hold a body wholly inside it.
    const bool caught = escape > kMercy ? probe.overlaps(mover.box(), Material::Solid)
                                        : probe.crosses(mover.box(), {}, Material::Solid);
    if (caught && !mover.squeeze_out(escape)) return false;
    if (body.grounded()) {
        // A body in a V has no face to find again. It stays, unless a mechanism holds one side.
        const bool wedged = body.ground->face.size() == 0 && carrier == kFixed;
        const Footing before = *body.ground;
        if (!mover.settle(2 * lifted + kFootingDepth) && wedged &&
            probe.sweep(mover.box(), {0, kFootingDepth}, {})) {
            body.ground = before;
        }
    }
    return true;
}

}  // namespace ledgehound
