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

void add_advice(Reading& reading) {
    for (const Advice& advice : advise(reading.stage)) {
        reading.notes.push_back(
            {Problem::Severity::Warning, advice.message, advice.at, thing_at(advice.place)});
    }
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
    const bool done =
        busy() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return done ? running_.get() : nullptr;
}

void Survey::Worker::offer(const Sheet& sheet, const std::string& detail, const Job& job) {
    if (busy() || (sheet_ && sheet_->shares(sheet) && detail_ == detail)) return;
    sheet_ = sheet;
    detail_ = detail;
    running_ = std::async(std::launch::async, [sheet, job]() -> ReadingPtr {
        const auto reading = std::make_shared<Reading>(sheet);
        if (reading->stage) job(*reading);
        return reading;
    });
}

void Survey::update(const Draft& draft, const std::string& archetype) {
    if (const ReadingPtr fresh = loading_.take()) loaded_ = fresh;
    if (loaded_ && loaded_->stage) picture_ = loaded_;
    if (const ReadingPtr fresh = advising_.take()) advised_ = fresh;
    if (const ReadingPtr fresh = baking_.take(); fresh && fresh->role) {
        graph_ = fresh;
        log_graph(*graph_);
    }

    const Sheet& sheet = draft.sheet();
    loading_.offer(sheet, "", [](Reading& /*reading*/) {});
    baking_.offer(sheet, archetype, [archetype](Reading& reading) {
        if (!reading.stage->level().cast.contains(archetype)) return;
        reading.role = &reading.stage->role(archetype);
        reading.role->router().observe(reading.world->switches(), 0);
    });
    // Advice is slow, and would take a core from the arcs during a drag.
    if (!draft.previewing()) advising_.offer(sheet, "", add_advice);

    // Stale advice would point at where things used to be.
    const ReadingPtr& source = advised_ && advised_->sheet.shares(sheet) ? advised_ : loaded_;
    if (source) notes_ = source->notes;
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
