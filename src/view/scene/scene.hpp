#pragma once

#include <functional>
#include <memory>
#include <string>

#include "view/draw/camera.hpp"

namespace sf {
class RenderTarget;
}

namespace ledgehound {

class World;
struct RunPath;

struct SceneOptions {
    bool shake = true;
    bool hud = true;
    bool hints = true;
    bool widens = true;  ///< The camera does, in a chase.
    /// Of the backdrop, the ground and the hints, from 0 to 1. A dimmed scene lies under the
    /// overlay, whose banner takes the place of the HUD's.
    double dimming = 0;
    /// The key for a button, as "Space" for "jump", to draw where a hint says `{jump}`. Unset, or
    /// where it gives nothing, the cap shows the button's own name.
    std::function<std::string(std::string_view button)> key_name;
    std::shared_ptr<const RunPath> ghost;  ///< A run to race, if any.
};

/// Draws a world as the player sees it. It serves any world on the stage that it was made with,
/// and that stage must outlive it. Drawing leaves the target's coordinates in pixels.
class Scene {
public:
    /// Cheap: terrain is prepared as it comes into view. Throws `BadFile` for a damaged theme.
    explicit Scene(const World& world, SceneOptions options = {});
    Scene(Scene&&) noexcept;
    Scene& operator=(Scene&&) noexcept;
    ~Scene();

    /// Call after every `World::step`, to turn its events into dust, flashes and debris.
    void after_tick(const World& world);
    /// After going back a few ticks: drops all effects, and leaves the camera to ease.
    void after_step_back(const World& world);
    /// After a retry or any other jump in time: drops all effects and puts the camera on the
    /// player.
    void reset(const World& world);

    /// Fills the target, following the player. `alpha`, from 0 to 1, is how far it is from the
    /// tick before to this one. `frame_seconds` moves only the camera; all else keeps to ticks,
    /// and so stops in a pause.
    void draw(sf::RenderTarget& target, const World& world, double alpha, double frame_seconds);
    /// The same through any camera, whose `window` must be the target's size, and with no HUD,
    /// prompts or edge marks.
    void draw(sf::RenderTarget& target, const World& world, const Camera& camera, double alpha = 1);
    /// The same, with the HUD.
    void draw_with_hud(sf::RenderTarget& target, const World& world, const Camera& camera,
                       double alpha);

    /// The one that follows the player.
    Camera& camera();
    SceneOptions& options();

private:
    void draw_world(sf::RenderTarget& target, const World& world, const Camera& camera,
                    double alpha, bool under_hud);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledgehound
