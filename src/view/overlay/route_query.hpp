#pragma once

#include <list>
#include <map>

#include "nav/route/explain.hpp"
#include "sim/world.hpp"

namespace ledgehound::overlay {

/// The first enemy's, or else the grunt's.
const Role& first_role(const Stage& stage);

/// The viewer's question: how would this archetype, or this very enemy, get from here to there?
class RouteQuery {
public:
    /// Begins with the first enemy that moves, or else the `first_role`. `stage` must outlive it.
    explicit RouteQuery(const Stage& stage);

    /// One that the stage has not baked is a copy, so that baking it leaves the stage alone.
    const Role& role() const { return *cast_[chosen_]; }
    /// A picked enemy of another archetype is let go, but its place is kept as the start.
    void choose(const Role& role);
    /// Steps through the cast, in which those who are in the level come first.
    void cycle(int step);
    /// Gives the player's archetype the moves that the player has now, as with claws.
    void follow_player(const World& world);

    /// Picks the enemy at `point`, or else starts from the ground at or below it.
    void pick(const World& world, Vec2 point);
    void pick(const Enemy& enemy);
    void start_from(Vec2 point);
    void clear();
    /// Takes over the archetype and the pick of a query in `before`, an earlier version of the
    /// level. An enemy that is no longer there leaves its place as the start.
    void ask_again(const RouteQuery& earlier, const World& before, const World& world);
    /// Null if none is picked, or it is gone.
    const Enemy* enemy(const World& world) const;

    /// Follows the picked enemy, and answers for `point`. Cheap while the question stays the same,
    /// once the role's graph is baked.
    void update(const World& world, std::optional<Vec2> point);
    Spot start() const { return start_; }
    const std::optional<Explanation>& answer() const { return answer_; }

private:
    using Question = std::tuple<std::size_t, int, long, long, long, std::uint64_t, Tick>;

    const Role* shown_as(const Role& role, const Stage& stage);
    void locate_start(const World& world);

    std::list<Role> own_;
    std::map<const Role*, const Role*> shown_as_;  ///< Each of the stage's, or its copy.
    std::vector<const Role*> cast_;
    std::size_t chosen_ = 0;
    std::optional<int> enemy_;
    std::optional<Vec2> place_;  ///< Of the start, which outlasts a change of graph.
    Spot start_;
    Question asked_;
    std::optional<Explanation> answer_;
};

}  // namespace ledgehound::overlay
