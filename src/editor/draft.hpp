#pragma once

#include <deque>
#include <functional>

#include "editor/commands.hpp"

namespace ledgehound::editor {

/// The level being edited, and its history. A step of that is a name and the document as it was, so
/// no command needs an inverse.
class Draft {
public:
    using Change = std::function<void(LevelDocument&)>;

    explicit Draft(const LevelDocument& document);

    const LevelDocument& document() const { return document_; }
    /// As it was before the step in progress.
    const LevelDocument& base() const { return open_ ? open_->document : document_; }
    const std::vector<Shape>& shapes() const { return shapes_; }
    const Texts& tiles() const { return tiles_; }
    /// Null if there is no such thing.
    const Shape* shape(Thing thing) const;
    void select(Selection selection);

    /// One whole step.
    void apply(const std::string& name, const Change& change);
    /// A step in progress, such as a drag. Each call with the same name starts again from `base`.
    void preview(const std::string& name, const Change& change);
    /// Ends the step in progress. One that changed nothing leaves no trace.
    void commit();
    void cancel();
    bool previewing() const { return open_.has_value(); }

    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }
    /// Empty when there is nothing to undo.
    std::string undo_name() const { return past_.empty() ? "" : past_.back().name; }
    std::string redo_name() const { return future_.empty() ? "" : future_.back().name; }

    bool modified() const { return !document_.shares(saved_); }
    void mark_saved();

private:
    struct Entry {
        std::string name;
        LevelDocument document;
    };

    void show(LevelDocument document);
    void travel(std::deque<Entry>& from, std::deque<Entry>& to);

    LevelDocument document_;
    LevelDocument saved_;
    std::vector<Shape> shapes_;
    Texts tiles_;
    std::optional<Entry> open_;
    std::deque<Entry> past_;
    std::deque<Entry> future_;
};

}  // namespace ledgehound::editor
