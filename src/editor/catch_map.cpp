#include "editor/catch_map.hpp"

#include "core/log.hpp"

namespace ledgehound::editor {

void CatchMap::show(std::optional<Guards> guards) {
    guards_ = guards;
    measure_.reset();
    document_.reset();
    job_.reset();
}

void CatchMap::update(const Draft& draft, const std::shared_ptr<const Cast>& base_cast) {
    if (job_ && job_->done()) {
        measure_ = std::exchange(job_, std::nullopt)->take();
        if (measure_->times)
            log::debug("catch times at " + std::to_string(measure_->times->size()) + " places");
    }
    if (!guards_ || (document_ && document_->shares(draft.document()) && cast_ == base_cast))
        return;
    job_.reset();
    document_.reset();
    // It would take a core from the arcs during a drag.
    if (draft.previewing()) return;
    document_ = draft.document();
    cast_ = base_cast;
    job_ = threads_.start(
        [document = *document_, base_cast, guards = *guards_,
         earlier = measure_ ? measure_->stage : nullptr](const OnProgress& progress) {
            constexpr double kBakeShare = 0.2;
            const LoadedDocument loaded(document, *base_cast);
            if (!loaded.stage) return Measure{document};
            const auto stage =
                std::make_shared<const Stage>(level_to_measure(loaded.stage->level(), guards));
            stage->bake_for_enemies(part_of(progress, 0, kBakeShare), earlier.get());
            return Measure{document, stage, catch_times(stage, part_of(progress, kBakeShare, 1))};
        });
}

}  // namespace ledgehound::editor
