#pragma once

#include "core/span.hpp"
#include "level/pack_assets.hpp"
#include "view/scene/art/scenery_art.hpp"

namespace ledgehound {

inline constexpr std::string_view kUsualTheme = "ramparts";

/// The height of the window, in the units of a backdrop.
inline constexpr double kBackdropHeight = 15;

/// With fewer pixels to a tile than this, things are drawn as plain shapes.
inline constexpr double kDetailScale = 7;

/// One plane of the backdrop: a ridge, things standing in a row, or both.
struct Layer {
    double depth = 0;  ///< How fast it scrolls: 0 for the sky, 1 for the ground.
    double base = 0;   ///< Down from the top of the window.
    Colour colour;
    Colour haze;         ///< What it fades to at its base.
    double ridge = 0;    ///< The height of its hills.
    double spacing = 1;  ///< Between things, and between peaks.
    double scatter = 0;  ///< How far things stray from their row, up and down. Such a layer floats.
    double drift = 0;    ///< Sideways, each second.
    Span size{1, 1};
    std::vector<Drawing> things;
    double height = 0;  ///< Of its tallest part.
};

/// A drawing that is strewn at random: on floors, from ceilings or in the ground.
struct ThemeProp {
    Drawing drawing;
    Box bounds;
    double chance = 0;  ///< On each tile, or in each plot of deep ground.
    bool hangs = false;
};

/// The look of ground far from any surface.
struct Depths {
    std::vector<Colour> strata;  ///< From the top down, and round again.
    double course = 1;           ///< The height of each, in tiles.
    bool blocks = false;         ///< They are masonry. If not, they are beds of earth.
    std::vector<ThemeProp> buried;
    Colour veil;
    double dimming = 0;  ///< How much of `veil` is mixed into what is buried.
};

/// What covers a floor.
enum class Cover { Grass, Moss, Timber, Marble };

/// The things in a level that are drawn in the theme's colours. A theme may redraw any.
struct Furniture {
    Drawing doorway;  ///< Of the exit.
    Drawing way_out;
    Drawing bars;
    Drawing gate;
    Drawing brazier;
    Drawing lever;
    Drawing handle;
    Drawing wheel;
    Drawing ladder;      ///< One tile of it, from the middle of its top.
    Drawing ladder_top;  ///< Over the highest of those.
    Drawing pot;
    Drawing potsherd;
    Drawing lantern;  ///< From the middle of its top.
    Drawing pane;     ///< A piece of a broken one.
    Drawing hook;
    Drawing link;   ///< Half a tile of chain, from the middle of its top.
    Drawing plate;  ///< The part that sinks.
    Drawing plate_bed;
    Drawing bell;  ///< From its pivot.
    Drawing bell_frame;
    Drawing alcove;
    Drawing curtain;  ///< Over an alcove with the player in it.
    Drawing guard_doorway;
    Drawing guard_door;  ///< In that, until its guard steps out.
};

struct Theme {
    Colour stone;
    Colour core;  ///< Deep in the ground.
    Colour rim;   ///< Light on an edge.
    Colour cover;
    Colour timber;
    Colour brass;
    Colour iron;
    Colour mote;
    Colour haze;  ///< What scenery recedes into.
    Cover covering = Cover::Grass;

    std::vector<Colour> sky;  ///< From the top down.
    int stars = 0;
    Drawing heavens;  ///< Placed from the middle of the window's top.
    std::vector<Layer> layers;
    std::vector<ThemeProp> props;
    Depths depths;
    SceneryByName scenery;
    Furniture furniture;
    std::string base;  ///< The shipped theme that it extends, if any, and whose music it has.
};

/// Throws `BadFile`. Warnings stay in the document.
Theme read_theme(Document& document);

/// From the pack, or else assets/themes. An unknown name warns once and gives the default, as an
/// empty one does.
const Theme& theme_named(std::string_view name, const PackAssetsPtr& pack = {});
const Theme& theme_of(const Level& level);
std::vector<std::string> theme_names(const PackAssetsPtr& pack = {});

}  // namespace ledgehound
