#include <rapidcheck.h>

#include "soak/inspector.hpp"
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

TEST(Properties, ThePlayerIsNeverInsideASolid) {
    check(150, [](const Script& script) {
        Random random(any_seed());
        World world(stage_of(random_level(random, random.chance(0.6))),
                    {.enemies = false, .invulnerable = true});
        soak::Inspector inspector;
        play(world, script, [&] {
            if (const auto fault = inspector.inspect(world)) RC_FAIL(*fault);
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
