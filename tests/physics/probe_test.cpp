#include "physics/probe.hpp"

#include <gtest/gtest.h>

#include "support/random_level.hpp"

namespace ledgehound {
namespace {

// A box wanders through walls, spikes and mechanisms, and out of the level.
TEST(Clearance, ChangesNoAnswer) {
    int spared = 0;
    int contacts = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Terrain terrain(random_level(random, seed % 2 == 1));
        const Switches switches(terrain);
        const Box range = terrain.bounds().grown(3);
        Clearance clearance;
        Probe remembering(terrain, switches, 0);
        remembering.use(&clearance);
        Vec2 centre = range.centre();
        Vec2 move;
        for (Tick tick = 1; tick < 1500; ++tick) {
            if (tick % 25 == 1)
                move = {random.between(-0.4, 0.4),
                        random.chance(0.5) ? 0 : random.between(-0.4, 0.4)};
            const Box box = Box::around(centre, {0.35, 0.7});
            spared += clearance.of_edges.contains(box) || clearance.of_sides.contains(box) ? 1 : 0;
            remembering.set_tick(tick);
            Probe fresh(terrain, switches, tick);
            const Filter filter{.one_way_lift = 0.5};
            const auto expected = fresh.sweep(box, move, filter);
            const auto found = remembering.sweep(box, move, filter);
            ASSERT_EQ(found.has_value(), expected.has_value()) << seed << " at tick " << tick;
            ASSERT_EQ(remembering.meets_spikes(box, move), fresh.meets_spikes(box, move)) << seed;
            ASSERT_EQ(remembering.take_footprint(), fresh.take_footprint());
            ASSERT_EQ(remembering.take_effort(), fresh.take_effort());
            contacts += expected ? 1 : 0;
            centre = range.clamp(centre + move);
        }
    }
    EXPECT_GT(spared, 10'000);
    EXPECT_GT(contacts, 100);
}

TEST(BoxGrid, KnowsOfNoRoomThatABoxReachesInto) {
    Random random(1);
    const auto somewhere = [&](double size) {
        return Box::around({random.between(-30, 30), random.between(-30, 30)},
                           {random.between(0, size), random.between(0, size)});
    };
    std::vector<Box> boxes(100);
    std::ranges::generate(boxes, [&] { return somewhere(2); });
    const BoxGrid grid(boxes, 1.5);
    int roomy = 0;
    for (int i = 0; i < 2000; ++i) {
        const Box region = somewhere(1).moved({random.between(-9, 9), random.between(-9, 9)});
        const Box room = grid.room_around(region);
        if (!room.contains(region)) continue;
        ++roomy;
        for (const Box& box : boxes) ASSERT_FALSE(box.grown(0.05).overlaps(room)) << i;
    }
    EXPECT_GT(roomy, 1000);
}

}  // namespace
}  // namespace ledgehound
