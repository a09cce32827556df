#include "support/levels.hpp"
#include "view/draw/camera.hpp"
#include "view/draw/painter.hpp"
#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

double area_of(const Painter& painter) {
    double area = 0;
    Polygon triangle;
    for (const sf::Vertex& vertex : painter.vertices()) {
        triangle.push_back({vertex.position.x, vertex.position.y});
        if (triangle.size() < 3) continue;
        area += std::abs(signed_area(triangle));
        triangle.clear();
    }
    return area;
}

TEST(Painter, CoversAConcavePolygonExactlyOnceInEitherWinding) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        Polygon shape = star({}, 1, 1, 2 + random.below(20));
        for (Vec2& corner : shape) corner = corner * random.between(10, 100);
        if (i % 2 == 0) std::ranges::reverse(shape);
        Painter painter;
        painter.smooth = false;
        painter.polygon(shape, ink::kGold);
        EXPECT_NEAR(area_of(painter), std::abs(signed_area(shape)), 0.1);
    }
}

TEST(Painter, KeepsItsPrecisionFarFromTheOrigin) {
    const Camera camera{};
    Camera far = camera;
    far.centre = {49'999, 49'999};
    Painter here(camera.frame());
    Painter there(far.frame());
    here.rect({{0.001, 0}, {1, 1}}, ink::kGold);
    there.rect(Box{{0.001, 0}, {1, 1}}.moved(far.centre), ink::kGold);
    EXPECT_NEAR(here.vertices()[0].position.x, there.vertices()[0].position.x, 1e-3);
}

TEST(Shapes, ClipPolygonsAndSegments) {
    const Box box{{0, 0}, {2, 2}};
    EXPECT_DOUBLE_EQ(signed_area(clipped(corners(box.moved({1, 1})), corners(box))), 1);
    EXPECT_TRUE(clipped(corners(box.moved({5, 0})), corners(box)).empty());
    EXPECT_EQ(clipped({-2, 1}, {6, 1}, box), (Span{0.25, 0.5}));
    EXPECT_TRUE(clipped({-2, 3}, {6, 3}, box).empty());
}

TEST(Camera, TurnsPixelsBackIntoTheSamePlace) {
    const Box region{{-7, 3}, {90, 20}};
    const Camera camera = Camera::fitting(region, {640, 480});
    EXPECT_THAT(camera.to_world(camera.to_pixel({12.3, 4.5})), IsNear(Vec2{12.3, 4.5}, 1e-9));
    EXPECT_TRUE(camera.visible().grown(0.1).contains(region));
    EXPECT_NEAR(camera.visible().size().x, region.size().x, 1e-9);
}

TEST(Camera, KeepsHerInViewAndStaysInBoundsInAnyWindow) {
    const Box bounds{{0, 0}, {300, 200}};
    for (const Vec2 window : {Vec2{1280, 720}, {400, 900}, {3440, 600}}) {
        Camera camera;
        camera.window = window;
        Camera::Subject her{{1, 1}, {20, 24}, 1, false};
        camera.jump_to(her, bounds);
        for (int tick = 0; tick < 1000; ++tick) {
            her.feet += her.velocity * kTickSeconds;
            her.feet = {std::min(her.feet.x, 299.0), std::min(her.feet.y, 199.0)};
            camera.follow(her, bounds, kTickSeconds);
            const Box seen = camera.visible();
            ASSERT_TRUE(seen.contains(her.feet));
            ASSERT_TRUE(seen.min.x > -0.05 && seen.max.x < 300.05 && seen.max.y < 201.05);
        }
    }
}

TEST(Camera, LooksAheadAndIgnoresASmallJump) {
    const Box bounds{{0, 0}, {300, 200}};
    Camera camera;
    camera.jump_to({{100, 100}, {}, -1}, bounds);
    const Vec2 rest = camera.centre;
    EXPECT_LT(rest.x, 98);
    camera.follow({{100, 97}, {}, -1, false}, bounds, 1);
    EXPECT_EQ(camera.centre, rest);
}

}  // namespace
}  // namespace ledgehound
