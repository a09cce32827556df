#include "nav/graph/holds.hpp"

#include <map>

#include "nav/graph/footholds.hpp"
#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// One hold in this many is major.
constexpr int kMajorEvery = 3;
/// A hold has no ground within this below it, or the body would stand.
constexpr double kHoldClearance = 0.04;
/// The holds of one row of ladders are at heights that agree to this.
constexpr double kSameRow = 0.01;

/// The doors and the like that fill the hold while they are there.
std::vector<int> blockers_of(const Surface& hold, const Gait& gait, Probe& probe) {
    const Box room = gait.room(bounds_of(hold.points));
    std::vector<int> ids = probe.mechanisms(room);
    std::erase_if(ids, [&](int id) {
        const Piece& piece = probe.terrain().mechanisms()[id].piece();
        return piece.moves() || !piece.switches() || piece.material == Material::OneWay ||
               !probe.overlaps_mechanism(id, room);
    });
    return ids;
}

/// The x in `row` at height `y` where a body is clear of solids and spikes, and off the ground.
Spans hanging_room(Span row, double y, const Gait& gait, Probe& probe) {
    const Vec2 left{row.low, y};
    const Vec2 across{std::max(row.size(), kSlop), 0};
    const Box sole{{left.x - gait.width / 2, y - kHoldClearance},
                   {left.x + gait.width / 2, y + kHoldClearance}};
    Spans room;
    for (const Span part : clear_fractions(gait.box(left), across, probe))
        add(room, Span{part.low * across.x, part.high * across.x}.moved(left.x));
    for (const Edge& edge : probe.edges(sole.swept(across))) {
        const Span during = touch_during(sole, across, edge);
        if (edge.normal.y < 0 && !during.empty())
            subtract(room, Span{during.low * across.x, during.high * across.x}.moved(left.x));
    }
    return room;
}

void add_rungs(const Terrain& terrain, const Gait& gait, Probe& probe, std::vector<Surface>& all) {
    struct Row {
        double y = 0;
        Spans ladders;
        Spans major;
    };
    // Side by side, ladders share their rungs.
    std::map<long, Row> rows;
    for (const Box& ladder : terrain.ladders()) {
        const int count = static_cast<int>(std::ceil(ladder.size().y / kHoldSpacing - kSameRow));
        for (int rung = 0; rung < count; ++rung) {
            const double y = ladder.max.y - rung * kHoldSpacing;
            Row& row = rows.try_emplace(std::lround(y / kSameRow), Row{y}).first->second;
            const Span x = ladder.x_span().grown(kSlop);
            add(row.ladders, x);
            if (rung % kMajorEvery == 0 || rung == count - 1) add(row.major, x);
        }
    }
    for (const auto& [key, row] : rows) {
        for (const Span ladder : row.ladders) {
            const Span on = ladder.inset(gait.width / 2 + kSlop);
            Spans room = hanging_room(on, row.y, gait, probe);
            // A wide body fits a ladder that is against a wall only by hanging off its side.
            if (room.empty() && on.size() < kSlop)
                room = hanging_room(on.grown(gait.width / 2), row.y, gait, probe);
            for (Span x : room) {
                if (on.size() < kSlop) x = {x.clamp(on.low), x.clamp(on.low)};
                all.push_back({.points = {{x.low, row.y}, {x.high, row.y}},
                               .grip = Grip::Ladder,
                               .major = !touching(row.major, x).empty()});
            }
        }
    }
}

/// Where the feet go as the body slides along an edge, from first touching it to last.
std::pair<Vec2, Vec2> face_of(const Edge& edge, const Gait& gait) {
    const Vec2 half{gait.width / 2, gait.height / 2};
    const Vec2 out{sign(edge.normal.x) * half.x, sign(edge.normal.y) * half.y + half.y};
    const Vec2 along = normalized(edge.b - edge.a);
    const Vec2 overhang{edge.normal.x == 0 ? sign(along.x) * half.x : 0,
                        edge.normal.y == 0 ? sign(along.y) * half.y : 0};
    return {edge.a + out - overhang, edge.b + out + overhang};
}

void add_crawl_holds(const Edge& edge, const Gait& gait, Probe& probe, std::vector<Surface>& all) {
    const auto [from, to] = face_of(edge, gait);
    const Box& bounds = probe.terrain().bounds();
    for (const Span part : clear_fractions(gait.box(from), to - from, probe)) {
        const int count =
            static_cast<int>(std::ceil(part.size() * distance(from, to) / kHoldSpacing));
        for (int i = 0; i < count; ++i) {
            const Vec2 feet = lerp(from, to, part.low + part.size() * (i + 0.5) / count);
            const bool at_side = feet.x - gait.width / 2 < bounds.min.x + kSlop ||
                                 feet.x + gait.width / 2 > bounds.max.x - kSlop;
            // The underside of the level is no way round.
            if (at_side || feet.y > bounds.max.y) continue;
            all.push_back({.points = {feet, feet},
                           .grip = Grip::Crawl,
                           .normal = edge.normal,
                           .major = i % kMajorEvery == (count - 1) % kMajorEvery / 2});
        }
    }
}

}  // namespace

std::vector<Surface> find_holds(const Terrain& terrain, const Gait& gait) {
    Probe probe(terrain);
    std::vector<Surface> holds;
    if (gait.climb_speed > 0) add_rungs(terrain, gait, probe, holds);
    for (const Edge& edge : terrain.edges()) {
        if (gait.crawl_speed > 0 && edge.material == Material::Solid &&
            !gait.can_stand_on(edge.normal))
            add_crawl_holds(edge, gait, probe, holds);
    }
    for (Surface& hold : holds) hold.blockers = blockers_of(hold, gait, probe);
    return holds;
}

}  // namespace ledgehound
