#pragma once

#include "import/draft.hpp"
#include "level/level.hpp"
#include "physics/box_index.hpp"

namespace ledgehound::importing {

/// A draft's terrain in a level's units. Grids become tiles where they line up with them, and
/// everything else becomes pieces.
class Layout {
public:
    /// `scale` is in pixels to a tile. Shapes that cannot be terrain are reported to the draft.
    Layout(Draft& draft, double scale);

    const std::vector<std::string>& tiles() const { return tiles_; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// For each piece, the object that it is the shape of, or null.
    const std::vector<const Object*>& owners() const { return owners_; }
    double scale() const { return scale_; }
    const Box& bounds() const { return bounds_; }
    Vec2 in_tiles(Vec2 pixels) const { return (pixels - origin_) / scale_; }
    Box in_tiles(const Box& pixels) const { return {in_tiles(pixels.min), in_tiles(pixels.max)}; }

    /// The floor straight above or below `feet` that is nearest to them, between the `heights`,
    /// with room to stand.
    std::optional<Vec2> floor_near(Vec2 feet, Span heights) const;
    /// Somewhere to stand, low down and toward the left.
    std::optional<Vec2> first_floor() const;
    /// Whether the tiles have a passage only one high.
    bool has_low_passage() const;

private:
    bool lines_up(const Grid& grid) const;
    void lay_tiles();
    void paste(const Grid& grid);
    void bridge_crossings();
    void add_as_pieces(const Grid& grid);
    void add_shape(const Shape& shape, const Object* owner = nullptr);
    void add_piece(Material material, Polygon polygon, const Object* owner = nullptr);
    void measure();
    /// Where one can stand at `x` with `room` overhead, from the top down. It is true
    /// between the `heights`.
    std::vector<double> floors_at(double x, double room, Span heights) const;

    Draft& draft_;
    double scale_;
    Vec2 origin_;
    std::vector<std::string> tiles_;
    /// The column and row of each ladder tile that has replaced a floor.
    std::set<std::pair<std::size_t, std::size_t>> crossings_;
    std::vector<Piece> pieces_;
    std::vector<const Object*> owners_;
    BoxIndex piece_index_;
    Box bounds_;
};

/// Whether a level can state a box as a corner and a size, which are both held to its limit.
bool is_within_limits(const Box& box);

/// To the ten-thousandth of a tile, which keeps a level's text short.
Vec2 rounded(Vec2 point);

}  // namespace ledgehound::importing
