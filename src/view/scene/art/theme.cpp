#include "view/scene/art/theme.hpp"

#include "view/scene/art/catalogue.hpp"

namespace ledgehound {
namespace {

constexpr std::array<std::string_view, 4> kCoverNames{"grass", "moss", "timber", "marble"};
constexpr auto kFurniture = std::to_array<std::pair<std::string_view, Drawing Furniture::*>>({
    {"doorway", &Furniture::doorway},
    {"way_out", &Furniture::way_out},
    {"bars", &Furniture::bars},
    {"gate", &Furniture::gate},
    {"brazier", &Furniture::brazier},
    {"lever", &Furniture::lever},
    {"handle", &Furniture::handle},
    {"wheel", &Furniture::wheel},
    {"ladder", &Furniture::ladder},
    {"ladder_top", &Furniture::ladder_top},
    {"pot", &Furniture::pot},
    {"potsherd", &Furniture::potsherd},
    {"lantern", &Furniture::lantern},
    {"pane", &Furniture::pane},
    {"hook", &Furniture::hook},
    {"link", &Furniture::link},
    {"plate", &Furniture::plate},
    {"plate_bed", &Furniture::plate_bed},
    {"bell", &Furniture::bell},
    {"bell_frame", &Furniture::bell_frame},
    {"alcove", &Furniture::alcove},
    {"curtain", &Furniture::curtain},
    {"guard_doorway", &Furniture::guard_doorway},
    {"guard_door", &Furniture::guard_door},
});

Layer read_layer(const Node& node, Palette palette) {
    node.object({"depth", "base", "colour", "haze", "ridge", "spacing", "scatter", "drift", "size",
                 "things"});
    Layer layer;
    layer.depth = node["depth"].number({0, 1});
    layer.base = node["base"].number({0, 2 * kBackdropHeight}, kBackdropHeight);
    layer.colour = palette["layer"] = read_colour(node.required("colour", "a colour"), palette);
    layer.haze = node["haze"] ? read_colour(node["haze"], palette) : layer.colour;
    layer.ridge = node["ridge"].number({0, kBackdropHeight});
    layer.spacing = node["spacing"].number({0.25, 100}, 5);
    layer.scatter = node["scatter"].number({0, kBackdropHeight});
    layer.drift = node["drift"].number({-10, 10});
    const Vec2 size = node["size"].point({1, 1});
    layer.size = {size.x, size.y};
    layer.height = std::max(layer.ridge, 0.1);
    for (const Node& thing : node["things"].items()) {
        layer.things.push_back(read_drawing(thing, palette));
        layer.height = std::max(layer.height, -bounds_of(layer.things.back()).min.y * size.y);
    }
    return layer;
}

ThemeProp read_prop(const Node& node, const Palette& palette) {
    node.object({"chance", "hangs", "shapes"});
    const Drawing drawing = read_drawing(node["shapes"], palette);
    return {drawing, bounds_of(drawing), node["chance"].number({0, 1}), node["hangs"].flag()};
}

Depths read_depths(const Node& node, const Palette& palette) {
    node.object({"strata", "course", "blocks", "buried", "dimming"});
    Depths depths;
    for (const Node& band : node["strata"].items())
        depths.strata.push_back(read_colour(band, palette));
    depths.course = node["course"].number({0.25, 4}, 1);
    depths.blocks = node["blocks"].flag();
    for (const Node& thing : node["buried"].items())
        depths.buried.push_back(read_prop(thing, palette));
    depths.veil = depths.strata.empty() ? Colour::Black : depths.strata.front();
    depths.dimming = node["dimming"].number({0, 1}, 0.6);
    return depths;
}

Furniture read_furniture(const Node& own, const Palette& palette) {
    Document document(data_folder() / "assets/themes/shared/furniture.json");
    std::vector<std::string_view> keys;
    keys.reserve(kFurniture.size());
    for (const auto& [name, member] : kFurniture) keys.push_back(name);
    own.object(keys);
    Furniture furniture;
    for (const auto& [name, member] : kFurniture) {
        furniture.*member = read_drawing(
            own[name] ? own[name] : document.root().required(name, "a list of shapes"), palette);
    }
    finish_reading(document);
    return furniture;
}

/// The colours that shared drawings use, and that a theme may leave out.
Palette usual_palette() {
    Document document(data_folder() / "assets/themes/shared/palette.json");
    Palette palette = read_palette(document.root());
    finish_reading(document);
    return palette;
}

Catalogue<Theme>& themes() {
    static Catalogue<Theme> catalogue("themes", "theme", "ramparts", read_theme);
    return catalogue;
}

}  // namespace

Theme read_theme(const std::filesystem::path& file) {
    Document document(file);
    const Node root = document.root();
    root.object({"palette", "covering", "sky", "stars", "heavens", "layers", "props", "depths",
                 "furniture", "scenery"});
    const Node colours = root.required("palette", "colours by name");
    const Palette palette = read_palette(colours, usual_palette());
    const auto colour = [&](std::string_view name) {
        return read_colour(colours.required(name, "a colour"), palette);
    };
    Theme theme{colour("stone"),  colour("core"),  colour("rim"),  colour("cover"),
                colour("timber"), colour("brass"), colour("iron"), colour("mote")};
    theme.haze = palette.contains("haze") ? palette.at("haze") : theme.core;
    theme.covering = root["covering"].choice(kCoverNames, "covering", Cover::Grass);

    for (const Node& band : root["sky"].items()) theme.sky.push_back(read_colour(band, palette));
    if (theme.sky.size() < 2) root["sky"].error("expected a list of two or more colours");
    theme.stars = root["stars"].whole({0, 1000});
    theme.heavens = read_drawing(root["heavens"], palette);
    for (const Node& layer : root["layers"].items()) {
        theme.layers.push_back(read_layer(layer, palette));
    }
    for (const Node& prop : root["props"].items()) theme.props.push_back(read_prop(prop, palette));
    theme.depths = read_depths(root["depths"], palette);
    // The shared drawings would only repeat a fault in the palette, under the wrong file's name.
    document.finish();
    theme.furniture = read_furniture(root["furniture"], palette);
    theme.scenery = read_scenery(root["scenery"], palette);
    finish_reading(document);
    return theme;
}

const Theme& theme_named(std::string_view name) {
    return themes().find(name);
}

const std::vector<std::string>& theme_names() {
    return themes().names();
}

}  // namespace ledgehound
