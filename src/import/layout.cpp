#include "import/layout.hpp"

#include "level/terrain_reader.hpp"

namespace ledgehound::importing {
namespace {

constexpr double kLeastArea = 1e-4;
constexpr Vec2 kLeastBounds{0.01, 0.01};
constexpr double kSlack = 1e-3;
constexpr const char* kTooFar =
    "it reaches past the coordinate limit of 50000 tiles; try a larger --scale";

/// Where layers overlap, the later of these wins. A ladder drawn over a floor leads through it.
constexpr std::string_view kTileOrder = ".^=/L#H";

bool is_crossing(char ladder, char floor) {
    return ladder == 'H' && (floor == '#' || floor == '=');
}

Box box_of(const Grid& grid) {
    return {grid.corner, grid.place(grid.rows[0].size(), grid.rows.size())};
}

/// A stretch of terrain along a vertical line.
struct Run {
    Span heights;
    Material material;
};

void add_runs(const Piece& piece, double x, std::vector<Run>& runs) {
    std::vector<double> heights;
    Vec2 a = piece.polygon.back();
    for (const Vec2 b : piece.polygon) {
        if ((a.x > x) != (b.x > x)) heights.push_back(lerp(a, b, (x - a.x) / (b.x - a.x)).y);
        a = b;
    }
    std::ranges::sort(heights);
    for (std::size_t i = 1; i < heights.size(); i += 2) {
        runs.push_back({{heights[i - 1], heights[i]}, piece.material});
    }
}

}  // namespace

Vec2 rounded(Vec2 point) {
    return Vec2{std::round(point.x * 1e4), std::round(point.y * 1e4)} / 1e4;
}

bool is_within_limits(const Box& box) {
    const Box allowed = Box{}.grown(limits::kCoordinate);
    return allowed.contains(box) && allowed.contains(box.size());
}

Layout::Layout(Draft& draft, double scale) : draft_(draft), scale_(scale) {
    lay_tiles();
    for (const Grid& grid : draft_.grids()) {
        if (!tiles_.empty() && lines_up(grid)) {
            paste(grid);
        } else {
            add_as_pieces(grid);
        }
    }
    bridge_crossings();
    for (const Shape& shape : draft_.shapes()) add_shape(shape);
    for (const Object& object : draft_.objects()) {
        if (!is_terrain(object.verdict.meaning) || object.spent) continue;
        if (object.shapes.empty()) draft_.leave_out(object.source, "no area");
        for (const Shape& shape : object.shapes) add_shape(shape, &object);
    }
    measure();
}

bool Layout::lines_up(const Grid& grid) const {
    return grid.cell == Vec2{scale_, scale_} && std::fmod(grid.corner.x, scale_) == 0 &&
           std::fmod(grid.corner.y, scale_) == 0;
}

/// Tiles start at zero, so a map that reaches left of or above its own origin is moved.
void Layout::lay_tiles() {
    std::optional<Box> area;
    for (const Grid& grid : draft_.grids()) {
        if (lines_up(grid)) area = area.value_or(box_of(grid)).joined(box_of(grid));
    }
    if (!area) return;
    if (draft_.extent) area = area->joined({});
    const Vec2 size = area->size() / scale_;
    if (size.x * size.y > limits::kTiles || std::max(size.x, size.y) > limits::kCoordinate) return;
    origin_ = area->min;
    tiles_.assign(std::llround(size.y), std::string(std::llround(size.x), '.'));
}

void Layout::paste(const Grid& grid) {
    const std::size_t left = std::llround(in_tiles(grid.corner).x);
    const std::size_t top = std::llround(in_tiles(grid.corner).y);
    for (std::size_t y = 0; y < grid.rows.size(); ++y) {
        for (std::size_t x = 0; x < grid.rows[y].size(); ++x) {
            char& tile = tiles_[top + y][left + x];
            const char over = grid.rows[y][x];
            if (is_crossing(tile, over) || is_crossing(over, tile))
                crossings_.emplace(left + x, top + y);
            if (kTileOrder.find(over) > kTileOrder.find(tile)) tile = over;
        }
    }
}

/// A floor that a ladder passes through can still be walked along.
void Layout::bridge_crossings() {
    for (const auto& [x, y] : crossings_) {
        if (y == 0 || tiles_[y - 1][x] != 'H' || crossings_.contains({x, y - 1})) continue;
        Polygon ledge = tile_pieces({"="})[0].polygon;
        for (Vec2& point : ledge) point += Vec2{static_cast<double>(x), static_cast<double>(y)};
        add_piece(Material::OneWay, std::move(ledge));
    }
}

void Layout::add_as_pieces(const Grid& grid) {
    for (Piece& piece : tile_pieces(grid.rows)) {
        for (Vec2& point : piece.polygon) point = in_tiles(grid.place(point.x, point.y));
        add_piece(piece.material, std::move(piece.polygon));
    }
}

void Layout::add_shape(const Shape& shape, const Object* owner) {
    const bool own = is_terrain(shape.meaning) && shape.meaning != Meaning::Solid;
    const Meaning meaning = own || !owner ? shape.meaning : owner->verdict.meaning;
    Polygon polygon = shape.polygon;
    for (Vec2& point : polygon) point = in_tiles(point);
    if (meaning == Meaning::Ladder) polygon = corners(bounds_of(polygon));
    add_piece(material_of(meaning).value_or(Material::Solid), std::move(polygon), owner);
}

void Layout::add_piece(Material material, Polygon polygon, const Object* owner) {
    for (Vec2& point : polygon) point = rounded(point);
    if (!is_within_limits(bounds_of(polygon))) draft_.refuse(kTooFar);
    Piece piece{material, tidied(polygon)};
    const std::string source = owner ? owner->source : "the tiles' shapes";
    if (self_crossing(piece.polygon)) return draft_.leave_out(source, "crosses itself");
    if (signed_area(piece.polygon) < kLeastArea) return draft_.leave_out(source, "no area");
    if (pieces_.size() == limits::kPieces) {
        draft_.refuse("it is over the limit of 100000 terrain pieces");
    }
    piece_index_.insert(bounds_of(piece.polygon), static_cast<int>(pieces_.size()));
    pieces_.push_back(std::move(piece));
    owners_.push_back(owner);
}

void Layout::measure() {
    if (!has_ground(tiles_, pieces_)) {
        draft_.refuse("found no ground; name the layer that holds it, as in --map Ground=solid");
    }
    bounds_ = tiles_.empty() ? kNowhere : tile_bounds(tiles_);
    for (const Piece& piece : pieces_) bounds_ = bounds_.joined(bounds_of(piece.polygon));
    if (draft_.extent) bounds_ = bounds_.joined(in_tiles(*draft_.extent));
    for (const Object& object : draft_.objects()) {
        if (is_marker(object.verdict.meaning)) bounds_ = bounds_.joined(in_tiles(object.box));
    }
    if (!is_within_limits(bounds_)) draft_.refuse(kTooFar);
    if (draft_.bounds) bounds_ = in_tiles(*draft_.bounds);
    bounds_ = bounds_.joined({bounds_.min, bounds_.min + kLeastBounds});
    bounds_ = {rounded(bounds_.min), rounded(bounds_.max)};
    if (!is_within_limits(bounds_)) draft_.refuse(kTooFar);
}

std::vector<double> Layout::floors_at(double x, double room, Span heights) const {
    const Span seen{heights.low - room - 1, heights.high + 1};
    std::vector<Run> runs;
    for (const int id : piece_index_.query({{x, seen.low}, {x, seen.high}})) {
        add_runs(pieces_[id], x, runs);
    }
    const Span rows = seen.within({0, std::ssize(tiles_) - 1.0});
    if (!rows.empty() && x >= 0 && x < std::ssize(tiles_[0])) {
        const double across = x - std::floor(x);
        for (auto y = static_cast<std::size_t>(rows.low); y <= rows.high; ++y) {
            const TileInfo* tile = tile_info(tiles_[y][static_cast<std::size_t>(x)]);
            if (!tile) continue;
            const double top = tile->rise == 0  ? tile->heights.low
                               : tile->rise > 0 ? 1 - across
                                                : across;
            runs.push_back({{y + top, y + tile->heights.high}, tile->material});
        }
    }
    std::ranges::sort(runs, {}, [](const Run& run) { return run.heights.low; });

    std::vector<double> floors;
    double ceiling = -std::numeric_limits<double>::infinity();
    double ladder_foot = ceiling;
    for (const auto& [span, material] : runs) {
        const bool ladder = material == Material::Ladder;
        const bool goes_on_up = ladder && span.low < ladder_foot + kSlack;
        if (ladder) ladder_foot = std::max(ladder_foot, span.high);
        if (info_of(material).ground && !goes_on_up && span.low - ceiling > room - kSlack) {
            floors.push_back(span.low);
        }
        if (material != Material::OneWay && !ladder) ceiling = std::max(ceiling, span.high);
    }
    return floors;
}

std::optional<Vec2> Layout::floor_near(Vec2 feet, Span heights) const {
    std::optional<Vec2> best;
    for (const double y : floors_at(feet.x, 1, heights)) {
        if (heights.contains(y) && (!best || std::abs(y - feet.y) <= std::abs(best->y - feet.y))) {
            best = Vec2{feet.x, y};
        }
    }
    return best;
}

std::optional<Vec2> Layout::first_floor() const {
    // The top of a wall that reaches the map's upper edge is the outside of the level.
    constexpr double kRoom = 2;
    std::optional<Vec2> roof;
    for (int column = 0; column < bounds_.size().x; ++column) {
        const double x = bounds_.min.x + column + 0.5;
        const std::vector<double> floors = floors_at(x, kRoom, {bounds_.min.y, bounds_.max.y});
        if (floors.empty()) continue;
        if (floors.back() >= bounds_.min.y + kRoom) return Vec2{x, floors.back()};
        if (!roof) roof = Vec2{x, floors.back()};
    }
    return roof;
}

bool Layout::has_low_passage() const {
    for (std::size_t y = 1; y + 1 < tiles_.size(); ++y) {
        for (std::size_t x = 0; x < tiles_[y].size(); ++x) {
            if (tiles_[y][x] == '.' && tiles_[y - 1][x] == '#' && tiles_[y + 1][x] == '#')
                return true;
        }
    }
    return false;
}

}  // namespace ledgehound::importing
