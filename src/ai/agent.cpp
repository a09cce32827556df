#include "ai/agent.hpp"

namespace ledgehound {

Role::Role(Archetype settings, const Terrain& terrain, SharedRouter router)
    : archetype(std::move(settings)),
      gait(archetype.movement),
      terrain_(&terrain),
      router_(router ? std::move(router) : std::make_shared<std::optional<Router>>()) {}

void Role::bake(const BakeOptions& options) const {
    if (baked()) return;
    router_->emplace(ledgehound::bake(*terrain_, archetype.movement, archetype.teleport, options));
}

}  // namespace ledgehound
