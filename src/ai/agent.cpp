#include "ai/agent.hpp"

#include "nav/baker.hpp"

namespace ledgehound {

Role::Role(Archetype settings, const Terrain& terrain, Bakery bakery)
    : archetype(std::move(settings)),
      gait(archetype.movement),
      terrain_(&terrain),
      bakery_(bakery ? std::move(bakery) : std::make_shared<std::optional<Router>>()) {}

Router& Role::router() const {
    if (!baked()) bakery_->emplace(bake(*terrain_, archetype.movement, archetype.teleport));
    return **bakery_;
}

}  // namespace ledgehound
