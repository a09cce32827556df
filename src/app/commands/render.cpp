#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "app/display.hpp"
#include "sim/world.hpp"
#include "view/overlay/layers.hpp"
#include "view/scene/picture.hpp"

namespace ledgehound {

int render_level(const std::string& file, const RenderOptions& options) {
    const World world(load_stage(file));
    const Role* role =
        options.archetype.empty() ? nullptr : &role_named(world.stage(), options.archetype);
    require_display();
    const bool overlaid = options.overlay || role;
    if (!role) role = &overlay::first_role(world.stage());
    Meter meter;
    if (overlaid) role->bake({meter.begin("baking")});
    meter.begin("drawing");
    save_picture(world, options.output, [&](sf::RenderTarget& target, const Camera& camera) {
        if (overlaid) overlay::draw_still(target, world, camera, *role);
    });
    return 0;
}

}  // namespace ledgehound
