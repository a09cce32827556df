// The overlay across a reload of its level.
#include <SFML/Window/Event.hpp>

#include "app/fake_events.hpp"
#include "support/levels.hpp"
#include "view/overlay/overlay.hpp"
#include "view/overlay/route_query.hpp"

namespace ledgehound::overlay {
namespace {

World yard_with(const std::string& enemies) {
    return World(stage_of(parse_level(R"({"terrain": [{"rect": [0, 3, 40, 1]}],
        "player": {"at": [1, 3]}, "enemies": [)" +
                                      enemies + "]}")));
}

TEST(OverlayReload, KeepsTheZoomThePauseAndTheSpeed) {
    const World before = yard_with("");
    const World after = yard_with("");
    Overlay overlay(before.stage(), true);
    sf::Event wheel{sf::Event::MouseWheelScrolled, {}};
    wheel.mouseWheelScroll = {sf::Mouse::VerticalWheel, -2, 0, 0};
    for (const sf::Event& event :
         {wheel, fake::key(sf::Keyboard::F5, true), fake::key(sf::Keyboard::F7, true)})
        overlay.handle(event, before, {});
    const double tiles = overlay.tiles();
    overlay.carry_on_in(after, before);
    EXPECT_GT(tiles, Camera::kPlayTiles);
    EXPECT_EQ(overlay.tiles(), tiles);
    EXPECT_TRUE(overlay.paused());
    EXPECT_LT(overlay.speed(), 1);
}

TEST(OverlayReload, KeepsThePickedEnemyThroughEditsToTheList) {
    const std::string grunt = R"({"at": [20, 3]})";
    const std::string hound = R"({"archetype": "hound", "at": [30, 3]})";
    const World before = yard_with(grunt + "," + hound);
    RouteQuery earlier(before.stage());
    earlier.pick(before.enemies()[1]);
    const auto picked_x = [&](const std::string& enemies) {
        const World world = yard_with(enemies);
        RouteQuery query(world.stage());
        query.ask_again(earlier, before, world);
        query.update(world, {});
        EXPECT_EQ(query.role().archetype.name, "hound");
        EXPECT_TRUE(query.start());
        return query.enemy(world) ? query.enemy(world)->body.position.x : 0;
    };
    EXPECT_EQ(picked_x(grunt + "," + hound), 30);
    EXPECT_EQ(picked_x(R"({"at": [9, 3]},)" + grunt + "," + hound), 30);
    EXPECT_EQ(picked_x(grunt + R"(, {"archetype": "hound", "at": [35, 3]})"), 35);
    EXPECT_EQ(picked_x(grunt), 0);
}

}  // namespace
}  // namespace ledgehound::overlay
