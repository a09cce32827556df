// An enemy chases a point across a pit and up a tower, in a loop that this program owns.
#include <iostream>

#include <ledgehound/ai/mind.hpp>
#include <ledgehound/level/cast_reader.hpp>
#include <ledgehound/movement/controller.hpp>

int main() {
    using namespace ledgehound;

    const Terrain terrain(Level{.tiles = {"................",  //
                                          ".............###",  //
                                          ".............###",  //
                                          ".........===.###",  //
                                          ".............###",  //
                                          "####...#########"},
                                .bounds = {{0, 0}, {16, 6}}});
    const Switches switches(terrain);
    Probe probe(terrain, switches, /*tick=*/0);

    const Role grunt(load_cast(ARCHETYPES).at("grunt"), terrain);
    const Spawn spawn{.at = {1.5, 5}, .relentless = true};
    Body body = place_body(spawn.at, grunt.gait, probe);
    Mind mind(spawn, grunt.archetype, /*id=*/0, /*seed=*/0);

    const Vec2 point{14.5, 1};
    const Quarry quarry{.feet = point, .box = grunt.gait.box(point), .attackable = false};

    for (Tick tick = 1; tick <= 10 * kTicksPerSecond; ++tick) {
        const Buttons buttons = mind.think({.agent = {grunt, body, probe}, .quarry = quarry});
        probe.set_tick(tick);
        if (step(body, buttons, grunt.gait, probe).jumped) {
            std::cout << "tick " << tick << ": jumps at x = " << body.position.x << '\n';
        }
        if (body.grounded() && distance(body.position, point) < 0.5) {
            std::cout << "tick " << tick << ": arrives\n";
            return 0;
        }
    }
    return 1;
}
