#include "view/scene/cast/figure.hpp"

namespace ledgehound {
namespace {

constexpr double kBreathSeconds = 2.4;
constexpr double kContour = 0.028;  ///< Tiles.
constexpr double kRim = 0.035;
constexpr int kStreamerLinks = 7;
constexpr double kWalkStride = 0.45;  ///< Of a run's.
constexpr double kClimbStride = 0.65;

/// A Catmull-Rom curve through the keys.
double sample(const std::vector<double>& keys, double phase, bool loop) {
    if (keys.empty()) return 0;
    const auto count = std::ssize(keys);
    const double place =
        loop ? (phase - std::floor(phase)) * count : std::clamp(phase, 0.0, 1.0) * (count - 1);
    const auto key = [&](long offset) {
        const long i = static_cast<long>(place) + offset;
        return keys[loop ? (i + count) % count : std::clamp<long>(i, 0, count - 1)];
    };
    const double t = place - std::floor(place);
    const double out = (key(1) - key(-1)) / 2;
    const double in = (key(2) - key(0)) / 2;
    const double rise = key(1) - key(0);
    return key(0) + t * (out + t * (3 * rise - 2 * out - in + t * (out + in - 2 * rise)));
}

Frame bone_frame(const Figure& figure, int bone) {
    if (bone < 0) return Frame{{figure.posture[kShiftX], 0}};
    const Bone& own = figure.rig->bones[bone];
    return bone_frame(figure, own.parent)
        .at(own.at)
        .turned(radians(figure.posture[kFirstBone + bone]));
}

/// In the frame of the feet, since cloth hangs by gravity and not by its bone.
void paint_streamer(Painter& painter, const Figure& figure, const Streamer& streamer, Vec2 root) {
    const double gust = std::min(length(figure.wind) / 7, 1.0);
    Polygon shape(2 * kStreamerLinks + 2);
    Vec2 at = root;
    for (int i = 0; i <= kStreamerLinks; ++i) {
        const double part = static_cast<double>(i) / kStreamerLinks;
        const double ripple =
            std::lerp(0.22 * std::sin(figure.seconds * 3 - part * 4 + streamer.length * 9),
                      0.5 * std::sin(figure.seconds * 17 - part * 6 + streamer.length * 9), gust);
        const Vec2 droop = rotated({0, 1}, streamer.angle * (1.6 - 1.2 * part));
        const Vec2 along = rotated(normalized(droop + figure.wind * 0.3), ripple * part);
        const Vec2 side =
            Vec2{along.y, -along.x} * (std::lerp(streamer.width.x, streamer.width.y, part) / 2);
        shape[i] = at + side;
        shape[shape.size() - 1 - i] = at - side;
        at += along * (streamer.length / kStreamerLinks);
    }
    for (Vec2& point : shape) point.y = std::min(point.y, 0.03 * point.y);  // Not into the floor.
    painter.polygon(shape, streamer.colour);
}

void paint_bones(Painter& painter, const Figure& figure, const std::vector<Frame>& bones) {
    for (std::size_t i = 0; i < bones.size(); ++i) {
        for (const Streamer& streamer : figure.rig->bones[i].streamers) {
            paint_streamer(painter, figure, streamer, bones[i](streamer.at));
        }
    }
    const Frame feet = painter.frame;
    for (const Bone& bone : figure.rig->bones) {
        if (!bone.sling || !figure.slung) continue;
        const Within back(painter, feet.placed(bones[bone.sling->bone]).placed(bone.sling->frame));
        paint(painter, bone.drawing);
    }
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Bone& bone = figure.rig->bones[i];
        if ((bone.drops && figure.disarmed) || (bone.sling && figure.slung)) continue;
        const Within joint(painter, feet.placed(bones[i]));
        paint(painter, bone.drawing);
    }
}

}  // namespace

bool repeats(Stance stance) {
    using enum Stance;
    return stance == Idle || stance == Walk || stance == Run || stance == Fall ||
           stance == Search || stance == Climb || stance == WallSlide;
}

bool needs_hands(Stance stance) {
    return stance == Stance::Climb || stance == Stance::Hang || stance == Stance::PullUp;
}

Posture posture_of(const Rig& rig, Stance stance, double phase, double seconds) {
    const Clip& clip = rig.clip(stance);
    Posture posture(clip.size());
    for (std::size_t i = 0; i < clip.size(); ++i) {
        posture[i] = clip[i].empty() || stance == Stance::Idle
                         ? sample(rig.clip(Stance::Idle)[i], seconds / kBreathSeconds, true)
                         : sample(clip[i], phase, repeats(stance));
    }
    return posture;
}

void lower_shield(const Rig& rig, Posture& posture) {
    const Clip& clip = rig.clip(Stance::ShieldDown);
    for (std::size_t i = 0; i < clip.size(); ++i) {
        if (!clip[i].empty()) posture[i] = clip[i].front();
    }
}

std::vector<Frame> Figure::frames(const Frame& feet) const {
    std::vector<Frame> bones;
    std::optional<double> lowest;
    for (int i = 0; i < std::ssize(rig->bones); ++i) {
        const Frame& frame = bones.emplace_back(bone_frame(*this, i));
        if (const auto& sole = rig->bones[i].sole) {
            lowest = std::max(lowest.value_or(frame(*sole).y), frame(*sole).y);
        }
    }
    // Bent legs lower the body, instead of lifting the feet.
    const double drop = posture[kShiftY] - lowest.value_or(0) * (1 - posture[kAloft]);
    const double stretch = std::max(1 + posture[kStretch], 0.1);
    const Frame body = feet.scaled(1 / stretch, stretch).at({0, drop});
    for (Frame& bone : bones) bone = body.placed(bone);
    return bones;
}

void Figure::paint(Painter& painter, bool contour) const {
    const std::vector<Frame> bones = frames({});
    if (contour) {
        const Within dark(painter, painter.frame);
        painter.swell = std::max(kContour * painter.frame.scale(), 0.5);
        painter.tint = ink::kNight;
        paint_bones(painter, *this, bones);
    }
    paint_bones(painter, *this, bones);
}

void Figure::paint_rim(Painter& painter, Colour colour) const {
    const Within light(painter, painter.frame);
    painter.swell = std::max((kContour + kRim) * painter.frame.scale(), 1.5);
    painter.tint = colour;
    paint_bones(painter, *this, frames({}));
}

Vec2 fit(const Rig& rig, const Movement& body) {
    const double tall = body.height / rig.size.y;
    return {std::clamp(body.width / rig.size.x, tall * 0.75, tall * 1.35), tall};
}

double stride_of(const Rig& rig, const Movement& body, Stance stance) {
    const double run = rig.stride * fit(rig, body).y;
    if (stance == Stance::Climb) return run * kClimbStride;
    return stance == Stance::Walk ? run * kWalkStride : run;
}

}  // namespace ledgehound
