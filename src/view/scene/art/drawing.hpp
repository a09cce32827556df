#pragma once

#include <map>
#include <string>

#include "view/draw/painter.hpp"

namespace ledgehound {

class Document;
class Node;

/// One flat shape of a drawing. docs/art.md has the format.
struct Shape {
    enum class Kind { Area, Ellipse, Limb, Line, Glow };

    Kind kind = Kind::Area;
    Polygon points;
    Vec2 size;  ///< An ellipse's two radii, or a limb's; in x, a line's width or a glow's radius.
    Colour colour;
};

/// Shapes from back to front.
using Drawing = std::vector<Shape>;
using Palette = std::map<std::string, Colour, std::less<>>;

/// `palette` with the colours in `node` added.
Palette read_palette(const Node& node, Palette palette = {});
/// "#rrggbb", or a name in `palette`.
Colour read_colour(const Node& node, const Palette& palette);
Drawing read_drawing(const Node& node, const Palette& palette);

/// Leaves out glows while the painter swells, since light has no contour.
void paint(Painter& painter, const Drawing& drawing);

/// Around all but its glows.
Box bounds_of(const Drawing& drawing);

}  // namespace ledgehound
