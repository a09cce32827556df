#include "editor/live_check.hpp"

#include "analysis/advice.hpp"
#include "core/log.hpp"
#include "level/level_reader.hpp"

namespace ledgehound::editor {
namespace {

Note note_of(const LevelDocument& document, const Problem& problem) {
    Note note{problem.severity,
              (problem.place.empty() ? "" : problem.place + ": ") + problem.message};
    if (const auto thing = thing_at(problem.place); thing && document.has(address_of(*thing))) {
        note.thing = thing;
        note.at = shape_of(document, *thing).box.centre();
    }
    return note;
}

void log_graph(const LoadedDocument& reading) {
    const Graph& graph = reading.role->router().graph();
    log::debug("graph of " + reading.role->archetype.name + ": " +
               std::to_string(graph.surfaces().size()) + " surfaces, " +
               std::to_string(graph.links().size()) + " links");
}

/// A belt or a spring that is flush with a floor has a surface of its own on top of the floor's.
/// No link joins the two, yet to be on one is to be on the other.
void add_twins(const LoadedDocument& reading, int id, std::vector<int>& twins) {
    constexpr double kFlush = 0.01;
    const SurfaceMap& map = reading.role->router().surfaces();
    const auto lies_on = [&](const Surface& tread, const Surface& floor) {
        if (tread.mechanism == kFixed || tread.is_hold() || floor.is_hold()) return false;
        const std::vector<Mechanism>& mechanisms = reading.stage->terrain().mechanisms();
        if (!mechanisms[tread.mechanism].permanent()) return false;
        const Span shared = tread.span().within(floor.span());
        return !shared.empty() &&
               distance(tread.at(shared.middle()), floor.at(shared.middle())) < kFlush;
    };
    for (const int other : map.near(bounds_of(map[id].points).grown(kFlush))) {
        if (lies_on(map[id], map[other]) || lies_on(map[other], map[id])) twins.push_back(other);
    }
}

}  // namespace

LoadedDocument::LoadedDocument(LevelDocument from, const Cast& base_cast)
    : document(std::move(from)) {
    Problems problems;
    try {
        Document parsed(document.tidy(), "");
        stage = std::make_shared<const Stage>(read_level(parsed, base_cast));
        world.emplace(stage);
        problems = parsed.finish();
    } catch (const BadFile& bad) {
        problems = bad.problems();
    }
    for (const Problem& problem : problems) notes.push_back(note_of(document, problem));
}

LoadedDocumentPtr LiveCheck::Worker::take() {
    return job_ && job_->done() ? std::exchange(job_, std::nullopt)->take() : nullptr;
}

void LiveCheck::Worker::offer(const LevelDocument& document,
                              const std::shared_ptr<const Cast>& cast, const Work& work) {
    if (busy() || has(document)) return;
    document_ = document;
    job_ = threads_.start([document, cast, work](const OnProgress& progress) -> LoadedDocumentPtr {
        const auto reading = std::make_shared<LoadedDocument>(document, *cast);
        if (reading->stage) work(*reading, progress);
        return reading;
    });
}

void LiveCheck::Worker::abandon() {
    job_.reset();
    document_.reset();
}

void LiveCheck::set_base_cast(Cast cast) {
    base_cast_ = std::make_shared<Cast>(std::move(cast));
    for (Worker* worker : {&loading_, &baking_, &advising_}) worker->abandon();
    advised_.reset();
}

void LiveCheck::update(const Draft& draft, const std::string& archetype) {
    if (const LoadedDocumentPtr fresh = loading_.take()) loaded_ = fresh;
    if (loaded_ && loaded_->stage) picture_ = loaded_;
    loading_.offer(draft.document(), base_cast_,
                   [](LoadedDocument& /*reading*/, const OnProgress& /*progress*/) {});
    bake(draft, archetype);
    seek_advice(draft);

    // Stale advice would point at where things used to be.
    const bool current = advised_ && advised_->document.shares(draft.document());
    if (const LoadedDocumentPtr& source = current ? advised_ : loaded_) notes_ = source->notes;
}

void LiveCheck::bake(const Draft& draft, const std::string& archetype) {
    if (const LoadedDocumentPtr fresh = baking_.take(); fresh && fresh->role) {
        graph_ = fresh;
        log_graph(*graph_);
    }
    // A stale bake goes on during a drag, or the arcs would never follow it. It also goes on if it
    // is the first or nearly done, since the next one starts from its graph.
    const bool other = std::exchange(archetype_, archetype) != archetype;
    const bool first = !graph_ || graph_->role->archetype.name != archetype;
    const bool wanted =
        baking_.has(draft.document()) || draft.previewing() || first || baking_.share() > 0.5;
    if (other || !wanted) baking_.abandon();

    const LoadedDocumentPtr earlier = first ? nullptr : graph_;
    baking_.offer(
        draft.document(), base_cast_,
        [archetype, earlier](LoadedDocument& reading, const OnProgress& progress) {
            if (!reading.stage->level().cast.contains(archetype)) return;
            reading.role = &reading.stage->role(archetype);
            reading.role->bake({progress, earlier ? &earlier->role->router().graph() : nullptr});
            reading.role->router().observe(reading.world->switches(), 0);
        });
}

void LiveCheck::seek_advice(const Draft& draft) {
    if (const LoadedDocumentPtr fresh = advising_.take(); fresh && fresh->stage) advised_ = fresh;
    if (!advising_.has(draft.document())) advising_.abandon();
    // Advice is slow, and would take a core from the arcs during a drag.
    if (draft.previewing()) return;
    advising_.offer(draft.document(), base_cast_,
                    [earlier = advised_](LoadedDocument& reading, const OnProgress& progress) {
                        const Stage* before = earlier ? earlier->stage.get() : nullptr;
                        for (const Advice& advice : advise(reading.stage, progress, before)) {
                            reading.notes.push_back({Problem::Severity::Warning, advice.message,
                                                     advice.at, thing_at(advice.place)});
                        }
                    });
}

std::vector<bool> reach_from(const LoadedDocument& reading, Vec2 feet) {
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
        if (reading.stage->terrain().propels()) add_twins(reading, surface, pending);
    }
    return reached;
}

std::pair<int, int> count_ground(const LoadedDocument& reading, const std::vector<bool>& reached) {
    const SurfaceMap& map = reading.role->router().surfaces();
    std::pair count{0, 0};
    for (int id = 0; id < map.size(); ++id) {
        if (map[id].is_hold()) continue;
        if (id < std::ssize(reached) && reached[id]) ++count.first;
        ++count.second;
    }
    return count;
}

}  // namespace ledgehound::editor
