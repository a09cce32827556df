#include "level/terrain_reader.hpp"

#include <sstream>

#include "level/field_reader.hpp"
#include "level/key_homes.hpp"
#include "level/spelling.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound {
namespace {

using limits::kSmallestSide;

std::string read_row(const Node& node) {
    std::string row = node.text();
    row.erase(row.find_last_not_of("\r\n") + 1);
    std::ranges::transform(row, row.begin(), usual_tile);
    const std::size_t bad = row.find_first_not_of(tile_symbols());
    if (bad != std::string::npos) {
        std::size_t end = bad + 1;
        while (end < row.size() && (row[end] & 0xC0) == 0x80) ++end;
        const std::string tile =
            row[bad] == '\t' ? "(a tab)" : in_quotes(row.substr(bad, end - bad));
        std::string known;
        for (const char symbol : tile_symbols()) known += {symbol, ' '};
        node.error("unknown tile " + tile + " in column " + std::to_string(bad + 1) +
                   "; expected one of " + known + "or a space");
    }
    return row;
}

std::optional<Polygon> read_polygon(const Node& node) {
    Polygon given;
    for (const Node& corner : node.items(limits::kCorners)) {
        given.push_back(corner.point({NAN, NAN}));
        if (std::isnan(given.back().x)) return {};
    }
    const Polygon polygon = tidied(given);
    if (const auto place = self_crossing(polygon)) {
        std::ostringstream message;
        message << "the polygon crosses itself at [" << place->x << ", " << place->y
                << "]; expected a simple polygon";
        node.error(message.str());
        return {};
    }
    if (signed_area(polygon) < kSmallestSide * kSmallestSide) {
        node.error("the polygon has no area; expected at least 3 points that are not in a line");
        return {};
    }
    return polygon;
}

std::optional<Polygon> read_shape(const Node& piece) {
    const Node rect = piece["rect"];
    const Node polygon = piece["polygon"];
    if (static_cast<bool>(rect) == static_cast<bool>(polygon)) {
        piece.error(R"(expected exactly one of "rect" and "polygon")");
        return {};
    }
    if (polygon) return read_polygon(polygon);
    const auto box = read_rect(rect);
    return box ? std::optional(corners(*box)) : std::nullopt;
}

bool goes_nowhere(const Path& path) {
    return std::ranges::all_of(path.by, [](Vec2 offset) { return offset == Vec2{}; });
}

/// Reports keys that mean nothing on the piece's material.
void check_material(const Piece& piece, const Node& node) {
    if (piece.material == Material::Spikes && piece.propels())
        node.error(R"(spikes cannot be stood on, so they take no "spring" or "conveyor")");
    if (piece.material != Material::Ladder) return;
    if (piece.moves() || piece.switches() || piece.propels())
        node.error(R"(a ladder stays as it is; expected only "kind" and "rect")");
    const Box box = bounds_of(piece.polygon);
    if (box.size().x * box.size().y - signed_area(piece.polygon) > kSmallestSide)
        node.error(R"(a ladder is an upright rectangle; expected "rect")");
}

}  // namespace

std::vector<std::string> read_tiles(const Node& node) {
    constexpr auto kLongestSide = static_cast<std::size_t>(limits::kCoordinate);
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (const Node& row : node.items(kLongestSide)) {
        rows.push_back(read_row(row));
        width = std::max(width, rows.back().size());
    }
    if (width > kLongestSide || width * rows.size() > limits::kTiles) {
        node.error(std::to_string(width) + " x " + std::to_string(rows.size()) +
                   " tiles are over the limit of 4 million, or of 50000 a side");
        return {};
    }
    for (std::string& row : rows) row.resize(width, kEmptyTile);
    return rows;
}

std::vector<Piece> read_terrain(const Node& node) {
    std::vector<Piece> pieces;
    const FieldValues usual = values_of(Piece{});
    const std::vector<std::string_view> keys = keys_of(usual, {"rect", "polygon"});
    for (const Node& item : node.items(limits::kPieces)) {
        if (!item.object(keys, home_of_key)) continue;
        FieldValues values = usual;
        read_fields(item, values);
        Piece piece;
        assign(values, piece);
        if (piece.move && goes_nowhere(*piece.move)) piece.move.reset();
        // A stand-in shape keeps the piece, so that its door is not reported missing as well.
        piece.polygon = read_shape(item).value_or(corners({{0, 0}, {1, 1}}));
        if (!Box{}.grown(limits::kCoordinate).contains(piece.range())) {
            item.error("it reaches past the coordinate limit of 50000");
        }
        check_material(piece, item);
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

std::optional<Box> read_rect(const Node& node) {
    const auto numbers = node.coordinates(4, "[x, y, width, height]");
    if (!numbers) return {};
    const Vec2 corner{(*numbers)[0], (*numbers)[1]};
    const Vec2 size{(*numbers)[2], (*numbers)[3]};
    if (size.x < kSmallestSide || size.y < kSmallestSide) {
        node.error("expected a width and a height of at least 0.001");
        return {};
    }
    return Box{corner, corner + size};
}

bool has_ground(const std::vector<std::string>& tiles, const std::vector<Piece>& pieces) {
    const auto is_ground = [](const Piece& piece) { return info_of(piece.material).ground; };
    const auto holds_ground = [](const std::string& row) {
        return std::ranges::any_of(kTileKinds, [&](const TileInfo& tile) {
            return info_of(tile.material).ground && row.find(tile.symbol) != std::string::npos;
        });
    };
    return std::ranges::any_of(pieces, is_ground) || std::ranges::any_of(tiles, holds_ground);
}

Box tile_bounds(const std::vector<std::string>& tiles) {
    Box box{{}, {0, static_cast<double>(tiles.size())}};
    for (const std::string& row : tiles) box.max.x = std::max<double>(box.max.x, row.size());
    return box;
}

}  // namespace ledgehound
