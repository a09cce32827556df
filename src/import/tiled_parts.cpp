#include "import/tiled_parts.hpp"

#include <openssl/evp.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int kEllipseCorners = 16;
constexpr std::size_t kMostShapesInTile = 256;
constexpr std::array<std::string_view, 10> kAlignments{
    "topleft", "top",        "topright", "left",        "center",
    "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};

/// Like the two below, gives nothing for bad data.
Bytes from_base64(const std::string& text) {
    const std::unique_ptr<EVP_ENCODE_CTX, decltype(&EVP_ENCODE_CTX_free)> decoder(
        EVP_ENCODE_CTX_new(), EVP_ENCODE_CTX_free);
    EVP_DecodeInit(decoder.get());
    Bytes bytes(text.size() + 3);
    int size = 0;
    const int status = EVP_DecodeUpdate(decoder.get(), bytes.data(), &size,
                                        reinterpret_cast<const unsigned char*>(text.data()),
                                        static_cast<int>(text.size()));
    bytes.resize(status < 0 ? 0 : size);
    return bytes;
}

/// Never makes more than `most` bytes, whatever the data claims.
Bytes inflated(const Bytes& packed, std::size_t most) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    Bytes bytes(most);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(most)};
    const bool whole =
        inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(whole ? stream.total_out : 0);
    inflateEnd(&stream);
    return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t most) {
    Bytes bytes(most);
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    bytes.resize(ZSTD_isError(size) != 0 ? 0 : size);
    return bytes;
}

/// Before Tiled 1.2, properties were an object and not a list.
void read_properties(const Node& node, Clues& clues) {
    if (!node.is_list()) {
        for (const auto& [name, value] : node.members()) clues.properties[name] = value.literal();
        return;
    }
    for (const Node& property : node.items()) {
        clues.properties[lower_case(property["name"].text())] = property["value"].literal();
    }
}

Polygon read_points(const Node& list) {
    Polygon points;
    for (const Node& point : list.items(limits::kCorners)) {
        points.push_back({point["x"].number(kPixels), point["y"].number(kPixels)});
    }
    return points;
}

Polygon ellipse(Vec2 size) {
    Polygon points;
    for (int i = 0; i < kEllipseCorners; ++i) {
        const Vec2 spoke = rotated({1, 0}, radians(360.0 * i / kEllipseCorners));
        points.push_back(Vec2{size.x * (1 + spoke.x), size.y * (1 + spoke.y)} / 2);
    }
    return points;
}

std::vector<Polygon> strips_under(const Polygon& line, double width) {
    std::vector<Polygon> strips;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 a = line[i - 1];
        const Vec2 b = line[i];
        const bool wall = std::abs(b.y - a.y) > 2 * std::abs(b.x - a.x);
        const Vec2 depth = wall ? Vec2{width, 0} : Vec2{0, width};
        strips.push_back({a, b, b + depth, a + depth});
    }
    return strips;
}

}  // namespace

Vec2 Gid::flip(Vec2 point) const {
    // The order matters: the diagonal comes first.
    if (transposed()) std::swap(point.x, point.y);
    if ((bits & 0x8000'0000U) != 0) point.x = 1 - point.x;
    if ((bits & 0x4000'0000U) != 0) point.y = 1 - point.y;
    return point;
}

std::vector<std::uint32_t> read_gids(const Node& data, const Node& layer, std::size_t count) {
    if (!data.is_text()) return data.cells(count);
    constexpr std::array<std::string_view, 4> kCompressions{"zlib", "gzip", "zstd", ""};
    const std::string_view compression =
        kCompressions[layer["compression"].choice(kCompressions, "compression").value_or(3)];
    Bytes bytes = from_base64(data.text());
    if (!compression.empty()) {
        bytes = compression == "zstd" ? from_zstd(bytes, 4 * count) : inflated(bytes, 4 * count);
    }
    if (bytes.size() != 4 * count) {
        data.error("expected " + std::to_string(count) + " cells in base64" +
                   (compression.empty() ? "" : " and " + std::string(compression)) +
                   "; the data is damaged or of another size");
        return {};
    }
    std::vector<std::uint32_t> gids(count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        gids[i / 4] |= std::uint32_t{bytes[i]} << (8 * (i % 4));
    }
    return gids;
}

Clues clues_of(const Node& node) {
    // Tiled 1.9 alone writes an object's type as "class". A layer's "type" is not its class.
    const bool layer = node["layers"] || node["objects"] || node["data"] || node["chunks"];
    Clues clues{{node["class"].text(), layer ? "" : node["type"].text(), node["name"].text()}};
    read_properties(node["properties"], clues);
    return clues;
}

Clues TiledObject::clues() const {
    Clues clues = clues_of(own);
    Clues inherited = clues_of(base);
    clues.names.insert(clues.names.end(), inherited.names.begin(), inherited.names.end());
    clues.properties.merge(inherited.properties);
    // A template that cannot be read still has a name, such as hero.tx.
    if (!base) clues.picture = std::filesystem::path(own["template"].text()).stem().string();
    return clues;
}

Vec2 TiledObject::size() const {
    return {(*this)["width"].number(kPixels), (*this)["height"].number(kPixels)};
}

Polygon TiledObject::placed(Polygon polygon) const {
    const Vec2 position{own["x"].number(kPixels), own["y"].number(kPixels)};
    const double angle = radians((*this)["rotation"].number({-1e6, 1e6}));
    for (Vec2& point : polygon) point = position + rotated(point, angle);
    return polygon;
}

std::vector<Polygon> TiledObject::outlines(double line_width) const {
    if (const Node polygon = (*this)["polygon"]) return {placed(read_points(polygon))};
    if (const Node polyline = (*this)["polyline"]) {
        const Polygon line = placed(read_points(polyline));
        const bool closed = line.size() > 3 && line.front() == line.back();
        return closed ? std::vector<Polygon>{line} : strips_under(line, line_width);
    }
    return {placed((*this)["ellipse"].flag() ? ellipse(size()) : corners({{}, size()}))};
}

std::vector<Shape> Tile::terrain(Meaning meaning, Gid gid, const Box& box) const {
    std::vector<Shape> made = shapes;
    if (made.empty() || meaning == Meaning::Ladder) made = {{meaning, corners({{}, {1, 1}})}};
    for (Shape& shape : made) {
        if (!is_terrain(shape.meaning) || shape.meaning == Meaning::Solid) shape.meaning = meaning;
        if (shape.meaning == Meaning::Ramp) shape.meaning = Meaning::Solid;
        for (Vec2& point : shape.polygon) {
            const Vec2 flipped = gid.flip(point);
            point = box.min + Vec2{flipped.x * box.size().x, flipped.y * box.size().y};
        }
    }
    return made;
}

Tileset::Tileset(const Node& node, const std::string& name, Vec2 cell, Vocabulary& vocabulary)
    : vocabulary_(vocabulary), name_(node["name"].text(name)) {
    // A collection with no pictures yet has a size of zero.
    plain_.size = {std::max(1.0, node["tilewidth"].number(kPixelSize, cell.x)),
                   std::max(1.0, node["tileheight"].number(kPixelSize, cell.y))};
    plain_.offset = {node["tileoffset"]["x"].number(kPixels),
                     node["tileoffset"]["y"].number(kPixels)};
    plain_.fits_grid = node["tilerendersize"].text() == "grid";
    const std::size_t alignment =
        node["objectalignment"].choice(kAlignments, "alignment").value_or(9);
    const auto [row, column] = std::div(static_cast<int>(alignment), 3);
    if (row < 3) plain_.anchor = {column / 2.0, row / 2.0};

    // Before Tiled 1.2, tiles and their properties were in two objects, by id.
    const Node tiles = node["tiles"];
    const Node old_properties = node["tileproperties"];
    if (tiles.is_list()) {
        for (const Node& tile : tiles.items())
            read_tile(tile["id"].literal(), tile, tiles.absent());
        return;
    }
    for (const auto& [id, properties] : old_properties.members()) {
        read_tile(id, properties.absent(), properties);
    }
    for (const auto& [id, tile] : tiles.members()) read_tile(id, tile, old_properties[id]);
}

void Tileset::read_tile(const std::string& id, const Node& node, const Node& old_properties) {
    Clues clues = clues_of(node);
    read_properties(old_properties, clues);
    clues.picture = std::filesystem::path(node["image"].text()).stem().string();

    Tile tile = plain_;
    tile.verdict = vocabulary_.judge(clues);
    tile.label = clues.label();
    // A tile may show only a part of its image.
    tile.size = {
        node["width"].number(kPixelSize, node["imagewidth"].number(kPixelSize, tile.size.x)),
        node["height"].number(kPixelSize, node["imageheight"].number(kPixelSize, tile.size.y))};
    if (tile.size.x < 1 || tile.size.y < 1) tile.size = plain_.size;

    for (const Node& item : node["objectgroup"]["objects"].items(kMostShapesInTile)) {
        const TiledObject object{item, item.absent()};
        const Meaning meaning = vocabulary_.judge(object.clues()).meaning;
        if (item["point"].flag() || meaning == Meaning::Ignore) continue;
        for (Polygon& polygon : object.outlines(tile.size.y / 4)) {
            for (Vec2& point : polygon) point = {point.x / tile.size.x, point.y / tile.size.y};
            tile.shapes.push_back({meaning, std::move(polygon)});
        }
    }
    tiles_[id] = std::move(tile);
}

Tile Tileset::tile(std::uint32_t id) const {
    const auto found = tiles_.find(std::to_string(id));
    Tile tile = found == tiles_.end() ? plain_ : found->second;
    const Verdict asked = vocabulary_.judge({.address = name_ + ":" + std::to_string(id)});
    if (asked.asked) tile.verdict = asked;
    return tile;
}

}  // namespace ledgehound::importing
