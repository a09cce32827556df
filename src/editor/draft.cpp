#include "editor/draft.hpp"

#include "core/log.hpp"

namespace ledgehound::editor {
namespace {

constexpr std::size_t kMostSteps = 500;
constexpr std::size_t kFewestSteps = 10;
constexpr std::size_t kHistoryBytes = std::size_t{512} << 20;

/// Each step is a whole document, so a huge level keeps fewer.
std::size_t steps_to_keep(const std::vector<Shape>& shapes, const Texts& tiles) {
    constexpr std::size_t kShapeBytes = 400;  // Of parsed JSON, roughly.
    std::size_t bytes = 1 + shapes.size() * kShapeBytes;
    for (const std::string& row : tiles) bytes += row.size();
    return std::clamp(kHistoryBytes / bytes, kFewestSteps, kMostSteps);
}

}  // namespace

Draft::Draft(const LevelDocument& document)
    : document_(document),
      saved_(document),
      shapes_(shapes_of(document)),
      tiles_(document.texts({"tiles"})) {}

const Shape* Draft::shape(Thing thing) const {
    const auto found = std::ranges::lower_bound(shapes_, thing, std::less<>(), &Shape::thing);
    return found != shapes_.end() && found->thing == thing ? &*found : nullptr;
}

void Draft::select(Selection selection) {
    commit();
    document_.selection = std::move(selection);
}

void Draft::apply(const std::string& name, const Change& change) {
    commit();
    preview(name, change);
    commit();
}

void Draft::preview(const std::string& name, const Change& change) {
    if (open_ && open_->name != name) commit();
    if (!open_) open_ = {name, document_};
    LevelDocument changed = open_->document;
    change(changed);
    changed.share_if_equal(document_);
    changed.share_if_equal(open_->document);
    show(std::move(changed));
}

void Draft::commit() {
    if (open_ && !open_->document.shares(document_)) {
        log::debug("edit: " + open_->name);
        past_.push_back(std::move(*open_));
        if (past_.size() > steps_to_keep(shapes_, tiles_)) past_.pop_front();
        future_.clear();
    }
    open_.reset();
}

void Draft::cancel() {
    if (open_) show(open_->document);
    open_.reset();
}

void Draft::mark_saved() {
    commit();
    saved_ = document_;
}

void Draft::show(LevelDocument document) {
    if (!document.shares(document_)) {
        shapes_ = shapes_of(document);
        tiles_ = document.texts({"tiles"});
    }
    document_ = std::move(document);
}

void Draft::travel(std::deque<Entry>& from, std::deque<Entry>& to) {
    commit();
    if (from.empty()) return;
    to.push_back({from.back().name, document_});
    show(from.back().document);
    from.pop_back();
}

}  // namespace ledgehound::editor
