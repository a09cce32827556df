#include "app/commands/commands.hpp"
#include "app/display.hpp"
#include "sim/world.hpp"
#include "view/scene/picture.hpp"

namespace ledgehound {

int render_level(const std::string& file, const RenderOptions& options) {
    const World world(load_stage(file));
    require_display();
    save_picture(world, options.output);
    return 0;
}

}  // namespace ledgehound
