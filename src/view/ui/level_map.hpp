#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ticks.hpp"
#include "level/pack_assets.hpp"
#include "view/ui/medal.hpp"

namespace ledgehound {

class Canvas;

/// One level, and what the player has done there.
struct MapStop {
    std::string name;
    std::string theme;
    bool open = false;
    bool finished = false;
    Tick best = kNever;
    int coins_found = 0;
    int coins = 0;
    int relics_found = 0;
    int relics = 0;
    std::vector<Medal> medals;
    bool reworked = false;  ///< It was finished only in an earlier form.
    Tick earlier_best = kNever;
    int coins_needed = 0;  ///< To open it, like `relics_needed`.
    int relics_needed = 0;
};

/// The campaign as a chain of floating islands, along which the hero leaps to the selected one.
class LevelMap {
public:
    /// The stops' themes are looked for in `pack` first.
    LevelMap(std::vector<MapStop> stops, std::size_t selected, PackAssetsPtr pack = {});

    /// A locked stop can be looked at. The hero goes only as far as the last open one.
    void select(std::size_t index) { selected_ = std::min(index, stops_.size() - 1); }
    std::size_t selected() const { return selected_; }
    const MapStop& stop() const { return stops_[selected_]; }
    /// Which is under this point of the canvas.
    std::optional<std::size_t> stop_at(Vec2 point) const;

    void update(double seconds);
    void draw(Canvas& canvas, double time) const;

private:
    /// The middle of an island's top, on the canvas.
    Vec2 place(std::size_t index) const;
    double scroll_goal() const;
    std::size_t hero_goal() const;
    void draw_trail(Canvas& canvas, std::size_t to) const;
    void draw_stop(Canvas& canvas, std::size_t index, double time) const;
    /// A mark for each stop, where they do not all fit the sheet.
    void draw_overview(Canvas& canvas) const;
    void draw_hero(Canvas& canvas, double time) const;

    std::vector<MapStop> stops_;
    PackAssetsPtr pack_;
    std::size_t selected_;
    double scroll_;
    double hero_;  ///< In stops: 1.5 is halfway through the second leap.
    int facing_ = 1;
};

}  // namespace ledgehound
