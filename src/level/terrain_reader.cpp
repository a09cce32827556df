#include "level/terrain_reader.hpp"

#include <sstream>

#include "level/spelling.hpp"

namespace ledgehound {
namespace {

constexpr Span kDuration{0, limits::kSeconds};
constexpr double kSmallestSide = 0.001;

std::string read_row(const Node& node) {
    std::string row = node.text();
    row.erase(row.find_last_not_of("\r\n") + 1);
    std::ranges::replace(row, ' ', '.');
    std::ranges::replace(row, 'l', 'L');
    const std::size_t bad = row.find_first_not_of(".#=/L^");
    if (bad != std::string::npos) {
        std::size_t end = bad + 1;
        while (end < row.size() && (row[end] & 0xC0) == 0x80) ++end;
        const std::string tile =
            row[bad] == '\t' ? "(a tab)" : in_quotes(row.substr(bad, end - bad));
        node.error("unknown tile " + tile + " in column " + std::to_string(bad + 1) +
                   "; expected one of . # = / L ^ or a space");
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

std::optional<Path> read_path(const Node& node) {
    if (!node.object({"by", "speed", "pause"})) return {};
    Path path;
    const Node by = node.required("by", "a list of offsets, such as [[6, 0]]");
    for (const Node& offset : by.items(limits::kCorners)) path.by.push_back(offset.point());
    path.speed = node["speed"].number({0.01, 60}, path.speed);
    path.pause = node["pause"].number(kDuration, path.pause);
    const bool goes_nowhere = std::ranges::all_of(path.by, [](Vec2 v) { return v == Vec2{}; });
    return goes_nowhere ? std::nullopt : std::optional(path);
}

void read_switches(const Node& node, Piece& piece) {
    if (const Node blink = node["blink"]; blink.object({"on", "off"})) {
        piece.blink = {blink.required("on", "seconds").number({0.01, limits::kSeconds}, 1),
                       blink.required("off", "seconds").number(kDuration, 1)};
    }
    if (const Node crumble = node["crumble"]; crumble.object({"delay", "respawn"})) {
        piece.crumble = {crumble["delay"].number(kDuration, Crumble{}.delay),
                         crumble["respawn"].number(kDuration, Crumble{}.respawn)};
    }
    if (const Node door = node["door"]; door.object({"name", "open"})) {
        piece.door = {lower_case(door.required("name", "a name for levers to use").text()),
                      door["open"].flag()};
        if (piece.crumble) door.error("a piece cannot both crumble and be a door");
    }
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
    for (std::string& row : rows) row.resize(width, '.');
    return rows;
}

std::vector<Piece> read_terrain(const Node& node) {
    std::vector<Piece> pieces;
    for (const Node& item : node.items(limits::kPieces)) {
        if (!item.object({"kind", "rect", "polygon", "move", "spin", "blink", "crumble", "door"})) {
            continue;
        }
        Piece piece;
        piece.material = item["kind"].choice(kMaterialNames, "kind", Material::Solid);
        piece.move = read_path(item["move"]);
        piece.spin = item["spin"].number({-1440, 1440});
        read_switches(item, piece);
        // A stand-in shape keeps the piece, so that its door is not reported missing as well.
        piece.polygon = read_shape(item).value_or(corners({{0, 0}, {1, 1}}));
        if (!Box{}.grown(limits::kCoordinate).contains(piece.range())) {
            item.error("it reaches past the coordinate limit of 50000");
        }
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
    const auto is_ground = [](const Piece& piece) { return piece.material != Material::Spikes; };
    const auto holds_ground = [](const std::string& row) {
        return row.find_first_of("#=/L") != std::string::npos;
    };
    return std::ranges::any_of(pieces, is_ground) || std::ranges::any_of(tiles, holds_ground);
}

Box tile_bounds(const std::vector<std::string>& tiles) {
    Box box{{}, {0, static_cast<double>(tiles.size())}};
    for (const std::string& row : tiles) box.max.x = std::max<double>(box.max.x, row.size());
    return box;
}

}  // namespace ledgehound
