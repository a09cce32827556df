#include "view/scene/effects.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/cast/cues.hpp"
#include "view/scene/ground/machinery.hpp"

namespace ledgehound {
namespace {

const Colour kDust{226, 214, 204, 170};
constexpr std::size_t kMostParticles = 300;
/// With this many about, enemies kick up no more dust, which leaves room for blows and for her.
constexpr std::size_t kDusty = 80;
constexpr int kMostBlows = 4;  ///< On enemies, shown in one tick.
constexpr double kNotice = 8;  ///< Tiles out of view at which events still count.
constexpr double kDrag = 0.9;  ///< The speed that a particle keeps each tick.
constexpr Tick kFootfallTicks = 11;
constexpr double kDebrisFade = 30;
constexpr int kMostRubble = 24;

}  // namespace

void Effects::after_tick(const World& world, const Box& visible) {
    for (Particle& particle : particles_) {
        particle.velocity = particle.velocity * kDrag;
        particle.velocity.y += particle.form == Form::Spark ? 0.3 : 0;
        particle.at += particle.velocity * kTickSeconds;
        ++particle.age;
    }
    std::erase_if(particles_,
                  [](const Particle& particle) { return particle.age >= particle.life; });
    debris_.step();

    int blows = 0;
    for (const Event& event : world.events()) {
        const bool far_end = event.kind == EventKind::Teleported && visible.contains(event.other);
        if (!far_end && !visible.grown(kNotice).contains(event.at)) continue;
        const bool enemy = event.role && event.who != kPlayerId;
        const bool blow = event.kind == EventKind::Hurt || event.kind == EventKind::Died;
        if (enemy && (blow ? ++blows > kMostBlows : particles_.size() >= kDusty)) continue;
        react(world, event);
    }
    const Body& body = world.player().body;
    if (body.grounded() && std::abs(body.velocity.x) > world.player().gait().walk_speed * 1.5 &&
        world.tick() % kFootfallTicks == 0) {
        burst(body.position, {Form::Puff, kDust, 0.1, 20, {-body.velocity.x * 0.12, -1}}, 2, 0.8);
    }
}

void Effects::react(const World& world, const Event& event) {
    const Vec2 above = event.at - Vec2{0, 0.5};
    const auto celebrate = [&](Vec2 at, Colour colour, double size) {
        burst(at, {Form::Ring, colour, size, 16});
        burst(at, {Form::Star, colour, 0.16, 28, {0, -1}}, static_cast<int>(size * 9), size * 8);
    };
    switch (event.kind) {
        case EventKind::PickedUp: {
            const Pickup& pickup = world.level().pickups[static_cast<std::size_t>(event.amount)];
            const std::array colours{ink::kGold, ink::kSpirit, ink::kBlood};
            return celebrate(pickup.at - Vec2{0, 0.5},
                             colours[static_cast<std::size_t>(pickup.kind)],
                             pickup.kind == PickupKind::Coin ? 0.55 : 1.6);
        }
        case EventKind::CheckpointReached:
        case EventKind::ExitOpened:
        case EventKind::Won:
            return celebrate(event.at - Vec2{0, 1.6}, ink::kGold, 1.8);
        case EventKind::LeverThrown:
            return celebrate(above, ink::kPaper, 0.8);
        case EventKind::MissileBroke:
            return burst(event.at, {Form::Spark, ink::kPaper, 0.04, 14}, 6, 8);
        case EventKind::Cracked:
        case EventKind::Vanished:
        case EventKind::Appeared:
            return react_to_mechanism(world, event);
        default:
            if (event.role) react_to_body(event);
    }
}

void Effects::react_to_body(const Event& event) {
    const Gait& gait = event.role->gait;
    const Vec2 chest = gait.chest(event.at);
    const Colour accent = rig_named(event.role->archetype.look).accent;
    const double girth = std::min(gait.width, 2.0);
    switch (event.kind) {
        case EventKind::Jumped:
        case EventKind::Dashed:
            return burst(event.at, {Form::Puff, kDust, 0.18 * girth, 20, {0, -1}}, 5, 3);
        case EventKind::AirJumped:
            burst(event.at, {Form::Ring, ink::kPaper, 0.6, 12});
            return burst(event.at, {Form::Star, accent, 0.1, 18, {0, 3}}, 5, 4);
        case EventKind::Landed:
            for (const double side : {-0.2, 0.2}) {
                burst(event.at, {Form::Puff, kDust, 0.2 * girth, 22, {side * event.amount, -0.8}},
                      std::min(static_cast<int>(event.amount / 5), 4), 1.5);
            }
            return;
        case EventKind::Died:
            disarm(event);
            burst(chest, {Form::Ring, accent, 1.7, 18});
            burst(chest, {Form::Puff, faded(accent, 0.7), 0.2, 40, {0, -2}}, 10, 6);
            [[fallthrough]];
        case EventKind::Hurt:
            burst(chest, {Form::Star, Colour::White, 0.8, 7});
            return burst(
                chest,
                {Form::Spark, shaded(accent, 0.4), 0.05, 20, normalized(event.direction) * 7}, 12,
                12);
        case EventKind::Pulled:
            return burst(chest, {Form::Ring, kTentacle, 1, 14});
        case EventKind::Teleported:
            burst(gait.chest(event.other), {Form::Puff, faded(accent, 0.7), 0.22, 28}, 12, 7);
            [[fallthrough]];
        case EventKind::Spawned:
            return burst(chest, {Form::Puff, faded(accent, 0.7), 0.22, 28}, 12, 7);
        default:
            return;
    }
}

void Effects::react_to_mechanism(const World& world, const Event& event) {
    const Mechanism& mechanism =
        world.terrain().mechanisms()[static_cast<std::size_t>(event.amount)];
    const Piece& piece = mechanism.piece();
    const Pose pose = mechanism.pose(world.tick());
    if (event.kind == EventKind::Vanished && piece.crumble) shatter(piece.polygon, pose);
    const Particle mote = piece.blink ? Particle{Form::Star, ink::kSpirit, 0.12, 20}
                                      : Particle{Form::Puff, kDust, 0.12, 30, {0, 2}};
    for (int i = 0; i < 10; ++i) {
        const std::size_t side = random_.next() % piece.polygon.size();
        const Vec2 at = lerp(piece.polygon[side], piece.polygon[(side + 1) % piece.polygon.size()],
                             random_.between(0, 1));
        burst(pose.to_world(at), mote, 1, 1.5);
    }
}

void Effects::burst(Vec2 at, const Particle& model, int count, double spread) {
    for (int i = 0; i < count; ++i) {
        if (particles_.size() == kMostParticles) particles_.pop_front();
        Particle& particle = particles_.emplace_back(model);
        particle.at = at;
        if (spread == 0) continue;
        const double speed = spread * random_.between(0.3, 1);
        particle.velocity += rotated({speed, 0}, random_.between(0, 2 * kPi));
        particle.size *= random_.between(0.6, 1.2);
        particle.life += random_.below(model.life / 2);
    }
}

void Effects::disarm(const Event& death) {
    const Rig& rig = rig_named(death.role->archetype.look);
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
        throw_shard({at, 0, box.half() * (scale.y * 0.85), 240}, {&bone.drawing, scale},
                    {sign(death.direction.x) * 3.0, -8});
    }
}

void Effects::shatter(const Polygon& shape, const Pose& pose) {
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

void Effects::throw_shard(Debris::Shard shard, const Look& look, Vec2 velocity) {
    shard.tag = thrown_;
    looks_[thrown_] = look;
    thrown_ = (thrown_ + 1) % static_cast<int>(looks_.size());
    debris_.add(shard, velocity + Vec2{random_.between(-2, 2), random_.between(-2, 1)},
                random_.between(-12, 12));
}

void Effects::paint_debris(const Moment& moment) const {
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
            paint(painter, *drawing);
        } else {
            const auto [x, y] = shard.half;
            const Polygon chip{
                {-x, -y * 0.4}, {-x * 0.5, -y}, {x, -y}, {x * 0.8, y}, {-x * 0.8, y}};
            painter.outline(chip, 0.09, shaded(kRubble, -0.75));
            painter.polygon(chip, shaded(kRubble, -0.1 * (shard.tag % 4)));
        }
    }
}

void Effects::paint_particles(const Moment& moment) const {
    Painter& painter = moment.painter;
    for (const Particle& particle : particles_) {
        const Vec2 at = particle.at + particle.velocity * ((moment.alpha - 1) * kTickSeconds);
        if (!moment.sees(at, 2)) continue;
        const double age = (particle.age + moment.alpha) / particle.life;
        const double size = particle.size * (1 - age * age);
        switch (particle.form) {
            case Form::Puff:
                painter.circle(at, size, faded(particle.colour, 1.3 - age));
                break;
            case Form::Spark:
                painter.limb(at, at - particle.velocity * 0.035, size, size / 4, particle.colour);
                break;
            case Form::Ring:
                painter.ring(at, particle.size * std::sqrt(age), 0.1 * (1 - age), particle.colour);
                break;
            case Form::Star:
                painter.polygon(star(at, size, size / 4, 4), particle.colour);
                break;
        }
    }
}

void Effects::clear() {
    particles_.clear();
    debris_.clear();
}

}  // namespace ledgehound
