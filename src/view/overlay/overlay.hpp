#pragma once

#include <memory>

#include "view/draw/camera.hpp"
#include "view/overlay/timings.hpp"

namespace sf {
class Event;
class RenderTarget;
}  // namespace sf

namespace ledgehound {

class Stage;
class World;

/// Shows what enemies know and plan, over the scene. It only reads the world; to stop or slow time
/// it asks whoever runs the clock. Its keys are F1 to F9, the digits, minus and equals.
class Overlay {
public:
    /// Arcs and states, or every layer with the whole legend. F4 switches between them.
    enum class View { Simple, Full };

    /// For any world on `stage`, which must outlive it. It costs nothing until it is shown.
    Overlay(const Stage& stage, bool shown, View view = View::Simple);
    Overlay& operator=(Overlay&&) noexcept;
    ~Overlay();

    /// Moves to a world in a new version of the level, as the viewer had set it. `before` is the
    /// one that it was showing.
    void carry_on_in(const World& world, const World& before);

    /// True if the event was the overlay's. `camera` is the one that it was last drawn through.
    bool handle(const sf::Event& event, const World& world, const Camera& camera);
    /// Call after every `World::step`, since the world keeps a noise for only one.
    void after_tick(const World& world);
    /// `alpha` is as for `Scene::draw`.
    void draw(sf::RenderTarget& target, const World& world, const Camera& camera, double alpha);

    /// For the owner to keep up to date.
    overlay::Timings& timings();

    bool shown() const;
    View view() const;
    /// False while it is shown without its graph, which is on its way.
    bool ready() const;
    // Hidden, it leaves time and the zoom as they are in play.
    bool paused() const;
    double speed() const;
    /// The single ticks asked for in a frame of `seconds`: forward, or if negative backward.
    int take_steps(double seconds);
    /// For when it may have missed a key's release.
    void release_keys();
    /// For `Camera::tiles`.
    double tiles() const;
    /// For `SceneOptions::dimming`.
    double dimming() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledgehound
