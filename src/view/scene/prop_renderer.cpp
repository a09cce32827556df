#include "view/scene/prop_renderer.hpp"

namespace ledgehound {
namespace {

/// Of those in view, this many enemies set things swinging.
constexpr std::size_t kMostJostlers = 24;
constexpr double kStruckSpeed = 6;  ///< Tiles a second.
/// A passing body gives a link this share of its speed,
constexpr double kBrushSpeed = 0.65;
/// by this much of the difference each tick.
constexpr double kBrushGrip = 0.35;
constexpr double kLinkDrawing = 0.5;  ///< The length of `Furniture::link`.

/// Of the part that swings on joints, which for a lantern ends at its middle.
double swinging_length(const Prop& prop) {
    return prop.length - (prop.kind == PropKind::Lantern ? Prop::kLanternSize.y / 2 : 0);
}

Box plumb_line(const Prop& prop) {
    return {prop.at, prop.at + Vec2{0, prop.length}};
}

/// At `from`, with its y toward `to`.
Frame hung(const Frame& frame, Vec2 from, Vec2 to) {
    return frame.at(from).turned(std::atan2(from.x - to.x, to.y - from.y));
}

void paint_hanging(const Moment& moment, const Prop& prop, bool broken,
                   std::span<const Vec2> joints) {
    Painter& painter = moment.painter;
    const Furniture& furniture = moment.theme.furniture;
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const double length = distance(joints[i - 1], joints[i]);
        const int count = std::max(static_cast<int>(std::lround(length / kLinkDrawing)), 1);
        const Frame top = hung(painter.frame, joints[i - 1], joints[i])
                              .scaled(prop.info().breaks ? 0.65 : 1, length / count / kLinkDrawing);
        for (int link = 0; link < count; ++link) {
            const Within place(painter, top.at({0, link * kLinkDrawing}));
            paint(painter, furniture.link);
        }
    }
    paint(painter, furniture.hook);
    if (prop.kind != PropKind::Lantern || broken) return;
    const Frame middle =
        hung(painter.frame, joints.back(), joints.back() * 2 - joints[joints.size() - 2]);
    const Within top(painter, middle.at({0, -Prop::kLanternSize.y / 2}));
    paint(painter, furniture.lantern);
}

}  // namespace

void PropRenderer::after_tick(const World& world, const Box& visible) {
    const std::vector<Prop>& props = world.level().props;
    if (props.empty()) return;
    for (auto& entry : swinging_) entry.second.step();
    std::erase_if(swinging_, [&](const auto& entry) {
        const Prop& prop = props[entry.first];
        return entry.second.at_rest() || !visible.grown(prop.length).overlaps(plumb_line(prop));
    });

    const auto strike = [&](std::size_t index, int way) {
        if (!props[index].info().hangs) return;
        const Box all = plumb_line(props[index]).grown(props[index].length);
        push(world, index, all.moved({0, props[index].length * 1.4}), way * kStruckSpeed, 0.7);
    };
    for (const Event& event : world.events()) {
        if (const auto* rattled = event.as<events::Rattled>()) strike(rattled->prop, rattled->way);
        if (const auto* smashed = event.as<events::Smashed>()) strike(smashed->prop, smashed->way);
    }

    std::vector<const Character*> jostlers{&world.player()};
    for (const Enemy& enemy : world.enemies()) {
        if (jostlers.size() > kMostJostlers) break;
        if (visible.contains(enemy.body.position)) jostlers.push_back(&enemy);
    }
    for (std::size_t i = 0; i < props.size(); ++i) {
        const Box line = plumb_line(props[i]);
        if (!props[i].info().hangs || !visible.overlaps(line)) continue;
        for (const Character* jostler : jostlers) {
            const Box zone = jostler->box().grown(Prop::kChainWidth);
            const double speed = (jostler->body.position.x - jostler->previous.x) / kTickSeconds;
            if (std::abs(speed) > 1 && zone.overlaps(line))
                push(world, i, zone, speed * kBrushSpeed, kBrushGrip);
        }
    }
}

void PropRenderer::push(const World& world, std::size_t index, const Box& zone, double speed,
                        double share) {
    if (swinging_.size() == kMostSwinging && !swinging_.contains(index)) return;
    const Prop& prop = world.level().props[index];
    swinging_.try_emplace(index, swinging_length(prop), prop.kind == PropKind::Lantern)
        .first->second.push(zone.moved(-prop.at), speed, share);
}

void PropRenderer::paint(const Moment& moment) const {
    if (moment.distant()) return;
    const std::vector<Prop>& props = moment.world.level().props;
    for (std::size_t i = 0; i < props.size(); ++i) {
        const Prop& prop = props[i];
        if (!moment.sees(prop.at, prop.length + 2)) continue;
        const Within place(moment.painter, prop.at);
        const bool broken = moment.world.props()[i].broken;
        if (prop.info().hangs) {
            const auto found = swinging_.find(i);
            paint_hanging(moment, prop, broken,
                          found == swinging_.end() ? Pendulum::hanging(swinging_length(prop))
                                                   : found->second.joints(moment.alpha));
        } else if (!broken) {
            ledgehound::paint(moment.painter, moment.theme.furniture.pot);
        }
    }
}

}  // namespace ledgehound
