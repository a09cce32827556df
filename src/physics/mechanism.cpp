#include "physics/mechanism.hpp"

#include "level/limits.hpp"
#include "physics/outline.hpp"

namespace ledgehound {

Mechanism::Mechanism(Piece piece, int index)
    : piece_(std::move(piece)),
      edges_(edges_of(piece_, index)),
      range_(piece_.range()),
      hub_(centroid(piece_.polygon)) {
    for (const Vec2 corner : piece_.polygon) radius_ = std::max(radius_, distance(hub_, corner));
    extent_ = piece_.spin != 0 ? Box::around(hub_, {radius_, radius_}) : bounds_of(piece_.polygon);
    if (!piece_.move) return;
    Vec2 previous;
    for (const Vec2 stop : piece_.move->by) {
        path_length_ += distance(previous, stop);
        previous = stop;
    }
}

Pose Mechanism::pose(double tick) const {
    const double seconds = tick * kTickSeconds;
    return {hub_, offset(seconds), radians(piece_.spin * seconds)};
}

bool Mechanism::may_touch(const Box& box, Tick tick) const {
    const double slide = piece_.move ? piece_.move->speed * kTickSeconds : 0;
    return extent_.moved(offset(tick * kTickSeconds)).grown(slide).overlaps(box);
}

Vec2 Mechanism::displacement(Vec2 point, Span ticks) const {
    if (!piece_.moves()) return {};
    return pose(ticks.high).to_world(pose(ticks.low).to_local(point)) - point;
}

Vec2 Mechanism::displacement(Vec2 point, Tick tick) const {
    return displacement(point, tick_ending_at(tick));
}

double Mechanism::most_travel(double ticks) const {
    const double speed = piece_.move ? piece_.move->speed : 0;
    return (speed + std::abs(radians(piece_.spin)) * radius_) * ticks * kTickSeconds;
}

double Mechanism::most_deviation(const Box& box, Vec2 move, Span ticks) const {
    const double seconds = ticks.size() * kTickSeconds;
    const Vec2 from = offset(ticks.low * kTickSeconds);
    const double chord = distance(from, offset(ticks.high * kTickSeconds));
    const bool rests = !piece_.move || (chord == 0 && piece_.move->pause >= seconds);
    const double path = rests ? 0 : piece_.move->speed * seconds;
    // A path that turns or stops stays inside the ellipse that has the chord's ends for foci.
    const double off_chord = std::sqrt(std::max(path * path - chord * chord, 0.0)) / 2;
    if (piece_.spin == 0) return off_chord;

    // A curve strays from its chord by at most an eighth of its second derivative.
    const double angle = std::abs(radians(piece_.spin)) * seconds;
    const double slide = length(move) + path;
    const double arm = distance(hub_ + from, box.centre()) + slide;
    return off_chord + angle * length(box.half()) + angle * (angle * arm + 2 * slide) / 8;
}

bool Mechanism::lit(Tick tick) const {
    if (!piece_.blink) return true;
    const Tick on = to_ticks(piece_.blink->on);
    return tick % (on + to_ticks(piece_.blink->off)) < on;
}

Tick Mechanism::wait_until_lit(bool wanted, Tick tick) const {
    if (lit(tick) == wanted) return 0;
    if (!piece_.blink || to_ticks(piece_.blink->off) == 0) return kNever;
    const Tick on = to_ticks(piece_.blink->on);
    const Tick cycle = on + to_ticks(piece_.blink->off);
    return (wanted ? cycle : on) - tick % cycle;
}

Tick Mechanism::period() const {
    double seconds = piece_.move ? round_trip() : 0;
    if (piece_.spin != 0) seconds = std::max(seconds, 360 / std::abs(piece_.spin));
    if (piece_.blink) seconds = std::max(seconds, piece_.blink->on + piece_.blink->off);
    return to_ticks(std::min(seconds, limits::kSeconds));
}

double Mechanism::round_trip() const {
    return 2 * (path_length_ / piece_.move->speed + piece_.move->pause);
}

Vec2 Mechanism::offset(double seconds) const {
    if (path_length_ == 0 || seconds <= 0) return {};
    const Path& path = *piece_.move;
    const double one_way = round_trip() / 2;
    const double time = std::fmod(seconds, 2 * one_way);
    const bool outward = time < one_way;
    const double travelled = std::min((outward ? time : time - one_way) * path.speed, path_length_);
    double left = outward ? travelled : path_length_ - travelled;

    Vec2 previous;
    for (const Vec2 stop : path.by) {
        const double leg = distance(previous, stop);
        if (left < leg) return lerp(previous, stop, left / leg);
        left -= leg;
        previous = stop;
    }
    return previous;
}

}  // namespace ledgehound
