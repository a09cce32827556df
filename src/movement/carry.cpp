#include "movement/carry.hpp"

#include "movement/depenetration.hpp"

namespace ledgehound {
namespace {

/// Mechanisms are gathered from this far round a body, which covers most of what they can do to it
/// in a tick.
constexpr double kReach = 1;
/// Ground this far below a body that has been carried or pushed is still under its feet.
constexpr double kFootingDepth = 0.05;
/// A piece that went deeper than this into a body was not just touching it.
constexpr double kContactDepth = 0.02;

/// Whether a mechanism could carry or push the body in this tick. Every step asks.
[[gnu::flatten]] bool within_reach(const Body& body, const Box& box, Probe& probe) {
    const Box reach = box.grown(kReach);
    return probe.has_mechanisms(reach, [&](int id) {
        if (body.carrier() != kFixed) return true;
        // In the air, where baking spends its time, most are somewhere else just now.
        return probe.present(id, probe.tick()) &&
               (body.grounded() || probe.terrain().mechanisms()[id].may_touch(reach, probe.tick()));
    });
}

/// What the mechanisms do to one body in one tick.
///
/// Each piece is put where it ends up, and the body is carried and pushed in straight lines. That
/// is sound while no piece moves far compared with the body's size. When one does, the result is
/// checked against the pieces' true motion, and if it fails the time is halved. Times are phases
/// of the tick, from 0 to 1.
class Carry {
public:
    Carry(Mover& mover, Body& body, const Gait& gait, Probe& probe)
        : mover_(mover), body_(body), gait_(gait), probe_(probe) {}

    /// False if the body is crushed.
    bool run(Span phases) {
        if (!within_reach(body_, mover_.box(), probe_)) return true;
        gather(mover_.box().grown(kReach));
        const Body before = body_;
        carry_and_push(phases);
        if (distance(before.position, body_.position) > kReach)
            gather(gait_.box(before.position).joined(mover_.box()));
        const bool fast = std::ranges::any_of(nearby_, [&](int id) {
            return probe_.stays(id) &&
                   mechanism(id).most_travel(phases.size()) > most_penetration(gait_);
        });
        const bool clear = !(fast && tunnelled(before.position, phases)) &&
                           (!caught() || squeeze_out(body_, gait_, probe_));
        if (!clear && fast) {
            body_ = before;
            return run({phases.low, phases.middle()}) && run({phases.middle(), phases.high});
        }
        if (!clear && !slip_aside(before, phases)) return false;
        if (body_.grounded()) find_footing(phases);
        return true;
    }

private:
    const Mechanism& mechanism(int id) const { return probe_.terrain().mechanisms()[id]; }
    Span ticks(Span phases) const { return phases.moved(probe_.tick() - 1); }
    bool is_carried() const { return body_.carrier() != kFixed && probe_.shows(body_.carrier()); }

    /// Belts and springs that stay put are left out, since they push nothing.
    void gather(const Box& region) {
        nearby_.clear();
        probe_.visit_mechanisms(region, [&](int id) {
            if (!mechanism(id).permanent()) nearby_.push_back(id);
        });
    }

    /// The box stays upright while the piece turns under it, which can sink a corner by this much.
    double tilt_allowance(int id, Span phases) const {
        return 2 * gait_.width * std::abs(radians(mechanism(id).piece().spin)) * kTickSeconds *
               phases.size();
    }

    void carry_and_push(Span phases) {
        probe_.set_phase(phases.high);
        const Vec2 start = body_.position;
        const int carrier = body_.carrier();
        if (is_carried()) {
            mover_.shove(mechanism(carrier).displacement(body_.position, ticks(phases)) +
                             kUp * tilt_allowance(carrier, phases),
                         carrier);
        }
        for (const int id : nearby_) {
            const Piece& piece = mechanism(id).piece();
            if (id == carrier || !piece.moves() || piece.material == Material::Spikes ||
                !probe_.stays(id)) {
                continue;
            }
            // A one-way also catches a body that another piece has just taken down through it.
            const Vec2 shoved = body_.position - start;
            if (!push(id, {}, phases) && piece.material == Material::OneWay && shoved.y > 0) {
                push(id, shoved, phases);
            }
        }
    }

    /// Seen from the piece, it is the body that moves: against the piece's own move, and by what it
    /// has been `shoved`. Whatever part of that the piece stops is how far it pushes.
    bool push(int id, Vec2 shoved, Span phases) {
        Vec2 moved = mechanism(id).displacement(mover_.box().centre(), ticks(phases)) - shoved;
        if (mechanism(id).piece().material == Material::OneWay)
            moved.y -= tilt_allowance(id, phases);
        Filter piece = mover_.filter();
        piece.only = id;
        const auto contact = probe_.sweep(mover_.box().moved(moved), -moved, piece);
        if (!contact) return false;
        const double depth = dot(moved, contact->normal) * (1 - contact->time);
        mover_.shove(gait_.can_stand_on(contact->normal) ? Vec2{0, depth / contact->normal.y}
                                                         : contact->normal * depth,
                     id);
        return true;
    }

    /// Whether a piece went into the body on its way here from `start`.
    bool tunnelled(Vec2 start, Span phases) {
        const Box box = gait_.box(start);
        const Vec2 move = body_.position - start;
        const double most = most_penetration(gait_);
        return std::ranges::any_of(nearby_, [&](int id) {
            const Piece& piece = mechanism(id).piece();
            if (!piece.moves() || piece.material == Material::Spikes || !probe_.stays(id) ||
                mechanism(id).most_travel(phases.size()) + length(move) <= most) {
                return false;
            }
            // One-ways may pass through a body, and `push` is exact for those that go straight.
            const double deviation = mechanism(id).most_deviation(box, move, ticks(phases));
            if (piece.material == Material::OneWay && deviation <= kSlop) return false;
            const double allowed =
                std::min(kContactDepth + (piece.spin != 0 ? deviation : 0), most);
            return probe_.meets_mechanism(id, box.grown(-allowed), move, ticks(phases));
        });
    }

    bool caught() {
        // Only what has just appeared can hold a body wholly inside it, which is slower to tell.
        const auto appeared = [&](int id) { return probe_.shows(id) && !probe_.stays(id); };
        return std::ranges::any_of(nearby_, appeared)
                   ? probe_.overlaps(mover_.box(), Material::Solid)
                   : probe_.crosses(mover_.box(), {}, Material::Solid);
    }

    /// A body that is carried or pushed against a corner gets past it, if starting a little to one
    /// side is enough.
    bool slip_aside(const Body& before, Span phases) {
        const Body pinched = body_;
        for (double distance = kFirstEscape; distance <= kGraze; distance = next_escape(distance)) {
            for (const Vec2 direction : {Vec2{-1, 0}, Vec2{1, 0}, kUp, -kUp}) {
                body_ = before;
                probe_.set_phase(phases.low);
                mover_.shove(direction * distance, Filter::kNone);
                if (body_.position == before.position) continue;
                carry_and_push(phases);
                if (!caught()) return true;
            }
        }
        body_ = pinched;
        return false;
    }

    void find_footing(Span phases) {
        const Footing before = *body_.ground;
        const double lifted = is_carried() ? tilt_allowance(before.mechanism, phases) : 0;
        // A body in a V has no face to find again. It stays, unless a mechanism holds one side.
        const bool wedged = before.face.size() == 0 && before.mechanism == kFixed;
        if (!mover_.settle(2 * lifted + kFootingDepth) && wedged &&
            probe_.sweep(mover_.box(), {0, kFootingDepth}, {})) {
            body_.ground = before;
        }
    }

    Mover& mover_;
    Body& body_;
    const Gait& gait_;
    Probe& probe_;
    std::vector<int> nearby_;
};

}  // namespace

bool ride_mechanisms(Mover& mover, Body& body, const Gait& gait, Probe& probe) {
    const bool survived = Carry(mover, body, gait, probe).run({0, 1});
    probe.set_phase(1);
    return survived;
}

}  // namespace ledgehound
