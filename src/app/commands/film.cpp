#include <SFML/Graphics/RenderTexture.hpp>

#include <iomanip>
#include <sstream>

#include "app/commands/commands.hpp"
#include "app/display.hpp"
#include "app/input/input.hpp"
#include "app/run.hpp"
#include "level/inputs_file.hpp"
#include "view/overlay/overlay.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {
namespace {

constexpr unsigned kWidth = 1280;
constexpr unsigned kHeight = 720;
/// Frames are drawn and thrown away for this long before the first, to let the camera settle.
constexpr Tick kLeadIn = kTicksPerSecond;

void save_frame(sf::RenderTexture& canvas, const std::filesystem::path& folder, int number) {
    std::ostringstream name;
    name << std::setw(5) << std::setfill('0') << number << ".png";
    const std::string file = folder / name.str();
    canvas.display();
    if (!canvas.getTexture().copyToImage().saveToFile(file))
        throw std::runtime_error(file + ": cannot write the picture");
}

}  // namespace

int film_level(const std::string& file, const FilmOptions& options) {
    Run run(LoadedLevel::from(file), 0);
    const World& world = run.world();
    const Inputs inputs = load_inputs(options.inputs);
    const Tick last = options.to.value_or(duration(inputs));
    if (options.from > last) throw BadUsage("--from is after the last tick");
    require_display();
    std::filesystem::create_directories(options.folder);

    sf::RenderTexture canvas;
    if (!canvas.create(kWidth, kHeight)) throw std::runtime_error("cannot draw off the screen");
    const Input keys(Bindings::defaults());
    Scene scene(world, {.key_name = [&](auto name) { return keys.label(name); }});
    Overlay overlay(world.stage(), true);
    Playback playback(inputs);
    for (int frame = 0; frame == 0 || world.tick() < last;) {
        const double seconds = run.clock().advance(1.0 / options.fps);
        while (run.clock().take_tick()) {
            run.step(playback.next());
            scene.after_tick(world);
        }
        if (world.tick() < options.from - kLeadIn) {
            scene.reset(world);
            continue;
        }
        canvas.clear();
        scene.draw(canvas, world, run.clock().blend(), seconds);
        if (world.tick() >= options.overlay_from)
            overlay.draw(canvas, world, scene.camera(), run.clock().blend());
        if (world.tick() >= options.from) save_frame(canvas, options.folder, frame++);
    }
    return 0;
}

}  // namespace ledgehound
