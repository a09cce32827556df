#include "nav/bake/incremental.hpp"
#include "support/baked.hpp"
#include "support/chases.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

/// A deck from wall to wall, with ledges above it and below, over a floor.
Rows long_deck(Random& random) {
    constexpr int kWidth = 160;
    Rows rows = flat(kWidth, 16);
    rows[9].assign(kWidth, random.chance(0.5) ? '#' : '=');
    for (const int row : {6, 13}) {
        for (int x = 2 + random.below(6); x < kWidth - 8; x += 8 + random.below(12))
            rows[row].replace(x, 3, 3, random.chance(0.5) ? '#' : '=');
    }
    rows[15][1] = 'P';
    return rows;
}

/// Of the searches in `graph`, the share that `earlier` can answer.
double share_reused(const Graph& earlier, const Graph& graph) {
    const IncrementalBake incremental(&earlier, graph.surfaces());
    double searches = 0;
    double reused = 0;
    for (int from = 0; from < graph.surfaces().size(); ++from) {
        for (const BakeCache::Search& search : graph.cache(from).searches) {
            ++searches;
            reused += incremental.links(from, search.to, search.effort) ? 1 : 0;
        }
    }
    return reused / searches;
}

std::size_t searches_in(const Graph& graph) {
    std::size_t count = 0;
    for (int id = 0; id < graph.surfaces().size(); ++id) count += graph.cache(id).searches.size();
    return count;
}

TEST(BakeCost, CuttingOrMendingALongFloorGivesTheGraphOfAFullBake) {
    for (int seed = 1; seed <= 6 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        Rows rows = long_deck(random);
        const char* name = std::array{"grunt", "hound", "acrobat"}[seed % 3];
        const Level whole = level_of(rows);
        const int size = 1 + random.below(4);
        rows[random.chance(0.7) ? 9 : 16].replace(random.below(156), size, size,
                                                  ".^=L"[random.below(4)]);
        const Level cut = level_of(rows);

        const Baked before(whole, name);
        const Baked after(cut, name);
        EXPECT_TRUE(Baked(cut, name, {.earlier = &before.graph}).graph.links() ==
                    after.graph.links())
            << "cut, on seed " << seed;
        EXPECT_TRUE(Baked(whole, name, {.earlier = &after.graph}).graph.links() ==
                    before.graph.links())
            << "mended, on seed " << seed;
    }
}

TEST(BakeCost, CuttingALongFloorLeavesItsFarPartsAlone) {
    Random random(1);
    Rows rows = long_deck(random);
    const Baked before(level_of(rows), "grunt");
    rows[9].replace(10, 3, "...");
    EXPECT_GT(share_reused(before.graph, Baked(level_of(rows), "grunt").graph), 0.5);
}

TEST(BakeCost, AmongCrowdedLiftsEachIsSearchedToItsNearestAndAllAreReached) {
    constexpr int kLifts = 40;
    Rows rows = flat(24, 12);
    rows[11][1] = 'P';
    Level level = level_of(rows);
    for (int i = 0; i < kLifts; ++i) {
        const Vec2 at = Vec2{2, 2} + Vec2{2.2 * (i % 8), 2 * std::floor(i / 8.0)};
        level.terrain.push_back(
            {Material::OneWay, corners({at, at + Vec2{1.5, 0.25}}), Path{{{1, -1}}, 1 + 0.05 * i}});
    }
    const auto stage = stage_of(level);
    Router& router = stage->role("grunt").router();
    EXPECT_LT(searches_in(router.graph()), 20U * kLifts);
    const int floor = router.surfaces().spot_at({1, 12}, 0).surface;
    EXPECT_THAT(router.reachable(floor), testing::Each(true));
}

TEST(BakeCost, ALongJumpThatIsTheOnlyWayIsFoundPastManyNearerOnes) {
    Rows rows = flat(70, 14);
    rows[14].replace(20, 24, 24, '.');
    for (const int row : {5, 8, 11}) {
        for (const int x : {2, 7, 12, 16, 46, 51, 56, 61}) rows[row].replace(x, 2, "==");
    }
    rows[13][1] = 'g';
    rows[13][68] = 'P';
    EXPECT_THAT(chase(rows, R"("archetypes": {"grunt": {"movement": {"air_jumps": 8}}})"),
                ArrivesCleanly());
}

}  // namespace
}  // namespace ledgehound
