#pragma once

#include "nav/baker.hpp"

namespace ledgehound {

/// A level's terrain and one archetype's graph of it: all that must be done between an edit and
/// play.
struct Baked {
    Baked(const Level& level, const char* name, const BakeOptions& options = {})
        : terrain(level),
          graph(
              bake(terrain, level.cast.at(name).movement, level.cast.at(name).teleport, options)) {}

    Terrain terrain;
    Graph graph;
};

}  // namespace ledgehound
