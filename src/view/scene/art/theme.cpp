#include "view/scene/art/theme.hpp"

#include "level/level.hpp"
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

constexpr std::size_t kMostInList = 64;  ///< Of layers, props and the like.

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
    if (std::max(std::abs(size.x), std::abs(size.y)) > 20)
        node["size"].error("expected [least, most], each up to 20");
    layer.size = {size.x, size.y};
    layer.height = std::max(layer.ridge, 0.1);
    for (const Node& thing : node["things"].items(kMostInList)) {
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
    for (const Node& band : node["strata"].items(kMostInList))
        depths.strata.push_back(read_colour(band, palette));
    depths.course = node["course"].number({0.25, 4}, 1);
    depths.blocks = node["blocks"].flag();
    for (const Node& thing : node["buried"].items(kMostInList))
        depths.buried.push_back(read_prop(thing, palette));
    depths.veil = depths.strata.empty() ? Colour::Black : depths.strata.front();
    depths.dimming = node["dimming"].number({0, 1}, 0.6);
    return depths;
}

Furniture read_furniture(const Node& own, const Node& inherited, const Palette& palette) {
    Document document(data_folder() / "assets/themes/shared/furniture.json");
    std::vector<std::string_view> keys;
    keys.reserve(kFurniture.size());
    for (const auto& [name, member] : kFurniture) keys.push_back(name);
    own.object(keys);
    Furniture furniture;
    for (const auto& [name, member] : kFurniture) {
        const Node redrawn = own[name] ? own[name] : inherited[name];
        furniture.*member = read_drawing(
            redrawn ? redrawn : document.root().required(name, "a list of shapes"), palette);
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
    static Catalogue<Theme> catalogue("themes", &PackAssets::themes, "theme",
                                      std::string(kUsualTheme), read_theme);
    return catalogue;
}

/// Empty if `node` names none.
std::string read_base_theme(const Node& node) {
    const std::vector<std::string> shipped = theme_names();
    const std::vector<std::string_view> names(shipped.begin(), shipped.end());
    const auto chosen = node.choice(names, "theme of the game's");
    return chosen ? shipped[*chosen] : "";
}

}  // namespace

Theme read_theme(Document& document) {
    const Node root = document.root();
    root.object({"base", "palette", "covering", "sky", "stars", "heavens", "layers", "props",
                 "depths", "furniture", "scenery"});
    const std::string base_name = read_base_theme(root["base"]);
    // With the wrong base, all that it would have given would be reported missing.
    document.finish();
    const std::filesystem::path base_file = data_folder() / "assets/themes" / (base_name + ".json");
    Document base_document(base_name.empty() ? "{}" : read_file(base_file), base_file);
    const Node base = base_document.root();
    const auto part = [&](std::string_view key) {
        return root[key] || !base[key] ? root[key] : base[key];
    };

    if (!part("palette")) root.required("palette", "colours by name");
    const Palette palette =
        read_palette(root["palette"], read_palette(base["palette"], usual_palette()));
    const auto colour = [&](std::string_view name) {
        if (const auto found = palette.find(name); found != palette.end()) return found->second;
        return read_colour(root["palette"].required(name, "a colour"), palette);
    };
    Theme theme{colour("stone"),  colour("core"),  colour("rim"),  colour("cover"),
                colour("timber"), colour("brass"), colour("iron"), colour("mote")};
    theme.base = base_name;
    theme.haze = palette.contains("haze") ? palette.at("haze") : theme.core;
    theme.covering = part("covering").choice(kCoverNames, "covering", Cover::Grass);

    for (const Node& band : part("sky").items(kMostInList))
        theme.sky.push_back(read_colour(band, palette));
    if (theme.sky.size() < 2) root["sky"].error("expected a list of two or more colours");
    theme.stars = part("stars").whole({0, 1000});
    theme.heavens = read_drawing(part("heavens"), palette);
    for (const Node& layer : part("layers").items(kMostInList)) {
        theme.layers.push_back(read_layer(layer, palette));
    }
    for (const Node& prop : part("props").items(kMostInList))
        theme.props.push_back(read_prop(prop, palette));
    theme.depths = read_depths(part("depths"), palette);
    // The shared drawings would only repeat a fault in the palette, under the wrong file's name.
    document.finish();
    theme.furniture = read_furniture(root["furniture"], base["furniture"], palette);
    theme.scenery = read_scenery({base["scenery"], root["scenery"]}, palette);
    finish_reading(base_document);
    document.finish();
    return theme;
}

const Theme& theme_named(std::string_view name, const PackAssetsPtr& pack) {
    return themes().find(name, pack);
}

const Theme& theme_of(const Level& level) {
    return theme_named(level.theme, pack_of(level));
}

std::vector<std::string> theme_names(const PackAssetsPtr& pack) {
    return themes().names(pack);
}

}  // namespace ledgehound
