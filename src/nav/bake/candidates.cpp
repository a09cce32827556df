#include "nav/bake/candidates.hpp"

#include <map>

#include "nav/traversal/flight.hpp"

namespace ledgehound {
namespace {

/// Everything this far below the surface is considered, or so many jumps' height if that is more.
constexpr double kNearDepth = 10;
constexpr double kNearJumps = 3;
/// Below that, only the first few surfaces are: in an open tower nearly all can be fallen to.
constexpr std::size_t kDeepCandidates = 5;
constexpr double kDeepest = 300;
/// Air this near to a surface touches it.
constexpr double kTouch = 0.05;
/// The flood's rows are this thin, unless the highest jump would then take more than so many.
constexpr double kThinnestRow = 0.25;
constexpr double kMostRowsUp = 24;
constexpr double kRowLift = 0.01;
/// It goes this far beyond the longest jump, for corner correction and slopes.
constexpr double kFloodSlack = 0.5;
/// A trial walk off an edge starts this far inside it, and steers for this far outside.
constexpr double kWalkOffStart = 0.1;
constexpr double kWalkOffAim = 0.3;
/// The landing that it finds is taken to reach this far to each side.
constexpr double kWalkOffLanding = 1;

/// The x that the segment a-b covers between two heights.
Span x_between(Vec2 a, Vec2 b, double top, double bottom) {
    if (a.y > b.y) std::swap(a, b);
    if (b.y < top || a.y > bottom) return {1, 0};
    const double rise = b.y - a.y;
    const double first = a.y < top ? lerp(a, b, (top - a.y) / rise).x : a.x;
    const double last = b.y > bottom ? lerp(a, b, (bottom - a.y) / rise).x : b.x;
    return {std::min(first, last), std::max(first, last)};
}

/// The air as rows of x spans that feet might pass through. It errs toward too much.
class Flood {
public:
    Flood(int from, const SurfaceMap& map, Probe& probe)
        : from_(from),
          map_(map),
          gait_(map.gait()),
          jump_table_(map.jump_table()),
          probe_(probe),
          home_(bounds_of(map[from].points)),
          row_height_(
              std::min(std::max(kThinnestRow, jump_table_.rise() / kMostRowsUp), gait_.height / 2)),
          rows_above_(
              static_cast<int>((jump_table_.rise() + gait_.grab_height() + kTouch) / row_height_) +
              1),
          boost_(1 + std::abs(map.conveyor(from)) / std::max(gait_.run_speed, 1.0)) {}

    std::map<int, Span> run() {
        // An air jump can come after a fall, and climb back from below.
        const double dip = gait_.air_jumps > 0 ? jump_table_.rise() : 0;
        rows_.resize(row_at(home_.max.y + dip) + 1);
        seed();
        const int last = static_cast<int>(rows_.size()) - 1;
        if (dip > 0) {
            for (int row = rows_above_; row < last; ++row) pass(row, row + 1);
        }
        for (int row = last; row > 0; --row) pass(row, row - 1);
        fall();
        return std::move(found_);
    }

private:
    /// Rows lie just above whole steps from the surface's top, so that tile floors are not grazed.
    double y_of(int row) const {
        return home_.min.y - kRowLift + (row - rows_above_) * row_height_;
    }
    int row_at(double y) const { return static_cast<int>((y - y_of(0)) / row_height_); }

    void seed() {
        const std::vector<Vec2>& points = map_[from_].points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Box box = Box::spanning(points[i - 1], points[i]);
            for (int row = row_at(box.min.y); row <= row_at(box.max.y); ++row) {
                const Span x = x_between(points[i - 1], points[i], y_of(row), y_of(row + 1));
                if (!x.empty()) add(rows_[row], x.grown(kTouch));
            }
        }
    }

    /// Where a body fits on this row, within the longest jump. Solid insides are not removed, but
    /// the flood cannot cross their edges.
    Spans open_air(int row) {
        const double y = y_of(row);
        const double reach =
            std::max(jump_table_.reach(y + row_height_ + gait_.grab_height() - home_.min.y), 0.0) *
                boost_ +
            kFloodSlack + (map_[from_].is_hold() ? gait_.width : 0);
        Spans open{home_.x_span().grown(reach)};
        const Box band = gait_.room({{open[0].low, y}, {open[0].high, y}});
        for (const Edge& edge : probe_.edges(band)) {
            if (edge.material == Material::OneWay) continue;
            const Span x = x_between(edge.a, edge.b, band.min.y + kSlop, y - kSlop);
            if (!x.empty()) subtract(open, x.grown(gait_.width / 2 - kSlop));
        }
        return open;
    }

    /// Below the surface a body falls at some least speed, which limits how far it gets sideways.
    double sideways(int row) const {
        const double depth = y_of(row) - home_.max.y;
        const bool tricks = gait_.air_jumps > 0 || gait_.dash_speed > 0;
        if (depth < (tricks ? kNearDepth : 1)) return HUGE_VAL;
        const double speed = std::min(
            gait_.max_fall_speed, std::sqrt(2 * gait_.gravity * gait_.fall_gravity_scale * depth));
        return row_height_ * std::max(1.0, gait_.run_speed * boost_ / speed);
    }

    /// Drops what does not fit from a row, and spreads the rest sideways.
    void spread(int row) {
        if (rows_[row].empty()) return;
        Spans spread;
        for (const Span open : open_air(row)) {
            for (const Span span : touching(rows_[row], open)) {
                const Span fits = span.within(open);
                if (!fits.empty()) add(spread, fits.grown(sideways(row)).within(open));
            }
        }
        rows_[row] = std::move(spread);
    }

    void pass(int row, int next) {
        spread(row);
        for (const Span span : rows_[row]) add(rows_[next], span);
    }

    double near_depth() const {
        return home_.max.y + std::max(kNearDepth, kNearJumps * gait_.jump_height);
    }

    void fall() {
        const double bottom = std::min(home_.max.y + kDeepest, map_.terrain().abyss());
        std::size_t near_count = 0;
        for (int row = 0; y_of(row) < bottom; ++row) {
            if (row + 1 == std::ssize(rows_)) rows_.emplace_back();
            spread(row);
            Spans onward = rows_[row];
            land(row, onward);
            for (const Span span : onward) add(rows_[row + 1], span);

            if (y_of(row) < near_depth()) near_count = found_.size();
            const bool ended = onward.empty() && y_of(row) > home_.max.y;
            if (ended || found_.size() >= near_count + kDeepCandidates) return;
        }
    }

    /// Notes the surfaces between this row and the next, and takes them out of `onward`.
    void land(int row, Spans& onward) {
        if (onward.empty()) return;
        const Box band{{onward.front().low, y_of(row)}, {onward.back().high, y_of(row + 1)}};
        for (const int id : map_.near(band.grown(kTouch))) {
            if (map_.carrier(id)) continue;
            if (map_[id].is_hold()) {
                const Vec2 point = map_[id].points.front();
                const bool in_band = band.min.y <= point.y && point.y < band.max.y;
                if (in_band && id != from_ && map_[id].major && point.y < near_depth())
                    note(id, map_[id].span(), rows_[row]);
                continue;
            }
            const std::vector<Vec2>& points = map_[id].points;
            for (std::size_t i = 1; i < points.size(); ++i) {
                const Span ground = x_between(points[i - 1], points[i], band.min.y, band.max.y);
                if (ground.empty()) continue;
                if (id != from_) note(id, ground, rows_[row]);
                const bool always_there = map_[id].mechanism == kFixed;
                if (always_there && id != from_) subtract(onward, ground);
            }
        }
    }

    void note(int id, Span ground, const Spans& air) {
        for (const Span span : touching(air, ground.grown(kTouch))) {
            // A body that touches an alcove's lip can get a little way in.
            const Span landing = span.grown(gait_.width).within(ground);
            Span& hull = found_.try_emplace(id, landing).first->second;
            hull = hull.joined(landing);
        }
    }

    int from_;
    const SurfaceMap& map_;
    const Gait& gait_;
    const JumpTable& jump_table_;
    Probe& probe_;
    Box home_;
    double row_height_;
    int rows_above_;
    double boost_;  ///< What a conveyor can multiply a jump's length by.
    std::vector<Spans> rows_;
    std::map<int, Span> found_;
};

/// Where simply walking off one end leads, which the flood may miss down a long chute.
Spot walk_off(int from, int side, const SurfaceMap& map, Probe& probe) {
    const Span span = map[from].span();
    const double start = span.inset(kWalkOffStart).end(side);
    const auto body = stand_at({from, start}, map, probe);
    if (map[from].end(side) != SurfaceEnd::Open || !body || body->climbing()) return {};
    const Manoeuvre plan{.technique = {Launch::WalkOff},
                         .start = start,
                         .takeoff = span.end(side),
                         .aim = span.end(side) + side * kWalkOffAim};
    return rehearse(JumpExecutor(plan, from, kNoSurface), *body, map, probe).landing;
}

}  // namespace

std::vector<LinkCandidate> find_candidates(int from, const SurfaceMap& map, Probe& probe) {
    std::map<int, Span> found = Flood(from, map, probe).run();
    for (const int side : {-1, 1}) {
        const Spot spot = walk_off(from, side, map, probe);
        if (!spot || spot.surface == from) continue;
        found.try_emplace(
            spot.surface,
            Span{spot.x, spot.x}.grown(kWalkOffLanding).within(map[spot.surface].span()));
    }
    std::vector<LinkCandidate> targets;
    targets.reserve(found.size());
    for (const auto& [surface, landing] : found) targets.push_back({surface, landing});
    return targets;
}

}  // namespace ledgehound
