#pragma once

#include "core/job.hpp"
#include "editor/draft.hpp"
#include "level/data_files.hpp"
#include "level/problem.hpp"
#include "sim/world.hpp"

namespace ledgehound::editor {

/// An error or a warning, and where in the level to show it.
struct Note {
    Problem::Severity severity = Problem::Severity::Warning;
    std::string text;
    std::optional<Vec2> at;
    std::optional<Thing> thing;
};

/// What the real loader makes of a document, on a stage of its own.
struct LoadedDocument {
    LoadedDocument(LevelDocument from, const Cast& base_cast);

    LevelDocument document;
    std::shared_ptr<const Stage> stage;  ///< Null if there are errors.
    std::optional<World> world;          ///< Likewise none. At its first tick.
    std::vector<Note> notes;
    const Role* role = nullptr;  ///< The one whose graph has been baked, if any.
};

using LoadedDocumentPtr = std::shared_ptr<const LoadedDocument>;

/// Keeps up with a draft on other threads, so that a drag never waits. Each reading is made wholly
/// on one thread and then handed over, since a stage is not for sharing.
class LiveCheck {
public:
    /// Call every frame. It takes in finished work, and starts on the newest document.
    void update(const Draft& draft, const std::string& archetype);

    /// The archetypes that the level's own are added to.
    const std::shared_ptr<const Cast>& base_cast() const { return base_cast_; }
    /// All is then worked out again.
    void set_base_cast(Cast cast);

    // Each of these may be of an earlier document, and is null until there is one.
    /// The last that had no errors.
    const LoadedDocumentPtr& picture() const { return picture_; }
    /// The same, with the archetype's graph.
    const LoadedDocumentPtr& graph() const { return graph_; }

    /// The loader's notes, and then the advice.
    const std::vector<Note>& notes() const { return notes_; }
    bool loading() const { return loading_.busy(); }
    bool baking() const { return baking_.busy(); }
    /// How far the bake has got, from 0 to 1.
    double baked_share() const { return baking_.share(); }
    bool advising() const { return advising_.busy(); }

private:
    /// One job at a time. Documents that come and go while it runs are never worked on.
    class Worker {
    public:
        using Work = std::function<void(LoadedDocument&, const OnProgress&)>;

        bool busy() const { return job_.has_value(); }
        double share() const { return job_ ? job_->share() : 1; }
        /// Whether this is what it is doing, or did last.
        bool has(const LevelDocument& document) const {
            return document_ && document_->shares(document);
        }
        /// Null unless one has just finished.
        LoadedDocumentPtr take();
        /// Unless it is busy, or has done this document already.
        void offer(const LevelDocument& document, const std::shared_ptr<const Cast>& cast,
                   const Work& work);
        /// Stops the job, without waiting, and forgets its document.
        void abandon();

    private:
        Workers threads_;
        std::optional<Job<LoadedDocumentPtr>> job_;
        std::optional<LevelDocument> document_;
    };

    void bake(const Draft& draft, const std::string& archetype);
    void seek_advice(const Draft& draft);

    std::shared_ptr<const Cast> base_cast_ = std::make_shared<Cast>(shipped_cast());
    Worker loading_;
    Worker baking_;
    Worker advising_;
    std::string archetype_;  ///< Whose graph `baking_` was last asked for.
    LoadedDocumentPtr loaded_;
    LoadedDocumentPtr picture_;
    LoadedDocumentPtr graph_;
    LoadedDocumentPtr advised_;
    std::vector<Note> notes_;
};

/// For each surface of a `LiveCheck::graph`, whether its archetype can get there from these feet.
/// Unlike a router it counts closed links too, or a guard behind a door would reach nothing.
std::vector<bool> reach_from(const LoadedDocument& reading, Vec2 feet);

/// Of the surfaces that are ground and not holds: how many are `reached`, and how many there are.
std::pair<int, int> count_ground(const LoadedDocument& reading, const std::vector<bool>& reached);

}  // namespace ledgehound::editor
