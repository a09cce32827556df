#include "ai/agent.hpp"

namespace ledgehound {

Role::Role(Archetype settings, const Terrain& terrain, Bakery bakery)
    : archetype(std::move(settings)),
      gait(archetype.movement),
      terrain_(&terrain),
      bakery_(bakery ? std::move(bakery) : std::make_shared<std::optional<Router>>()) {}

void Role::bake(const BakeOptions& options) const {
    if (baked()) return;
    bakery_->emplace(ledgehound::bake(*terrain_, archetype.movement, archetype.teleport, options));
}

}  // namespace ledgehound
