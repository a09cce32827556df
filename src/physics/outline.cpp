#include "physics/outline.hpp"

#include <tuple>

namespace ledgehound {
namespace {

/// Pieces this close count as touching. Far below `kSlop`, so no body notices the difference.
constexpr double kWeld = 1e-6;
/// Ends this close are one point. It allows for the error that cutting at `kWeld` leaves.
constexpr double kSameEnd = 10 * kWeld;

/// Removes from `open` the fractions of a-b that lie inside `polygon`.
void cut_away(Spans& open, Vec2 a, Vec2 b, const Polygon& polygon) {
    std::vector<double> cuts{0, 1};
    Vec2 previous = polygon.back();
    for (const Vec2 corner : polygon) {
        if (const auto t = crossing(a, b, previous, corner)) cuts.push_back(*t);
        previous = corner;
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Span part{cuts[i - 1], cuts[i]};
        if (contains(polygon, lerp(a, b, part.middle()))) subtract(open, part);
    }
}

/// Equal for edges of one material that lie on one line and face the same way.
auto line_of(const Edge& edge) {
    const auto coarse = [](double x) { return std::llround(x / kWeld); };
    return std::tuple(edge.material, coarse(edge.normal.x), coarse(edge.normal.y),
                      coarse(dot(edge.normal, edge.a)));
}

std::vector<Edge> join_collinear(const std::vector<Edge>& edges) {
    std::vector<std::tuple<decltype(line_of({})), double, const Edge*>> sorted;
    sorted.reserve(edges.size());
    for (const Edge& edge : edges) {
        sorted.emplace_back(line_of(edge), cross(edge.normal, edge.a), &edge);
    }
    std::ranges::sort(sorted);

    std::vector<Edge> joined;
    for (const auto& [line, start, edge] : sorted) {
        Edge* last = joined.empty() ? nullptr : &joined.back();
        if (!last || line_of(*last) != line ||
            distance(edge->a, nearest_on_segment(edge->a, last->a, last->b)) > kSameEnd) {
            joined.push_back(*edge);
        } else if (cross(edge->normal, edge->b - last->b) > 0) {
            last->b = edge->b;
        }
    }
    return joined;
}

}  // namespace

std::vector<Edge> edges_of(const Piece& piece, int mechanism) {
    std::vector<Edge> edges;
    const auto corner = [&](std::size_t i) { return piece.polygon[i % piece.polygon.size()]; };
    for (std::size_t i = 1; i <= piece.polygon.size(); ++i) {
        Edge edge = make_edge(corner(i), corner(i + 1), piece.material, mechanism);
        if (piece.material == Material::OneWay && piece.spin == 0) {
            if (edge.normal.y >= 0) continue;
            const Vec2 beyond = edge.a.y < edge.b.y ? corner(i - 1) : corner(i + 2);
            edge.peaked = edge.normal.x == 0 || beyond.y >= edge.bounds().min.y;
        }
        edges.push_back(edge);
    }
    return edges;
}

std::vector<Edge> outline(const std::vector<Piece>& pieces, const BoxIndex& index) {
    std::vector<Edge> exposed;
    for (const Piece& piece : pieces) {
        for (const Edge& edge : edges_of(piece)) {
            const Vec2 outside = edge.normal * kWeld;
            Spans open{{0, 1}};
            bool met_itself = false;
            index.offer(edge.bounds(), [&](int id) {
                const Piece& other = pieces[id];
                if (&other == &piece) {
                    met_itself = true;
                } else if (!met_itself && other == piece) {
                    open.clear();  // Of twins, the first stands for all.
                } else if (other.material == Material::Solid) {
                    cut_away(open, edge.a + outside, edge.b + outside, other.polygon);
                }
                return !open.empty();
            });
            for (const Span part : open) {
                Edge kept = edge;
                kept.a = lerp(edge.a, edge.b, part.low);
                kept.b = lerp(edge.a, edge.b, part.high);
                if (distance(kept.a, kept.b) > kSameEnd) exposed.push_back(kept);
            }
        }
    }
    return join_collinear(exposed);
}

}  // namespace ledgehound
