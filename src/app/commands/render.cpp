#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "app/commands/png.hpp"
#include "app/loaded_level.hpp"
#include "app/saves/output_file.hpp"
#include "level/spelling.hpp"
#include "platform/desktop/display.hpp"
#include "sim/world.hpp"
#include "view/overlay/layers.hpp"
#include "view/scene/picture.hpp"

namespace ledgehound {

int render_level(const std::string& file, const RenderOptions& options) {
    const World world(LoadedLevel::read(file).with_art_checked().stage);
    const Role* role =
        options.archetype.empty() ? nullptr : &role_named(world.stage(), options.archetype);
    platform::require_display();
    OutputFile output(options.output, "render", "picture");
    if (!output.is_stream() && lower_case(output.path().extension().string()) != ".png")
        throw std::runtime_error(options.output +
                                 ": cannot write the picture: its name must end in .png");
    const bool overlaid = options.overlay || role;
    if (!role) role = &overlay::first_role(world.stage());
    sf::Image picture;
    {
        Meter meter;
        if (overlaid) role->bake({meter.begin("baking")});
        meter.begin("drawing");
        const auto draw_overlay = [&](sf::RenderTarget& target, const Camera& camera) {
            overlay::draw_still(target, world, camera, *role);
        };
        picture = overlaid ? draw_picture(world, draw_overlay, overlay::dimming_for_still(*role))
                           : draw_picture(world);
    }
    output.write(encode_png(picture));
    return 0;
}

}  // namespace ledgehound
