#include "physics/mechanism.hpp"

#include "level/limits.hpp"
#include "physics/outline.hpp"

namespace ledgehound {

Mechanism::Mechanism(Piece piece, int index)
    : piece_(std::move(piece)),
      edges_(edges_of(piece_, index)),
      range_(piece_.range()),
      hub_(centroid(piece_.polygon)) {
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

Vec2 Mechanism::displacement(Vec2 point, Tick tick) const {
    if (!piece_.moves()) return {};
    return pose(tick).to_world(pose(tick - 1).to_local(point)) - point;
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
    const double travelled = std::min(std::fmod(time, one_way) * path.speed, path_length_);
    double left = time < one_way ? travelled : path_length_ - travelled;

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
