#pragma once

#include "ai/agent.hpp"

namespace ledgehound {

/// All of a level that play never changes. Every copy of a world shares one.
class Stage {
public:
    explicit Stage(Level level);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const Level& level() const { return level_; }
    const Terrain& terrain() const { return terrain_; }
    /// `name` must be in the level's cast.
    const Role& role(std::string_view name) const;
    /// Null if it has none, or one of another size, which might not fit where it stands.
    const Role* next_phase(const Role& role) const;
    /// The player's role once claws have been picked up.
    const Role& clawed_player() const { return *clawed_; }

    /// Bakes now the graphs that the level's enemies will need, so that play never waits.
    /// `earlier` is the level before an edit, which makes it quicker. It is only read.
    void bake_for_enemies(const OnProgress& progress = {}, const Stage* earlier = nullptr) const;

private:
    Level level_;
    Terrain terrain_;
    std::map<std::string, Role, std::less<>> roles_;
    std::optional<Role> clawed_;
};

/// Bakes the role's graph, from that of its namesake in `earlier` if there is one.
void bake_role(const Role& role, const OnProgress& progress, const Stage* earlier);

}  // namespace ledgehound
