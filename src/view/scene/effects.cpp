#include "view/scene/effects.hpp"

#include "core/overloaded.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/blows.hpp"
#include "view/scene/bosses.hpp"
#include "view/scene/cast/missiles.hpp"
#include "view/scene/furnishings.hpp"

namespace ledgehound {
namespace {

using Form = Particle::Form;

const Colour kDust{226, 214, 204, 170};
/// With this many about, enemies kick up no more dust, which leaves room for blows and the player.
constexpr std::size_t kDusty = 80;
constexpr int kMostBlows = 4;  ///< On enemies, shown in one tick.
constexpr double kNotice = 8;  ///< Tiles out of view at which events still count.
constexpr Tick kFootfallTicks = 11;
constexpr Tick kScrapeTicks = 4;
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
    particles_.step();
    shards_.step(world);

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
        particles_.burst(body.position, {Form::Puff, kDust, 0.1, 20, {-body.velocity.x * 0.12, -1}},
                         2, 0.8);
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
        particles_.burst(at, {Form::Puff, kDust, 0.18 * girth_of(event), 20, {0, -1}}, 5, 3);
    };
    const auto smoke = [&](Vec2 feet) {
        particles_.burst(event.role->gait.chest(feet),
                         {Form::Puff, faded(accent_of(event), 0.7), 0.22, 28}, 12, 7);
    };
    const auto triumph = [&] { celebrate(at - Vec2{0, 1.6}, ink::kGold, 1.8); };
    const Overloaded show{
        [&](Jumped) { push_off(); }, [&](Dashed) { push_off(); },
        [&](WallJumped) {
            if (const Character* who = world.character(event.who))
                kick_wall(event, who->body.wall.side);
        },
        [&](Sprung) {
            particles_.burst(at, {Form::Ring, ink::kGold, 0.9, 14});
            particles_.burst(at, {Form::Star, ink::kGold, 0.12, 16, {0, -6}}, 6, 6);
        },
        [&](TookHold) {
            if (const Character* who = world.character(event.who)) show_hold(*who);
        },
        [&](AirJumped) {
            particles_.burst(at, {Form::Ring, ink::kPaper, 0.6, 12});
            particles_.burst(at, {Form::Star, accent_of(event), 0.1, 18, {0, 3}}, 5, 4);
        },
        [&](Landed landed) { kick_up_dust(event, landed.impact); },
        [&](Hurt hurt) { show_blow(event, hurt.direction); },
        [&](Died died) { show_death(world, event, died.direction); },
        [&](Lunged) { kick_up_dust(event, kLungeDust); },
        [&](Bounced) {
            const Vec2 tip = at + Vec2{0, event.role->archetype.melee.reach_down / 2};
            particles_.burst(tip, {Form::Ring, ink::kSpirit, 1.1, 14});
            particles_.burst(tip, {Form::Star, ink::kSpirit, 0.14, 16, {0, -5}}, 7, 7);
        },
        [&](Blocked) { show_block(world, event); },
        [&](TakenDown) {
            particles_.burst(chest_of(event), {Form::Star, ink::kSpirit, 0.35, 9});
        },
        [&](Smashed smashed) { smash(world, world.level().props[smashed.prop], smashed.way); },
        [&](Rattled) {
            particles_.burst(at, {Form::Spark, ink::kPaper, 0.025, 10}, 4, 5);
        },
        [&](Pulled) {
            particles_.burst(chest_of(event), {Form::Ring, kTentacle, 1, 14});
        },
        [&](MissileBroke) {
            particles_.burst(at, {Form::Spark, ink::kPaper, 0.04, 14}, 6, 8);
        },
        [&](Teleported teleported) {
            smoke(teleported.to);
            smoke(at);
        },
        [&](Spawned) { is_boss_entrance(event, world) ? show_fury(event) : smoke(at); },
        [&](PhaseChanged) { show_fury(event); }, [&](Hid) { push_off(); },
        [&](Unlocked) { celebrate(at, ink::kGold, 1.3); },
        [&](PlateMoved) {
            particles_.burst(at, {Form::Puff, kDust, 0.12, 18, {0, -1}}, 6, 4);
        },
        [&](BellCut) {
            particles_.burst(at + kUp * 1.8, {Form::Spark, ink::kGold, 0.04, 22}, 12, 8);
        },
        [&](AlarmRaised) {
            for (const int size : {3, 6, 9})
                particles_.burst(at + kUp, {Form::Ring, ink::kBlood, 1.0 * size, 20 + 3 * size});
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
    particles_.burst(at, {Form::Ring, colour, size, 16});
    particles_.burst(at, {Form::Star, colour, 0.16, 28, {0, -1}}, static_cast<int>(size * 9),
                     size * 8);
}

void Effects::scrape_wall(const Character& character) {
    const Body& body = character.body;
    if (!body.wall.sliding) return;
    const Vec2 sole = body.position + Vec2{body.wall.side * character.gait().width / 2, -0.15};
    particles_.burst(sole, {Form::Puff, kDust, 0.11, 18, {-body.wall.side * 0.8, -1}}, 1, 0.7);
    particles_.burst(sole + kUp * (character.gait().height * 0.7),
                     {Form::Spark, ink::kGold, 0.022, 8, {-body.wall.side * 1.5, -3}}, 1, 2);
}

void Effects::kick_wall(const Event& jump, int side) {
    const Vec2 sole = jump.at + Vec2{side * (jump.role->gait.width / 2 + 0.1), 0};
    for (const double way : {-3.0, 3.0}) {
        particles_.burst(sole, {Form::Puff, kDust, 0.22 * girth_of(jump), 18, {-side * 1.5, way}},
                         3, 1.5);
    }
}

void Effects::show_hold(const Character& character) {
    const Body& body = character.body;
    const Vec2 lip = body.hold + Vec2{body.facing * character.gait().width / 2, 0.45};
    const bool ledge = body.grip == Grip::Ledge;
    particles_.burst(ledge ? lip : character.chest(), {Form::Puff, kDust, 0.06, 14, {0, 2}},
                     ledge ? 5 : 2, 2.5);
}

void Effects::kick_up_dust(const Event& landing, double impact) {
    for (const double side : {-0.2, 0.2}) {
        particles_.burst(landing.at,
                         {Form::Puff, kDust, 0.2 * girth_of(landing), 22, {side * impact, -0.8}},
                         std::min(static_cast<int>(impact / 5), 4), 1.5);
    }
}

void Effects::show_blow(const Event& blow, Vec2 direction) {
    particles_.burst(chest_of(blow), {Form::Star, Colour::White, 0.8, 7});
    particles_.burst(chest_of(blow),
                     {Form::Spark, shaded(accent_of(blow), 0.4), 0.05, 20, direction * 7}, 12, 12);
}

void Effects::show_block(const World& world, const Event& block) {
    const Character* bearer = world.character(block.who);
    const double way = bearer ? bearer->facing() : 0;
    const Vec2 boss = chest_of(block) + Vec2{way * (block.role->gait.width / 2 + 0.1), 0};
    particles_.burst(boss, {Form::Star, ink::kGold, 0.55, 8});
    particles_.burst(boss, {Form::Ring, ink::kPaper, 0.6, 10});
    particles_.burst(boss, {Form::Spark, ink::kGold, 0.04, 18, {way * 8, -3}}, 10, 9);
}

void Effects::show_death(const World& world, const Event& death, Vec2 direction) {
    if (is_stealthy(death, world)) return shards_.disarm(death, {});
    shards_.disarm(death, {sign(direction.x) * 3.0, -8});
    particles_.burst(chest_of(death), {Form::Ring, accent_of(death), 1.7, 18});
    particles_.burst(chest_of(death), {Form::Puff, faded(accent_of(death), 0.7), 0.2, 40, {0, -2}},
                     10, 6);
    show_blow(death, direction);
}

void Effects::show_fury(const Event& event) {
    const Vec2 chest = chest_of(event);
    const Colour accent = accent_of(event);
    particles_.burst(chest, {Form::Puff, faded(ink::kNight, 0.8), 0.45, 40, {0, -2}}, 14, 10);
    particles_.burst(chest, {Form::Star, Colour::White, 2.2, 10});
    for (const int size : {2, 4, 6})
        particles_.burst(chest, {Form::Ring, accent, 1.0 * size, 14 + 4 * size});
    particles_.burst(chest, {Form::Spark, shaded(accent, 0.3), 0.07, 36, {0, -5}}, 36, 24);
    kick_up_dust(event, 2 * kLungeDust);
}

void Effects::smash(const World& world, const Prop& prop, int way) {
    shards_.smash(prop, theme_of(world.level()).furniture, way);
    const bool lantern = prop.kind == PropKind::Lantern;
    const Box box = prop.box();
    particles_.burst(box.centre(), {Form::Star, Colour::White, 0.5, 6});
    particles_.burst(box.centre(),
                     lantern ? Particle{Form::Spark, ink::kGold, 0.05, 28}
                             : Particle{Form::Puff, kDust, 0.18, 26},
                     10, lantern ? 9 : 4);
}

void Effects::show_change(const World& world, int mechanism, bool vanished) {
    const Piece& piece = world.terrain().mechanisms()[mechanism].piece();
    const Pose pose = world.terrain().mechanisms()[mechanism].pose(world.tick());
    if (vanished && piece.crumble) shards_.shatter(piece.polygon, pose);
    const Particle mote = piece.blink ? Particle{Form::Star, ink::kSpirit, 0.12, 20}
                                      : Particle{Form::Puff, kDust, 0.12, 30, {0, 2}};
    for (int i = 0; i < 10; ++i) {
        const std::size_t side = random_.next() % piece.polygon.size();
        const Vec2 at = lerp(piece.polygon[side], piece.polygon[(side + 1) % piece.polygon.size()],
                             random_.between(0, 1));
        particles_.burst(pose.to_world(at), mote, 1, 1.5);
    }
}

void Effects::clear() {
    particles_.clear();
    shards_.clear();
}

}  // namespace ledgehound
