#include "view/scene/art/scenery_art.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/art/catalogue.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostSceneryParts = 64;

Box range_of(const SceneryPart& part) {
    Box box = bounds_of(part.drawing);
    for (const Shape& shape : part.drawing) {
        if (shape.kind == Shape::Kind::Glow)
            box = box.joined(Box::around(shape.points[0], {shape.size.x, shape.size.x}));
    }
    const double radius =
        length({std::max(-box.min.x, box.max.x), std::max(-box.min.y, box.max.y)});
    const double stray = radius * (radians(part.swing) + part.flicker);
    return part.spin != 0 ? Box::around(part.pivot, {radius, radius})
                          : box.grown(stray).moved(part.pivot);
}

SceneryArt read_scenery_art(const Node& node, const Palette& palette) {
    SceneryArt art;
    node.object({"haze", "parts"});
    const double haze = node["haze"].number({0, 1});
    for (const Node& item : node.required("parts", "a list of parts").items(kMostSceneryParts)) {
        item.object({"shapes", "at", "haze", "spin", "swing", "flicker", "period"});
        const SceneryPart part{
            read_drawing(item["shapes"], palette), item["at"].point(),
            item["haze"].number({0, 1}, haze),     item["spin"].number({-720, 720}),
            item["swing"].number({0, 90}),         item["flicker"].number({0, 1}),
            item["period"].number({0.1, 600}, 3)};
        const Box bounds = bounds_of(part.drawing).moved(part.pivot);
        art.bounds = art.parts.empty() ? bounds : art.bounds.joined(bounds);
        art.range = art.range.joined(range_of(part));
        art.parts.push_back(part);
    }
    return art;
}

}  // namespace

SceneryByName read_scenery(const std::vector<Node>& additions, const Palette& palette) {
    SceneryByName all;
    std::error_code unreadable;  // Then each name that a level uses has its warning.
    for (const auto& entry : std::filesystem::directory_iterator(
             data_folder() / "assets/themes/shared/scenery", unreadable)) {
        if (entry.path().extension() != ".json") continue;
        Document document(entry.path());
        all[entry.path().stem()] = read_scenery_art(document.root(), palette);
        finish_reading(document);
    }
    for (const Node& own : additions) {
        for (const auto& [name, node] : own.members()) all[name] = read_scenery_art(node, palette);
    }
    return all;
}

void paint(Painter& painter, const SceneryArt& art, Colour haze, double seconds) {
    for (const SceneryPart& part : art.parts) {
        const double angle =
            part.spin * seconds + part.swing * std::sin(2 * kPi * seconds / part.period);
        const double waver =
            part.flicker * std::sin(seconds * 11 + part.pivot.x * 5) * std::sin(seconds * 4.3);
        const Within place(
            painter,
            painter.frame.at(part.pivot).turned(radians(angle)).scaled(1 - waver / 2, 1 + waver));
        painter.tint = faded(haze, part.haze);
        paint(painter, part.drawing);
    }
}

}  // namespace ledgehound
