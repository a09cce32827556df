#include "nav/graph/footholds.hpp"

#include "physics/probe.hpp"

namespace ledgehound {
namespace {

constexpr double kShortest = 2 * kSlop;

/// Where feet would rest on each upward edge if nothing else were in the way.
std::vector<Foothold> tops_of(const std::vector<Edge>& edges, const Gait& gait) {
    std::vector<Foothold> tops;
    for (const Edge& edge : edges) {
        if (edge.material == Material::Spikes || edge.normal.y >= 0) continue;
        const bool one_way = edge.material == Material::OneWay;
        if (edge.peaked) {
            const Span cap = cap_span(edge, gait.width / 2);
            const double y = edge.bounds().min.y;
            tops.push_back({{cap.low, y}, {cap.high, y}, one_way});
        }
        if (edge.normal.x != 0 && gait.can_stand_on(edge.normal)) {
            const Span slope = slope_span(edge, gait.width / 2);
            tops.push_back({{slope.low, edge.a.y}, {slope.high, edge.b.y}, one_way});
        }
    }
    return tops;
}

Box room_along(const Foothold& hold, const Gait& gait) {
    return gait.room(hold.bounds()).grown(kSpikeClearance);
}

Span blocked_by(const Edge& edge, const Box& box, Vec2 move) {
    return touch_during(box.grown(edge.material == Material::Spikes ? kSpikeClearance : 0), move,
                        edge);
}

bool is_buried(Vec2 point, Probe& probe) {
    return point.y > probe.terrain().abyss() || probe.inside(point, Material::Solid) ||
           probe.inside(point, Material::Spikes);
}

/// The x along `hold` at which the body is clear of `edges` and of what they enclose.
template <typename Inside>
Spans clear_spans(const Foothold& hold, const Gait& gait, std::span<const Edge> edges,
                  Inside inside) {
    Spans clear{hold.span()};
    const Box room = room_along(hold, gait);
    const Vec2 along = hold.right - hold.left;
    for (const Edge& edge : edges) {
        if (edge.material == Material::OneWay || !edge.bounds().overlaps(room)) continue;
        const Span during = blocked_by(edge, gait.box(hold.left), along);
        subtract(clear, {hold.left.x + during.low * along.x, hold.left.x + during.high * along.x});
    }
    std::erase_if(clear, [&](Span x) {
        return x.size() < kShortest || inside(gait.chest({x.middle(), hold.y_at(x.middle())}));
    });
    return clear;
}

Spans clear_of(const Mechanism& mechanism, const Foothold& hold, const Gait& gait) {
    const Piece& piece = mechanism.piece();
    return clear_spans(hold, gait, mechanism.edges(), [&](Vec2 point) {
        return piece.material != Material::OneWay && contains(piece.polygon, point);
    });
}

/// `hold` in parts, divided at each of `cuts` that is well inside it.
void divide(const Foothold& hold, std::vector<double> cuts, std::vector<Foothold>& parts) {
    std::ranges::sort(cuts);
    double from = hold.left.x;
    for (const double cut : cuts) {
        if (cut < from + kShortest || cut > hold.right.x - kShortest) continue;
        parts.push_back(hold.part({from, cut}));
        from = cut;
    }
    parts.push_back(hold.part({from, hold.right.x}));
}

/// Divides `hold` where doors and the like begin and end, and notes them on the parts they fill.
void note_blockers(const Foothold& hold, const Gait& gait, int own, Probe& probe,
                   std::vector<Foothold>& parts) {
    std::vector<std::pair<int, Spans>> doors;
    std::vector<double> cuts;
    for (const int id : probe.mechanisms(room_along(hold, gait))) {
        const Mechanism& mechanism = probe.terrain().mechanisms()[id];
        if (id == own || mechanism.piece().moves()) continue;
        doors.emplace_back(id, clear_of(mechanism, hold, gait));
        for (const Span clear : doors.back().second)
            cuts.insert(cuts.end(), {clear.low, clear.high});
    }
    const std::size_t first = parts.size();
    divide(hold, cuts, parts);
    for (Foothold& part : std::span(parts).subspan(first)) {
        const auto has_part = [&](Span clear) { return clear.contains(part.span().middle()); };
        for (const auto& [id, clear] : doors) {
            if (std::ranges::none_of(clear, has_part)) part.blockers.push_back(id);
        }
    }
}

/// Where footholds coincide, keeps the solid one; where they cross or branch, divides them.
std::vector<Foothold> disentangled(std::vector<Foothold> holds) {
    std::ranges::stable_sort(holds, {}, &Foothold::one_way);
    BoxIndex index;
    for (int id = 0; id < std::ssize(holds); ++id) index.insert(holds[id].bounds(), id);

    std::vector<Foothold> parts;
    for (int id = 0; id < std::ssize(holds); ++id) {
        const Foothold& hold = holds[id];
        Spans own{hold.span()};
        std::vector<double> cuts;
        for (const int other_id : index.query(hold.bounds())) {
            const Foothold& other = holds[other_id];
            const Span both = hold.span().within(other.span());
            if (other_id == id || both.size() < kShortest) continue;
            const double first = hold.y_at(both.low) - other.y_at(both.low);
            const double last = hold.y_at(both.high) - other.y_at(both.high);
            if (std::abs(first) < kSlop && std::abs(last) < kSlop) {
                if (other_id < id) subtract(own, both);
            } else if (first * last < 0 || std::min(std::abs(first), std::abs(last)) < kSlop) {
                cuts.push_back(both.clamp(both.low + both.size() * first / (first - last)));
            }
        }
        for (const Span x : own) {
            if (x.size() >= kShortest) divide(hold.part(x), cuts, parts);
        }
    }
    return parts;
}

}  // namespace

Spans clear_fractions(const Box& box, Vec2 move, Probe& probe) {
    Spans clear{{0, 1}};
    for (const Edge& edge : probe.edges(box.swept(move).grown(kSpikeClearance))) {
        if (edge.material != Material::OneWay) subtract(clear, blocked_by(edge, box, move));
    }
    std::erase_if(clear, [&](Span part) {
        return part.size() * length(move) < kSlop / 2 ||
               is_buried(box.centre() + move * part.middle(), probe);
    });
    return clear;
}

std::vector<Foothold> find_footholds(const Terrain& terrain, const Gait& gait, int mechanism) {
    const Mechanism* own = mechanism == kFixed ? nullptr : &terrain.mechanisms()[mechanism];
    Probe probe(terrain);
    if (own) probe.suppose({mechanism});
    const auto buried = [&](Vec2 point) { return is_buried(point, probe); };

    std::vector<Foothold> holds;
    for (const Foothold& top : tops_of(own ? own->edges() : terrain.edges(), gait)) {
        if (own && own->piece().moves()) {
            // What it passes on its way is for the rider to watch out for.
            for (const Span x : clear_of(*own, top, gait)) holds.push_back(top.part(x));
            continue;
        }
        for (const Span x : clear_spans(top, gait, probe.edges(room_along(top, gait)), buried)) {
            note_blockers(top.part(x), gait, mechanism, probe, holds);
        }
    }
    return disentangled(std::move(holds));
}

}  // namespace ledgehound
