#include "soak/monkey.hpp"

namespace ledgehound::soak {
namespace {

constexpr Tick kMourning = 40;
constexpr double kStrikeWithin = 1.5;

/// How often each is held in a mash, in the order of `Button`.
constexpr std::array<double, kButtonNames.size()> kOdds{0.4,  0.45, 0.15, 0.45, 0.1,
                                                        0.15, 0.2,  0.1,  0.1,  0.05};

bool something_to_strike(const World& world) {
    const auto near = [&](Vec2 at) {
        return distance(at, world.player().body.position) < kStrikeWithin;
    };
    return std::ranges::any_of(world.level().levers, near, &Lever::at) ||
           std::ranges::any_of(world.enemies(),
                               [&](const Enemy& enemy) { return near(enemy.body.position); });
}

}  // namespace

Vec2 choose_place(const World& world, Random& random) {
    const Level& level = world.level();
    const auto any = [&](const auto& list) -> const auto& {
        return list[random.below(static_cast<int>(list.size()))];
    };
    const int kind = random.below(8);
    if (kind < 2 && !world.enemies().empty()) return any(world.enemies()).body.position;
    if (kind == 2 && !level.levers.empty()) return any(level.levers).at;
    if (kind == 3 && !level.checkpoints.empty()) return any(level.checkpoints);
    if (kind == 4 && level.exit) return *level.exit;

    const SurfaceMap& map = world.player().role->router().surfaces();
    if (map.size() == 0) return level.player.at;
    int surface = random.below(map.size());
    for (int tries = 0; kind == 5 && tries < 50 && map[surface].stable(); ++tries)
        surface = random.below(map.size());
    const Span span = map[surface].span();
    return map.position({surface, random.between(span.low, span.high)}, world.tick());
}

TickInput Monkey::choose(const Timeline& timeline) {
    const World& world = timeline.world();
    if (timeline.since_outcome() >= kMourning || random_.chance(0.0001)) {
        left_ = 0;
        return {.retry = true};
    }
    if (left_-- <= 0) change_mood(world);
    if (mood_ == Mood::Rest) return {.invulnerable = invulnerable_};
    return {mood_ == Mood::Travel ? travel(world) : mash(), invulnerable_};
}

void Monkey::change_mood(const World& world) {
    const double roll = random_.between(0, 1);
    mood_ = roll < 0.5 ? Mood::Travel : roll < 0.92 ? Mood::Mash : Mood::Rest;
    constexpr std::array<double, 3> kSeconds{12, 3, 45};
    left_ = to_ticks(kSeconds[static_cast<int>(mood_)] * random_.between(0.5, 1.5));
    invulnerable_ = random_.chance(mood_ == Mood::Rest ? 0.8 : 0.3);
    destination_ = choose_place(world, random_);
    navigator_ = {};
}

Buttons Monkey::travel(const World& world) {
    const Character& player = world.player();
    if (!player.alive() || player.stunned > 0) {
        navigator_.interrupt();
        return {};
    }
    Probe probe = world.probe();
    Buttons buttons = navigator_.go_to({*player.role, player.body, probe}, destination_);
    if (navigator_.settled()) left_ = std::min(left_, kTicksPerSecond / 2);
    return buttons.set(Button::Attack, random_.chance(0.06) && something_to_strike(world));
}

Buttons Monkey::mash() {
    if (random_.chance(0.08)) {
        for (std::size_t i = 0; i < kOdds.size(); ++i)
            held_.set(static_cast<Button>(i), random_.chance(kOdds[i]));
    }
    return held_;
}

}  // namespace ledgehound::soak
