#include "editor/desk.hpp"

#include <utility>

#include "level/data_files.hpp"
#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

/// Tiles above and below ground within which a marker is put on it.
constexpr double kSettling = 0.7;

}  // namespace

Desk::Desk(const Sheet& sheet) : draft(sheet), archetype(archetype_of({Kind::Enemy})) {
    tools.ground_near = [this](Vec2 point) { return ground_near(point); };
}

void Desk::update() {
    const auto selected = draft.sheet().selection.only();
    const std::string name = selected ? archetype_of(*selected) : "";
    if (std::exchange(followed_, name) != name && !name.empty()) archetype = name;
    for (std::string* kind : {&archetype, &tools.enemy}) {
        if (!has_archetype(*kind)) *kind = "grunt";
    }
    survey.update(draft, archetype);

    const ReadingPtr& graph = survey.graph();
    if (!graph) return;
    const bool current =
        graph->sheet.shares(draft.sheet()) && graph->role->archetype.name == archetype;
    if (!current) errand.reset();
    if (!errand) reach_ = reach_from(*graph, home() + graph->sheet.shift - draft.sheet().shift);
    if (current && wanted_) {
        const Drill drill{{archetype, home(), 1, true}, *wanted_};
        errand.emplace(Errand{graph, World(graph->stage, {.drill = drill}), *wanted_});
    }
    if (current || !survey.baking()) wanted_.reset();
}

bool Desk::add_archetype(const std::string& name) {
    const std::string key = lower_case(name);
    if (key.empty() || has_archetype(key)) return false;
    const auto selected = draft.sheet().selection.only();
    draft.apply("add archetype", [&](Sheet& sheet) {
        sheet.set({"archetypes", key, "base"}, archetype);
        if (selected && archetype_of(*selected) == archetype) {
            sheet.set(address_of(*selected) / "archetype", key);
        }
    });
    tools.enemy = archetype = key;
    return true;
}

const Cast& Desk::cast() const {
    return survey.picture() ? survey.picture()->stage->level().cast : shipped_cast();
}

Vec2 Desk::home() const {
    const Sheet& sheet = draft.sheet();
    const auto selected = sheet.selection.only();
    if (selected && archetype_of(*selected) == archetype) return sheet.point(place_of(*selected));
    for (const Shape& shape : draft.shapes()) {
        if (archetype_of(shape.thing) == archetype) return shape.points[0];
    }
    return sheet.point(place_of({Kind::Player}));
}

void Desk::step_errand() {
    World& world = errand->world;
    world.step({});
    if (errand->arrived || world.enemies().empty()) return;
    const Body& body = world.enemies().front().body;
    if (body.grounded() && distance(body.position, errand->target) < 0.6) {
        errand->arrived = world.tick();
    }
}

bool Desk::has_archetype(const std::string& name) const {
    return shipped_cast().contains(name) || draft.sheet().has({"archetypes", name});
}

std::string Desk::archetype_of(Thing thing) const {
    if (thing.kind != Kind::Enemy && thing.kind != Kind::Player) return "";
    return lower_case(draft.sheet().text(address_of(thing) / "archetype",
                                         thing.kind == Kind::Enemy ? "grunt" : "hero"));
}

std::optional<Vec2> Desk::ground_near(Vec2 point) const {
    if (!survey.picture()) return std::nullopt;
    const Vec2 shift = survey.picture()->sheet.shift - draft.base().shift;
    Probe probe = survey.picture()->world->probe();
    const auto hit = probe.ray(point + shift + kUp * kSettling, point + shift - kUp * kSettling,
                               {Material::Solid, Material::OneWay});
    return hit ? std::optional(hit->point - shift) : std::nullopt;
}

}  // namespace ledgehound::editor
