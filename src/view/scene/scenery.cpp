#include "view/scene/scenery.hpp"

#include <set>

#include "core/log.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

/// What is in front thins to this opacity as the player comes within `kThinningTiles` of it.
constexpr double kThinnedOpacity = 0.45;
constexpr double kThinningTiles = 1.5;

double opacity_in_front(const Moment& moment, const Box& box) {
    const Character& player = moment.world.player();
    const Vec2 chest = player.gait().chest(moment.feet_of(player));
    const Vec2 nearest{std::clamp(chest.x, box.min.x, box.max.x),
                       std::clamp(chest.y, box.min.y, box.max.y)};
    return std::lerp(kThinnedOpacity, 1, std::min(distance(chest, nearest) / kThinningTiles, 1.0));
}

struct Copies {
    int first = 0;
    int end = 0;
};

/// Those of `count`, each `step` on from the last, whose shift from the first is in `shifts`.
Copies copies_within(Span shifts, double step, int count) {
    if (step <= 0) return {0, shifts.contains(0) ? 1 : 0};
    const auto index = [&](double copies) {
        return static_cast<int>(std::clamp<double>(copies, 0, count));
    };
    return {index(std::ceil(shifts.low / step)), index(std::floor(shifts.high / step) + 1)};
}

}  // namespace

const SceneryArt* find_scenery(const Theme& theme, std::string_view name) {
    const auto found = theme.scenery.find(lower_case(name));
    return found == theme.scenery.end() ? nullptr : &found->second;
}

std::vector<std::string> scenery_names(const Theme& theme) {
    std::vector<std::string> names;
    for (const auto& entry : theme.scenery) names.push_back(entry.first);
    return names;
}

void warn_of_unknown_scenery(const Level& level, const Theme& theme) {
    static std::set<std::string> warned;
    for (const Scenery& scenery : level.scenery) {
        if (find_scenery(theme, scenery.name) || !warned.insert(scenery.name).second) continue;
        const std::vector<std::string> names = scenery_names(theme);
        const std::vector<std::string_view> known(names.begin(), names.end());
        log::warn("unknown scenery " + in_quotes(scenery.name) + ", so leaving it out; " +
                  suggestion(scenery.name, known));
    }
}

Box placed_box(const Scenery& scenery, const Box& box) {
    const auto place = [&](Vec2 point) {
        return scenery.at + Vec2{scenery.flip ? -point.x : point.x, point.y} * scenery.scale;
    };
    return Box::spanning(place(box.min), place(box.max));
}

void paint_scenery(const Moment& moment, bool front) {
    Painter& painter = moment.painter;
    for (const Scenery& scenery : moment.world.level().scenery) {
        const SceneryArt* art =
            scenery.front == front ? find_scenery(moment.theme, scenery.name) : nullptr;
        if (!art) continue;
        const Box box = placed_box(scenery, art->bounds);
        if (length(box.size()) * painter.frame.scale() < 2 * kDetailScale) continue;
        const Box range = placed_box(scenery, art->range);
        const Box& view = moment.visible;
        const Vec2 step = box.size();
        const Copies columns = copies_within({view.min.x - range.max.x, view.max.x - range.min.x},
                                             step.x, scenery.columns);
        const Copies rows = copies_within({range.min.y - view.max.y, range.max.y - view.min.y},
                                          step.y, scenery.rows);
        const double width = scenery.flip ? -scenery.scale : scenery.scale;
        for (int row = rows.first; row < rows.end; ++row) {
            for (int column = columns.first; column < columns.end; ++column) {
                const Vec2 shift{column * step.x, -row * step.y};
                const Vec2 at = scenery.at + shift;
                const Within place(painter, painter.frame.at(at).scaled(width, scenery.scale));
                if (front) painter.opacity = opacity_in_front(moment, box.moved(shift));
                // A fringe would show as a seam between rows, and cost most of a wall's triangles.
                painter.smooth = scenery.rows == 1;
                // Each keeps its own time, so that a row of them does not move in step.
                paint(painter, *art, moment.theme.haze, moment.seconds() + at.x * 0.61);
            }
        }
    }
}

}  // namespace ledgehound
