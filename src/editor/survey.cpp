#include "editor/survey.hpp"

#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "sim/advice.hpp"

namespace ledgehound::editor {
namespace {

Note note_of(const Sheet& sheet, const Problem& problem) {
    Note note{problem.severity,
              (problem.place.empty() ? "" : problem.place + ": ") + problem.message};
    if (const auto thing = thing_at(problem.place); thing && sheet.has(address_of(*thing))) {
        note.thing = thing;
        note.at = shape_of(sheet, *thing).box.centre();
    }
    return note;
}

void log_graph(const Reading& reading) {
    const Graph& graph = reading.role->router().graph();
    log::debug("graph of " + reading.role->archetype.name + ": " +
               std::to_string(graph.surfaces().size()) + " surfaces, " +
               std::to_string(graph.links().size()) + " links");
}

}  // namespace

Reading::Reading(Sheet from) : sheet(std::move(from)) {
    Problems problems;
    try {
        Document document(sheet.tidy(), "");
        stage = std::make_shared<const Stage>(read_level(document, shipped_cast()));
        world.emplace(stage);
        problems = document.finish();
    } catch (const BadFile& bad) {
        problems = bad.problems();
    }
    for (const Problem& problem : problems) notes.push_back(note_of(sheet, problem));
}

ReadingPtr Survey::Worker::take() {
    return job_ && job_->done() ? std::exchange(job_, std::nullopt)->take() : nullptr;
}

void Survey::Worker::offer(const Sheet& sheet, const Work& work) {
    if (busy() || has(sheet)) return;
    sheet_ = sheet;
    job_ = threads_.start([sheet, work](const OnProgress& progress) -> ReadingPtr {
        const auto reading = std::make_shared<Reading>(sheet);
        if (reading->stage) work(*reading, progress);
        return reading;
    });
}

void Survey::Worker::abandon() {
    job_.reset();
    sheet_.reset();
}

void Survey::update(const Draft& draft, const std::string& archetype) {
    if (const ReadingPtr fresh = loading_.take()) loaded_ = fresh;
    if (loaded_ && loaded_->stage) picture_ = loaded_;
    loading_.offer(draft.sheet(), [](Reading& /*reading*/, const OnProgress& /*progress*/) {});
    bake(draft, archetype);
    seek_advice(draft);

    // Stale advice would point at where things used to be.
    const bool current = advised_ && advised_->sheet.shares(draft.sheet());
    if (const ReadingPtr& source = current ? advised_ : loaded_) notes_ = source->notes;
}

void Survey::bake(const Draft& draft, const std::string& archetype) {
    if (const ReadingPtr fresh = baking_.take(); fresh && fresh->role) {
        graph_ = fresh;
        log_graph(*graph_);
    }
    // A stale bake goes on during a drag, or the arcs would never follow it. It also goes on if it
    // is the first or nearly done, since the next one starts from its graph.
    const bool other = std::exchange(archetype_, archetype) != archetype;
    const bool first = !graph_ || graph_->role->archetype.name != archetype;
    const bool wanted =
        baking_.has(draft.sheet()) || draft.previewing() || first || baking_.share() > 0.5;
    if (other || !wanted) baking_.abandon();

    const ReadingPtr earlier = first ? nullptr : graph_;
    baking_.offer(
        draft.sheet(), [archetype, earlier](Reading& reading, const OnProgress& progress) {
            if (!reading.stage->level().cast.contains(archetype)) return;
            reading.role = &reading.stage->role(archetype);
            reading.role->bake({progress, earlier ? &earlier->role->router().graph() : nullptr});
            reading.role->router().observe(reading.world->switches(), 0);
        });
}

void Survey::seek_advice(const Draft& draft) {
    if (const ReadingPtr fresh = advising_.take(); fresh && fresh->stage) advised_ = fresh;
    if (!advising_.has(draft.sheet())) advising_.abandon();
    // Advice is slow, and would take a core from the arcs during a drag.
    if (draft.previewing()) return;
    advising_.offer(draft.sheet(),
                    [earlier = advised_](Reading& reading, const OnProgress& progress) {
                        const Stage* before = earlier ? earlier->stage.get() : nullptr;
                        for (const Advice& advice : advise(reading.stage, progress, before)) {
                            reading.notes.push_back({Problem::Severity::Warning, advice.message,
                                                     advice.at, thing_at(advice.place)});
                        }
                    });
}

std::vector<bool> reach_from(const Reading& reading, Vec2 feet) {
    constexpr double kDeepest = 100;
    const Graph& graph = reading.role->router().graph();
    Spot start = graph.surfaces().spot_at(feet, 0);
    if (!start) start = graph.surfaces().spot_below(feet, 0, kDeepest);
    std::vector<bool> reached(graph.surfaces().size());
    std::vector<int> pending;
    if (start) pending.push_back(start.surface);
    while (!pending.empty()) {
        const int surface = pending.back();
        pending.pop_back();
        if (reached[surface]) continue;
        reached[surface] = true;
        for (const Bundle& bundle : graph.leaving(surface)) pending.push_back(bundle.to);
    }
    return reached;
}

}  // namespace ledgehound::editor
