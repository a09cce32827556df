#include "view/scene/effects.hpp"

#include "core/overloaded.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/bosses.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/furnishings.hpp"
#include "view/scene/ground/machinery.hpp"

namespace ledgehound {
namespace {

const Colour kDust{226, 214, 204, 170};
constexpr std::size_t kMostParticles = 300;
/// With this many about, enemies kick up no more dust, which leaves room for blows and the player.
constexpr std::size_t kDusty = 80;
constexpr int kMostBlows = 4;  ///< On enemies, shown in one tick.
constexpr double kNotice = 8;  ///< Tiles out of view at which events still count.
constexpr double kDrag = 0.9;  ///< The speed that a particle keeps each tick.
constexpr Tick kFootfallTicks = 11;
constexpr Tick kScrapeTicks = 4;
constexpr double kDebrisFade = 30;
constexpr int kMostRubble = 24;
constexpr int kPropShards = 8;
constexpr double kLungeDust = 14;  ///< As of a landing at this speed.

// Of the character that an event happened to.
Vec2 chest_of(const Event& event) {
    return event.role->gait.chest(event.at);
}
Colour accent_of(const Event& event) {
    return rig_of(event.role->archetype).accent;
}
double girth_of(const Event& event) {
    return std::min(event.role->gait.width, 2.0);
}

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
    debris_.step(world.switches(), world.tick());

    int blows = 0;
    for (const Event& event : world.events()) {
        const auto* teleport = event.as<events::Teleported>();
        const bool far_end = teleport && visible.contains(teleport->to);
        if (!far_end && !visible.grown(kNotice).contains(event.at)) continue;
        const bool enemy = event.role && event.who != kPlayerId;
        const bool blow = event.is<events::Hurt, events::Died, events::Blocked>();
        const bool grand = event.is<events::PhaseChanged>() || is_boss_entrance(event, world);
        if (enemy && !grand && (blow ? ++blows > kMostBlows : particles_.size() >= kDusty))
            continue;
        react(world, event);
    }
    if (just_dodged(world)) celebrate(world.player().chest(), ink::kSpirit, 1.2);
    const Body& body = world.player().body;
    if (body.grounded() && std::abs(body.velocity.x) > world.player().gait().walk_speed * 1.5 &&
        world.tick() % kFootfallTicks == 0) {
        burst(body.position, {Form::Puff, kDust, 0.1, 20, {-body.velocity.x * 0.12, -1}}, 2, 0.8);
    }
    if (world.tick() % kScrapeTicks != 0) return;
    scrape_wall(world.player());
    for (const Enemy& enemy : world.enemies()) {
        if (particles_.size() < kDusty && visible.contains(enemy.body.position)) scrape_wall(enemy);
    }
}

void Effects::react(const World& world, const Event& event) {
    using namespace events;
    const Vec2 at = event.at;
    const auto push_off = [&] {
        burst(at, {Form::Puff, kDust, 0.18 * girth_of(event), 20, {0, -1}}, 5, 3);
    };
    const auto smoke = [&](Vec2 feet) {
        burst(event.role->gait.chest(feet), {Form::Puff, faded(accent_of(event), 0.7), 0.22, 28},
              12, 7);
    };
    const auto triumph = [&] { celebrate(at - Vec2{0, 1.6}, ink::kGold, 1.8); };
    const Overloaded show{
        [&](Jumped) { push_off(); }, [&](Dashed) { push_off(); },
        [&](WallJumped) {
            if (const Character* who = world.character(event.who))
                kick_wall(event, who->body.wall.side);
        },
        [&](Sprung) {
            burst(at, {Form::Ring, ink::kGold, 0.9, 14});
            burst(at, {Form::Star, ink::kGold, 0.12, 16, {0, -6}}, 6, 6);
        },
        [&](TookHold) {
            if (const Character* who = world.character(event.who)) show_hold(*who);
        },
        [&](AirJumped) {
            burst(at, {Form::Ring, ink::kPaper, 0.6, 12});
            burst(at, {Form::Star, accent_of(event), 0.1, 18, {0, 3}}, 5, 4);
        },
        [&](Landed landed) { kick_up_dust(event, landed.impact); },
        [&](Hurt hurt) { show_blow(event, hurt.direction); },
        [&](Died died) { show_death(world, event, died.direction); },
        [&](Lunged) { kick_up_dust(event, kLungeDust); },
        [&](Bounced) {
            const Vec2 tip = at + Vec2{0, event.role->archetype.melee.reach_down / 2};
            burst(tip, {Form::Ring, ink::kSpirit, 1.1, 14});
            burst(tip, {Form::Star, ink::kSpirit, 0.14, 16, {0, -5}}, 7, 7);
        },
        [&](Blocked) { show_block(world, event); },
        [&](TakenDown) {
            burst(chest_of(event), {Form::Star, ink::kSpirit, 0.35, 9});
        },
        [&](Smashed smashed) { smash(world, world.level().props[smashed.prop], smashed.way); },
        [&](Rattled) {
            burst(at, {Form::Spark, ink::kPaper, 0.025, 10}, 4, 5);
        },
        [&](Pulled) {
            burst(chest_of(event), {Form::Ring, kTentacle, 1, 14});
        },
        [&](MissileBroke) {
            burst(at, {Form::Spark, ink::kPaper, 0.04, 14}, 6, 8);
        },
        [&](Teleported teleported) {
            smoke(teleported.to);
            smoke(at);
        },
        [&](Spawned) { is_boss_entrance(event, world) ? show_fury(event) : smoke(at); },
        [&](PhaseChanged) { show_fury(event); }, [&](Hid) { push_off(); },
        [&](Unlocked) { celebrate(at, ink::kGold, 1.3); },
        [&](PlateMoved) {
            burst(at, {Form::Puff, kDust, 0.12, 18, {0, -1}}, 6, 4);
        },
        [&](BellCut) {
            burst(at + kUp * 1.8, {Form::Spark, ink::kGold, 0.04, 22}, 12, 8);
        },
        [&](AlarmRaised) {
            for (const int size : {3, 6, 9})
                burst(at + kUp, {Form::Ring, ink::kBlood, 1.0 * size, 20 + 3 * size});
        },
        [&](PickedUp taken) {
            const PickupLook look = look_of(world.level().pickups[taken.pickup].kind);
            celebrate(at + kUp * kPickupHeight, look.colour, look.burst);
        },
        [&](CheckpointReached) { triumph(); }, [&](ExitOpened) { triumph(); },
        [&](Won) { triumph(); },
        [&](LeverThrown) {
            celebrate(at - Vec2{0, 0.5}, ink::kPaper, 0.8);
        },
        [&](Cracked cracked) { show_change(world, cracked.mechanism, false); },
        [&](Vanished vanished) { show_change(world, vanished.mechanism, true); },
        [&](Appeared appeared) { show_change(world, appeared.mechanism, false); },
        // These show on the characters and in the HUD.
        [](Alerted) {}, [](GaveUp) {}, [](WoundUp) {}, [](Swung) {}, [](Shot) {}, [](Reached) {},
        [](TeleportWarned) {}, [](WaveBegan) {}, [](AlarmCalled) {}};
    std::visit(show, event.what);
}

void Effects::celebrate(Vec2 at, Colour colour, double size) {
    burst(at, {Form::Ring, colour, size, 16});
    burst(at, {Form::Star, colour, 0.16, 28, {0, -1}}, static_cast<int>(size * 9), size * 8);
}

void Effects::scrape_wall(const Character& character) {
    const Body& body = character.body;
    if (!body.wall.sliding) return;
    const Vec2 sole = body.position + Vec2{body.wall.side * character.gait().width / 2, -0.15};
    burst(sole, {Form::Puff, kDust, 0.11, 18, {-body.wall.side * 0.8, -1}}, 1, 0.7);
    burst(sole + kUp * (character.gait().height * 0.7),
          {Form::Spark, ink::kGold, 0.022, 8, {-body.wall.side * 1.5, -3}}, 1, 2);
}

void Effects::kick_wall(const Event& jump, int side) {
    const Vec2 sole = jump.at + Vec2{side * (jump.role->gait.width / 2 + 0.1), 0};
    for (const double way : {-3.0, 3.0}) {
        burst(sole, {Form::Puff, kDust, 0.22 * girth_of(jump), 18, {-side * 1.5, way}}, 3, 1.5);
    }
}

void Effects::show_hold(const Character& character) {
    const Body& body = character.body;
    const Vec2 lip = body.hold + Vec2{body.facing * character.gait().width / 2, 0.45};
    const bool ledge = body.grip == Grip::Ledge;
    burst(ledge ? lip : character.chest(), {Form::Puff, kDust, 0.06, 14, {0, 2}}, ledge ? 5 : 2,
          2.5);
}

void Effects::kick_up_dust(const Event& landing, double impact) {
    for (const double side : {-0.2, 0.2}) {
        burst(landing.at, {Form::Puff, kDust, 0.2 * girth_of(landing), 22, {side * impact, -0.8}},
              std::min(static_cast<int>(impact / 5), 4), 1.5);
    }
}

void Effects::show_blow(const Event& blow, Vec2 direction) {
    burst(chest_of(blow), {Form::Star, Colour::White, 0.8, 7});
    burst(chest_of(blow), {Form::Spark, shaded(accent_of(blow), 0.4), 0.05, 20, direction * 7}, 12,
          12);
}

void Effects::show_block(const World& world, const Event& block) {
    const Character* bearer = world.character(block.who);
    const double way = bearer ? bearer->facing() : 0;
    const Vec2 boss = chest_of(block) + Vec2{way * (block.role->gait.width / 2 + 0.1), 0};
    burst(boss, {Form::Star, ink::kGold, 0.55, 8});
    burst(boss, {Form::Ring, ink::kPaper, 0.6, 10});
    burst(boss, {Form::Spark, ink::kGold, 0.04, 18, {way * 8, -3}}, 10, 9);
}

void Effects::show_death(const World& world, const Event& death, Vec2 direction) {
    if (is_stealthy(death, world)) return disarm(death, {});
    disarm(death, {sign(direction.x) * 3.0, -8});
    burst(chest_of(death), {Form::Ring, accent_of(death), 1.7, 18});
    burst(chest_of(death), {Form::Puff, faded(accent_of(death), 0.7), 0.2, 40, {0, -2}}, 10, 6);
    show_blow(death, direction);
}

void Effects::show_fury(const Event& event) {
    const Vec2 chest = chest_of(event);
    const Colour accent = accent_of(event);
    burst(chest, {Form::Puff, faded(ink::kNight, 0.8), 0.45, 40, {0, -2}}, 14, 10);
    burst(chest, {Form::Star, Colour::White, 2.2, 10});
    for (const int size : {2, 4, 6}) burst(chest, {Form::Ring, accent, 1.0 * size, 14 + 4 * size});
    burst(chest, {Form::Spark, shaded(accent, 0.3), 0.07, 36, {0, -5}}, 36, 24);
    kick_up_dust(event, 2 * kLungeDust);
}

void Effects::smash(const World& world, const Prop& prop, int way) {
    const Furniture& furniture = theme_of(world.level()).furniture;
    const bool lantern = prop.kind == PropKind::Lantern;
    const Drawing& piece = lantern ? furniture.pane : furniture.potsherd;
    const Box box = prop.box();
    for (int i = 0; i < kPropShards; ++i) {
        const Vec2 out = rotated({box.half().x * 0.6, 0}, 2 * kPi * i / kPropShards);
        const double size = random_.between(0.7, 1.2);
        throw_shard({box.centre() + out, random_.between(0, kPi),
                     bounds_of(piece).half() * (size * 0.8), 300 + random_.below(60)},
                    {&piece, {size, size}}, out * 12 + Vec2{way * 3.0, -5});
    }
    burst(box.centre(), {Form::Star, Colour::White, 0.5, 6});
    burst(box.centre(),
          lantern ? Particle{Form::Spark, ink::kGold, 0.05, 28}
                  : Particle{Form::Puff, kDust, 0.18, 26},
          10, lantern ? 9 : 4);
}

void Effects::show_change(const World& world, int mechanism, bool vanished) {
    const Piece& piece = world.terrain().mechanisms()[mechanism].piece();
    const Pose pose = world.terrain().mechanisms()[mechanism].pose(world.tick());
    if (vanished && piece.crumble) shatter(piece.polygon, pose);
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

void Effects::disarm(const Event& death, Vec2 velocity) {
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
