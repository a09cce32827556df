#include "nav/baker.hpp"

#include "nav/bake/incremental.hpp"
#include "support/baked.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

/// It teleports, so those links are compared too.
constexpr const char* kWraith = "wraith";

/// One of the things that a designer does.
void edit(Level& level, Random& random) {
    const Vec2 at{random.between(level.bounds.min.x, level.bounds.max.x - 4),
                  random.between(level.bounds.min.y, level.bounds.max.y)};
    const auto piece = level.terrain.begin() + random.below(std::ssize(level.terrain));
    Piece added{static_cast<Material>(random.below(3)), corners({at, at + Vec2{3, 0.5}})};
    switch (random.below(7)) {
        case 0:
            level.terrain.erase(piece);
            break;
        case 1:
            for (Vec2& corner : piece->polygon) corner += {0.5, -0.75};
            break;
        case 2:
            level.bounds.max += Vec2{random.between(-3, 3), random.between(-3, 3)};
            break;
        case 3:
            added.move = Path{{{2, -2}}};
            level.terrain.insert(piece, added);
            break;
        case 4:
            added.door = Door{"gate"};
            [[fallthrough]];
        case 5:
            level.terrain.insert(piece, added);
            break;
        default:
            level.terrain.push_back({.polygon = corners(Box::around(at, {9, 9}))});
    }
}

using Rebaking = testing::TestWithParam<const char*>;

TEST_P(Rebaking, GivesTheGraphOfAFullBakeAfterEveryEdit) {
    Level level = shipped_stage(std::string("campaign/") + GetParam())->level();
    Random random(sample_size("LEDGEHOUND_SEED", 1));
    auto earlier = std::make_unique<Baked>(level, kWraith);
    int reused = 0;
    for (int i = 0; i < 5 * sample_size("LEDGEHOUND_EFFORT", 1); ++i) {
        if (level.terrain.empty()) level.terrain.push_back({.polygon = corners({{1, 1}, {2, 2}})});
        edit(level, random);
        auto again =
            std::make_unique<Baked>(level, kWraith, BakeOptions{.earlier = &earlier->graph});
        ASSERT_TRUE(again->graph.links() == Baked(level, kWraith).graph.links())
            << "after edit " << i;

        const IncrementalBake incremental(&earlier->graph, again->graph.surfaces());
        for (int id = 0; id < again->graph.surfaces().size(); ++id)
            reused += incremental.candidates(id) ? 1 : 0;
        earlier = std::move(again);
    }
    EXPECT_GT(reused, earlier->graph.surfaces().size());
}

INSTANTIATE_TEST_SUITE_P(Levels, Rebaking,
                         testing::Values("03-broken-wall.json", "04-drawbridge.json",
                                         "08-lifts.json"));

TEST(Baking, AfterAnEditAmongLaddersWallsAndSpringsGivesTheGraphOfAFullBake) {
    for (int seed = 1; seed <= 6 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        Level level = random_level(random);
        add_climbing(level, random);
        const Baked earlier(level, "random");
        const auto ladder = std::ranges::find(level.terrain, Material::Ladder, &Piece::material);
        if (seed % 2 == 0) {
            ladder->polygon[2].y = ladder->polygon[3].y += 1.5;
        } else {
            edit(level, random);
        }
        EXPECT_TRUE(Baked(level, "random", {.earlier = &earlier.graph}).graph.links() ==
                    Baked(level, "random").graph.links())
            << "seed " << seed;
    }
}

TEST(Baking, TakesNothingFromTheGraphOfAnotherGait) {
    const Level level = shipped_stage("mechanisms/door.json")->level();
    const Baked other(level, "brute");
    EXPECT_TRUE(Baked(level, kWraith, {.earlier = &other.graph}).graph.links() ==
                Baked(level, kWraith).graph.links());
}

TEST(Baking, GivesTheSameGraphOnAnyNumberOfThreads) {
    const Level level = shipped_stage("campaign/04-drawbridge.json")->level();
    const Baked alone(level, kWraith, {.threads = 1});
    EXPECT_GT(alone.graph.links().size(), 100);
    EXPECT_TRUE(alone.graph.links() == Baked(level, kWraith, {.threads = 5}).graph.links());
}

TEST(Baking, ReportsRisingProgressAndCanBeAbandoned) {
    const Level level = shipped_stage("campaign/01-gatehouse.json")->level();
    std::vector<double> shares;
    const auto give_up_half_way = [&](double share) {
        shares.push_back(share);
        if (share > 0.5) throw std::runtime_error("enough");
    };
    EXPECT_THROW(Baked(level, kWraith, {give_up_half_way}), std::runtime_error);
    EXPECT_GT(shares.size(), 20);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_LT(shares.back(), 1);
}

}  // namespace
}  // namespace ledgehound
