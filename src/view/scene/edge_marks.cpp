#include "view/scene/edge_marks.hpp"

#include "level/attack_kinds.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/telegraphs.hpp"
#include "view/scene/chase_zoom.hpp"

namespace ledgehound {
namespace {

constexpr double kMarkedWithin = 18;  ///< Tiles beyond the edge.
/// The view is cut into this many columns and rows, and each cell on its rim holds one mark.
constexpr int kMarkCells = 8;
// Shares of the view's height.
constexpr double kMarkInset = 0.036;
constexpr double kMarkSize = 0.026;

class MarkBoard {
public:
    explicit MarkBoard(const Box& visible)
        : visible_(visible), rim_(visible.grown(-kMarkInset * visible.size().y)) {}

    void offer(Vec2 source, std::optional<double> flare) {
        const Vec2 at{std::clamp(source.x, rim_.min.x, rim_.max.x),
                      std::clamp(source.y, rim_.min.y, rim_.max.y)};
        const EdgeMark mark{at, normalized(source - at), distance(source, at), flare};
        const auto cell = [&](double Vec2::*axis) {
            return static_cast<int>(kMarkCells * (at - visible_.min).*axis / visible_.size().*axis);
        };
        const auto urgency = [](const EdgeMark& m) {
            return std::pair(m.flare.value_or(-1), -m.away);
        };
        std::optional<EdgeMark>& held = cells_.at(cell(&Vec2::y) * kMarkCells + cell(&Vec2::x));
        if (!held || urgency(mark) > urgency(*held)) held = mark;
    }

    std::vector<EdgeMark> marks() const {
        std::vector<EdgeMark> all;
        for (const auto& mark : cells_) {
            if (mark) all.push_back(*mark);
        }
        return all;
    }

private:
    Box visible_;
    Box rim_;
    std::array<std::optional<EdgeMark>, std::size_t{kMarkCells} * kMarkCells> cells_;
};

/// Whether it is winding up something that may reach into `near`.
bool threatens(const Enemy& enemy, const Box& near) {
    if (!enemy.action || !enemy.action->winding_up()) return false;
    if (enemy.action->kind == ActionKind::Teleport) return false;  // Its far end shows.
    const double reach = attack_of(enemy.archetype(), enemy.action->kind).reach;
    return near.grown(reach).contains(enemy.body.position);
}

}  // namespace

std::vector<EdgeMark> edge_marks(const World& world, const Box& visible, double alpha) {
    if (world.outcome() != Outcome::Playing) return {};
    MarkBoard board(visible);
    const Box near = visible.grown(kMarkedWithin);
    for (const Enemy& enemy : world.enemies()) {
        const bool flares = threatens(enemy, near);
        const bool marked = world.level().arena
                                ? enemy.alive()
                                : near.contains(enemy.body.position) && gives_chase(enemy);
        if (!flares && !marked) continue;
        const Vec2 chest = enemy.gait().chest(lerp(enemy.previous, enemy.body.position, alpha));
        if (visible.contains(chest)) continue;
        board.offer(chest,
                    flares ? std::optional(progress_of(*enemy.action, alpha)) : std::nullopt);
    }
    for (const Missile& missile : world.missiles()) {
        if (missile.owner == kPlayerId || visible.contains(missile.position)) continue;
        const Vec2 end = missile.position + missile.velocity * to_seconds(missile.left);
        if (!clipped(missile.position, end, visible).empty()) board.offer(missile.position, 1);
    }
    return board.marks();
}

void paint_edge_marks(const Moment& moment) {
    Painter& painter = moment.painter;
    for (const EdgeMark& mark : edge_marks(moment.world, moment.visible, moment.alpha)) {
        // In an arena, even the farthest must be found.
        const double nearness =
            std::max(1 - mark.away / kMarkedWithin, moment.world.level().arena ? 0.7 : 0);
        const double size = mark.flare ? 1.2 + 0.35 * *mark.flare : 0.6 + 0.4 * nearness;
        const Within place(painter, painter.frame.at(mark.at)
                                        .turned(std::atan2(mark.way.y, mark.way.x))
                                        .scaled(size * kMarkSize * moment.visible.size().y));
        painter.opacity = mark.flare ? 1 : std::min(0.2 + 1.2 * nearness, 1.0);
        if (mark.flare) {
            painter.glow({}, 3.2, faded(kDanger, 0.85));
            painter.polygon(star({}, 1.5 + 0.2 * std::sin(moment.seconds() * 40), 0.6, 8), kDanger);
        }
        const Polygon head{{0.8, 0}, {-0.55, 0.75}, {-0.2, 0}, {-0.55, -0.75}};
        painter.outline(head, 0.3, ink::kNight);
        painter.polygon(head, mark.flare ? Colour::White : rgb(0xff9466));
    }
}

}  // namespace ledgehound
