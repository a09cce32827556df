#include "replay/trace.hpp"

namespace ledgehound {
namespace {

Support support_of(const Body& body) {
    if (body.grounded()) return Support::Ground;
    if (body.climbing()) return Support::Ladder;
    return body.grip == Grip::None ? Support::Air : Support::Wall;
}

}  // namespace

Footprint RunPath::at(double tick) const {
    const double place = std::clamp<double>(tick, 0, length()) / kInterval;
    const auto index = static_cast<std::size_t>(place);
    Footprint print = prints[index];
    const Vec2 next = prints[std::min(index + 1, prints.size() - 1)].at;
    if (distance(print.at, next) <= kLongestStride)
        print.at = lerp(print.at, next, place - static_cast<double>(index));
    return print;
}

void Trace::note(const World& world) {
    if (world.level().arena) return;
    const Tick now = world.score().ticks;
    if (now < player_.length()) forget_after(now);
    const Tick due = RunPath::kInterval * static_cast<Tick>(player_.prints.size());
    if (now != due || player_.prints.size() == RunPath::kMostPrints) return;
    const Body& body = world.player().body;
    player_.prints.push_back({body.position, body.facing, support_of(body)});
    if (now % kGuardInterval == 0) sight_guards(world, now);
}

void Trace::forget_after(Tick tick) {
    player_.prints.resize(tick / RunPath::kInterval + 1);
    for (auto& guard : guards_) {
        std::vector<Sighting>& sightings = guard.second;
        while (!sightings.empty() && sightings.back().tick > tick) sightings.pop_back();
    }
}

void Trace::sight_guards(const World& world, Tick tick) {
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.alive() && (guards_.size() < kMostGuards || guards_.contains(enemy.id)))
            guards_[enemy.id].push_back({tick, enemy.body.position, !enemy.mind.unaware()});
    }
}

}  // namespace ledgehound
