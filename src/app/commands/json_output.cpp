#include "app/commands/json_output.hpp"

#include "app/commands/commands.hpp"
#include "level/json_text.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

}  // namespace

/// Six decimals: enough for any use, and 4 prints as 4.0 rather than 3.9999999999999996.
Json json_of(Vec2 v) {
    const auto tidy = [](double x) { return std::round(x * 1e6) / 1e6 + 0.0; };
    return {tidy(v.x), tidy(v.y)};
}

Json json_of(const Hold& hold) {
    return {{"ticks", hold.ticks}, {"hold", hold.buttons.names()}};
}

Json json_of(const Enemy& enemy) {
    const Archetype& archetype = enemy.archetype();
    return {{"id", enemy.id},
            {"archetype", archetype.spelling.empty() ? archetype.name : archetype.spelling},
            {"state", enemy.mind.state_name()},
            {"at", json_of(enemy.body.position)},
            {"grounded", enemy.body.grounded()},
            {"health", enemy.health},
            {"buttons", enemy.buttons.names()},
            {"facing", enemy.body.facing < 0 ? "left" : "right"},
            {"grip", grip_name(enemy.body.grip)}};
}

Json json_of(const World& world) {
    const Body& body = world.player().body;
    return {{"tick", world.tick()},
            {"outcome", kOutcomeNames[static_cast<int>(world.outcome())]},
            {"player",
             {{"at", json_of(body.position)},
              {"velocity", json_of(body.velocity + Vec2{body.drift, 0})},
              {"grounded", body.grounded()},
              {"health", world.player().health},
              {"grip", grip_name(body.grip)}}},
            {"enemies", json_of(world.enemies())}};
}

Json json_of(const Link& link, const SurfaceMap& map) {
    return {{"from", link.from},
            {"to", link.to},
            {"kind", kLinkKindNames[static_cast<int>(link.kind)]},
            {"takeoff", json_of(link.takeoff())},
            {"landing", json_of(link.landing())},
            {"ticks", link.ticks},
            {"on_foot", link.on_foot},
            {"start", json_of(map.position({link.from, link.manoeuvre.start}, link.proved_at))},
            {"inputs", json_of(link.inputs)}};
}

std::string_view grip_name(Grip grip) {
    switch (grip) {
        case Grip::Ladder:
            return "ladder";
        case Grip::Crawl:
            return "crawl";
        case Grip::Ledge:
            return "ledge";
        case Grip::None:
            break;
    }
    return "none";
}

void require_printed(const std::ostream& stream) {
    if (!stream) throw std::runtime_error("cannot write to standard output");
}

void print_line(const Json& json, std::ostream& stream) {
    require_printed(stream << json_text(json) + '\n');
}

}  // namespace ledgehound
