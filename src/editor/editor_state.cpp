#include "editor/editor_state.hpp"

#include <utility>

#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

/// Tiles above and below ground within which a marker is put on it.
constexpr double kSettling = 0.7;

}  // namespace

EditorState::EditorState(const LevelDocument& document)
    : draft(document), archetype(archetype_of({ThingKind::Enemy})) {
    tools.ground_near = [this](Vec2 point) { return ground_near(point); };
}

void EditorState::update() {
    const auto selected = draft.document().selection.only();
    const std::string name = selected ? archetype_of(*selected) : "";
    if (std::exchange(followed_, name) != name && !name.empty()) archetype = name;
    for (std::string* kind : {&archetype, &tools.enemy}) {
        if (!has_archetype(*kind)) *kind = "grunt";
    }
    live_check.update(draft, archetype);
    solver_run.update(draft.document(), live_check.base_cast());
    catch_map.update(draft, live_check.base_cast());

    const LoadedDocumentPtr& graph = live_check.graph();
    if (!graph) return;
    const bool current =
        graph->document.shares(draft.document()) && graph->role->archetype.name == archetype;
    if (!current) test_chase.reset();
    if (!test_chase)
        reach_ = reach_from(*graph, home() + graph->document.shift - draft.document().shift);
    if (current && wanted_) {
        const Drill drill{{archetype, home(), 1, true}, *wanted_};
        test_chase.emplace(TestChase{graph, World(graph->stage, {.drill = drill}), *wanted_});
    }
    if (current || !live_check.baking()) wanted_.reset();
}

bool EditorState::add_archetype(const std::string& name) {
    const std::string key = lower_case(name);
    if (key.empty() || has_archetype(key)) return false;
    const auto selected = draft.document().selection.only();
    draft.apply("add archetype", [&](LevelDocument& document) {
        document.set({"archetypes", key, "base"}, archetype);
        if (selected && archetype_of(*selected) == archetype) {
            document.set(address_of(*selected) / "archetype", key);
        }
    });
    tools.enemy = archetype = key;
    return true;
}

const Cast& EditorState::cast() const {
    return live_check.picture() ? live_check.picture()->stage->level().cast
                                : *live_check.base_cast();
}

Vec2 EditorState::home() const {
    const LevelDocument& document = draft.document();
    const auto selected = document.selection.only();
    if (selected && archetype_of(*selected) == archetype)
        return document.point(place_of(*selected));
    for (const Shape& shape : draft.shapes()) {
        if (archetype_of(shape.thing) == archetype) return shape.points[0];
    }
    return document.point(place_of({ThingKind::Player}));
}

void EditorState::send(Vec2 target) {
    solver_run.stop();
    wanted_ = target;
}

void EditorState::watch_solver() {
    test_chase.reset();
    if (SeekablePlayback* playback = solver_run.playback()) {
        playback->paused = !playback->paused && !playback->at_end();
        if (playback->at_end()) playback->seek(0);
    } else if (solver_run.status() != SolverRun::Status::Solving) {
        draft.select({});
        solver_run.start(draft.document(), live_check.base_cast());
    }
}

void EditorState::flip_selection(Flip way, const SceneryBox& scenery_box) {
    draft.apply("flip", [&](LevelDocument& document) {
        flip(document, way, scenery_box);
        if (way == Flip::Vertical) settle_flipped(document, *live_check.base_cast());
    });
}

void EditorState::step_test_chase() {
    World& world = test_chase->world;
    world.step({});
    if (test_chase->arrived || world.enemies().empty()) return;
    const Body& body = world.enemies().front().body;
    if (body.supported() && distance(body.position, test_chase->target) < 0.6) {
        test_chase->arrived = world.tick();
    }
}

bool EditorState::has_archetype(const std::string& name) const {
    return live_check.base_cast()->contains(name) || draft.document().has({"archetypes", name});
}

std::string EditorState::archetype_of(Thing thing) const {
    for (const FieldValue& value : info_of(thing.kind).store.defaults()) {
        const FieldInfo& field = *value.field;
        if (field.rules.names != Naming::Archetype) continue;
        return lower_case(
            draft.document().text(address_of(thing) / std::string(field.key), field.rules.initial));
    }
    return "";
}

std::optional<Vec2> EditorState::ground_near(Vec2 point) const {
    if (!live_check.picture()) return std::nullopt;
    const Vec2 shift = live_check.picture()->document.shift - draft.base().shift;
    Probe probe = live_check.picture()->world->probe();
    const auto hit = probe.ray(point + shift + kUp * kSettling, point + shift - kUp * kSettling,
                               {Material::Solid, Material::OneWay});
    return hit ? std::optional(hit->point - shift) : std::nullopt;
}

}  // namespace ledgehound::editor
