#include <rapidcheck.h>

#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

/// Button masks, each held for some ticks. RapidCheck shrinks a failing script to a short one.
using Script = std::vector<std::pair<std::uint8_t, std::uint8_t>>;

template <typename Property>
void check(int runs, Property property) {
    rc::detail::TestParams params;
    params.seed = static_cast<std::uint64_t>(sample_size("LEDGEHOUND_SEED", 1));
    params.maxSuccess = runs * sample_size("LEDGEHOUND_EFFORT", 1);
    params.maxSize = 120;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

auto any_seed() {
    return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
}

template <typename AfterTick>
void play(World& world, const Script& script, AfterTick after_tick) {
    for (const auto& [mask, ticks] : script) {
        Buttons buttons;
        for (int bit = 0; bit < 8; ++bit)
            buttons.set(static_cast<Button>(bit), (mask >> bit & 1) != 0);
        for (int tick = 0; tick <= ticks % 30; ++tick) {
            world.step(buttons);
            after_tick();
        }
    }
}

bool in_a_solid(const Character& character, const World& world) {
    return character.alive() &&
           world.probe().overlaps(character.box().grown(-2 * kSlop), Material::Solid);
}

TEST(Properties, ThePlayerIsNeverInsideASolid) {
    check(150, [](const Script& script) {
        Random random(any_seed());
        World world(stage_of(random_level(random, random.chance(0.6))),
                    {.enemies = false, .invulnerable = true});
        play(world, script, [&] {
            RC_ASSERT(std::isfinite(length(world.player().body.position)));
            RC_ASSERT_FALSE(in_a_solid(world.player(), world));
        });
    });
}

TEST(Properties, ABodyLeftAloneAlwaysComesToGroundThatItCanJumpFrom) {
    check(150, [](const Script& script) {
        Random random(any_seed());
        World world(stage_of(random_level(random)), {.enemies = false, .invulnerable = true});
        play(world, script, [] {});
        RC_ASSERT(run_until(world, 600, [](const World& now) {
            return now.player().body.grounded() || now.outcome() == Outcome::Dead;
        }));
    });
}

TEST(Properties, EnemiesStayOutOfSolidsAndACopyOfTheWorldEndsUpTheSame) {
    check(8, [](const Script& before, const Script& after) {
        Random random(any_seed());
        const Level level = random_level(random, true);
        World first(stage_of(level), {.seed = 7, .invulnerable = true});
        play(first, before, [] {});
        World copy = first;
        play(first, after, [&] {
            for (const Enemy& enemy : first.enemies()) RC_ASSERT_FALSE(in_a_solid(enemy, first));
        });
        play(copy, after, [] {});
        World afresh(stage_of(level), {.seed = 7, .invulnerable = true});
        play(afresh, before, [] {});
        play(afresh, after, [] {});

        for (const World* other : {&copy, &afresh}) {
            RC_ASSERT(other->player().body == first.player().body);
            RC_ASSERT(std::ranges::equal(other->enemies(), first.enemies(), {}, &Enemy::body,
                                         &Enemy::body));
        }
    });
}

TEST(Properties, AnEnemyWithARouteIsNeverStuck) {
    check(6, [] {
        Random random(any_seed());
        const auto stage = stage_of(random_level(random));
        Router& router = stage->role("random").router();
        const SurfaceMap& map = router.surfaces();
        for (int trip = 0; trip < 40; ++trip) {
            const int from = random.below(map.size());
            const int to = random.below(map.size());
            // On a sliver of a surface, a position does not say which surface is meant.
            if (!router.connected(from, to) ||
                std::min(map[from].span().size(), map[to].span().size()) < 0.3)
                continue;
            const ChaseCase chase{"random", map[from].at(map[from].span().middle()),
                                  map[to].at(map[to].span().middle()), 7200};
            RC_LOG() << "trip " << trip << " from surface " << from << " to " << to << '\n';
            RC_ASSERT(run_chase(stage, chase).arrived);
        }
    });
}

}  // namespace
}  // namespace ledgehound
