#include "view/scene/shards.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/cast/figure.hpp"
#include "view/scene/ground/mechanism_body.hpp"

namespace ledgehound {
namespace {

constexpr double kDebrisFade = 30;
constexpr int kMostRubble = 24;
constexpr int kPropShards = 8;

}  // namespace

void Shards::smash(const Prop& prop, const Furniture& furniture, int way) {
    const Drawing& piece = prop.kind == PropKind::Lantern ? furniture.pane : furniture.potsherd;
    const Box box = prop.box();
    for (int i = 0; i < kPropShards; ++i) {
        const Vec2 out = rotated({box.half().x * 0.6, 0}, 2 * kPi * i / kPropShards);
        const double size = random_.between(0.7, 1.2);
        throw_shard({box.centre() + out, random_.between(0, kPi),
                     bounds_of(piece).half() * (size * 0.8), 300 + random_.below(60)},
                    {&piece, {size, size}}, out * 12 + Vec2{way * 3.0, -5});
    }
}

void Shards::disarm(const Event& death, Vec2 velocity) {
    const Rig& rig = rig_of(death.role->archetype);
    const Vec2 scale = fit(rig, death.role->gait);
    const Figure figure{&rig, posture_of(rig, Stance::Idle, 0, 0)};
    const std::vector<Frame> bones = figure.frames(Frame{death.at}.scaled(scale.x, scale.y));
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Bone& bone = rig.bones[i];
        if (!bone.drops) continue;
        const Box box = bounds_of(bone.drawing);
        // From the body's own column, which is known to be clear of walls.
        const Vec2 at{death.at.x,
                      std::min(bones[i](box.centre()).y, death.role->gait.chest(death.at).y)};
        throw_shard({at, 0, box.half() * (scale.y * 0.85), 240}, {&bone.drawing, scale}, velocity);
    }
}

void Shards::shatter(const Polygon& shape, const Pose& pose) {
    const Box box = bounds_of(shape);
    const int count = static_cast<int>(std::clamp<double>(signed_area(shape) * 8, 4, kMostRubble));
    for (int i = 0; i < count; ++i) {
        const Vec2 at{std::lerp(box.min.x, box.max.x, (i + 0.5) / count),
                      random_.between(box.min.y, box.max.y)};
        if (!contains(shape, at)) continue;
        const Vec2 half{random_.between(0.1, 0.2), random_.between(0.08, 0.15)};
        throw_shard({pose.to_world(at), pose.angle, half, 110 + random_.below(50)}, {}, {});
    }
}

void Shards::throw_shard(Debris::Shard shard, const Look& look, Vec2 velocity) {
    shard.tag = thrown_;
    looks_[thrown_] = look;
    thrown_ = (thrown_ + 1) % static_cast<int>(looks_.size());
    debris_.add(shard, velocity + Vec2{random_.between(-2, 2), random_.between(-2, 1)},
                random_.between(-12, 12));
}

void Shards::paint(const Moment& moment) const {
    Painter& painter = moment.painter;
    for (const Debris::Shard& shard : debris_.shards()) {
        const Vec2 at = lerp(shard.previous, shard.position, moment.alpha);
        if (!moment.sees(at, 2)) continue;
        const double angle = std::lerp(shard.previous_angle, shard.angle, moment.alpha);
        const Within place(painter, painter.frame.at(at).turned(angle));
        painter.opacity = shard.left / kDebrisFade;
        if (const auto [drawing, scale] = looks_[shard.tag]; drawing) {
            painter.frame =
                painter.frame.scaled(scale.x, scale.y).at(-bounds_of(*drawing).centre());
            ledgehound::paint(painter, *drawing);
        } else {
            const auto [x, y] = shard.half;
            const Polygon chip{
                {-x, -y * 0.4}, {-x * 0.5, -y}, {x, -y}, {x * 0.8, y}, {-x * 0.8, y}};
            painter.outline(chip, 0.09, shaded(kRubble, -0.75));
            painter.polygon(chip, shaded(kRubble, -0.1 * (shard.tag % 4)));
        }
    }
}

}  // namespace ledgehound
