#include <SFML/Graphics/RenderTexture.hpp>

#include <iomanip>
#include <sstream>
#include <thread>

#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "app/commands/png.hpp"
#include "app/input/input.hpp"
#include "app/run.hpp"
#include "app/saves/output_file.hpp"
#include "level/inputs_file.hpp"
#include "platform/desktop/display.hpp"
#include "view/overlay/overlay.hpp"
#include "view/scene/framing.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {
namespace {

constexpr unsigned kWidth = 1280;
constexpr unsigned kHeight = 720;
/// Frames are drawn and thrown away for this long before the first, to let the camera settle.
constexpr Tick kLeadIn = kTicksPerSecond;
/// A still camera shows this many tiles from top to bottom, and keeps the player this far from the
/// edges.
constexpr double kShotTiles = 16;
constexpr Vec2 kShotMargin{3.5, 1.5};

/// A stretch of play seen through a camera that does not move.
struct Shot {
    Camera camera;
    Tick until = -1;
};

/// The longest shot from here, up to tick `last`, that keeps the player well inside the picture.
Shot next_shot(World world, Playback playback, Tick last) {
    Camera camera;
    camera.window = {kWidth, kHeight};
    camera.tiles = kShotTiles * camera_distance(world.level());
    const Vec2 room = camera.visible().size() - kShotMargin * 2;
    Box path = world.player().box();
    while (world.tick() < last) {
        world.step(playback.next());
        const Box longer = path.joined(world.player().box());
        if (longer.size().x > room.x || longer.size().y > room.y) break;
        path = longer;
    }
    camera.centre = path.centre();
    return {camera, world.tick()};
}

std::filesystem::path frame_name(const std::filesystem::path& folder, int number) {
    std::ostringstream name;
    name << std::setw(5) << std::setfill('0') << number << ".png";
    return folder / name.str();
}

OutputFile frame_file(const std::filesystem::path& folder, int number) {
    return {frame_name(folder, number), "film", "picture"};
}

void save_frame(sf::RenderTexture& canvas, const std::filesystem::path& folder, int number) {
    canvas.display();
    frame_file(folder, number).write(encode_png(canvas.getTexture().copyToImage()));
}

/// The end of an earlier, longer film would seem to be part of this one.
void remove_frames_from(const std::filesystem::path& folder, int number) {
    while (is_regular_file(frame_name(folder, number)) &&
           frame_file(folder, number).remove_if_own())
        ++number;
}

}  // namespace

int film_level(const std::string& file, const FilmOptions& options) {
    const LoadedLevel level = LoadedLevel::read(file).with_art_checked();
    Meter meter;
    Run run(level.baked(meter.begin("baking")), 0, options.difficulty);
    const World& world = run.world();
    const Inputs inputs = load_inputs(options.inputs);
    const Tick last = options.to.value_or(duration(inputs));
    if (options.from > last) throw BadUsage("--from is after the last tick");
    platform::require_display();

    sf::RenderTexture canvas;
    if (!canvas.create(kWidth, kHeight)) throw std::runtime_error("cannot draw off the screen");
    const Input keys(Bindings::defaults());
    Scene scene(world, {.key_name = [&](auto name) { return keys.label(name); }});
    scene.camera().tiles *= camera_distance(world.level());
    scene.options().widens = camera_distance(world.level()) == 1;
    Overlay overlay(world.stage(), true);
    while (options.overlay_from <= last && !overlay.ready())
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    Playback playback(inputs);
    Shot shot;
    const OnProgress progress = meter.begin("filming");
    int frame = 0;
    while (frame == 0 || world.tick() < last) {
        progress(1.0 * world.tick() / std::max(last, 1));
        const double seconds = run.clock().advance(1.0 / options.fps);
        while (run.clock().take_tick()) {
            run.step(playback.next());
            scene.after_tick(world);
            overlay.after_tick(world);
        }
        if (world.tick() < options.from - kLeadIn) {
            scene.reset(world);
            continue;
        }
        canvas.clear();
        const double blend = run.clock().blend();
        const bool overlaid = world.tick() >= options.overlay_from;
        scene.options().dimming = overlaid ? overlay.dimming() : 0;
        if (options.still_camera) {
            if (frame == 0 || world.tick() > shot.until) shot = next_shot(world, playback, last);
            scene.draw_with_hud(canvas, world, shot.camera, blend);
        } else {
            scene.draw(canvas, world, blend, seconds);
            shot.camera = scene.camera();
        }
        if (overlaid) overlay.draw(canvas, world, shot.camera, blend);
        if (world.tick() >= options.from) save_frame(canvas, options.folder, frame++);
    }
    remove_frames_from(options.folder, frame);
    return 0;
}

}  // namespace ledgehound
