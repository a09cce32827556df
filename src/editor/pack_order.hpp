#pragma once

#include "editor/comments.hpp"

namespace ledgehound::editor {

/// The `levels` of a pack's campaign.json, to be added to and put in order. Every byte outside
/// that list stays as it is.
class PackOrder {
public:
    /// Throws `BadFile` unless `text` is a JSON object whose `levels` is a list of texts.
    PackOrder(std::string text, const std::string& name);

    const std::vector<std::string>& levels() const { return levels_; }
    /// The paths that it names elsewhere, such as its arena.
    const std::vector<std::string>& others() const { return others_; }

    /// Throws `std::runtime_error` for a path that JSON cannot hold.
    void add(const std::string& path);
    /// Its comments stay in its place.
    void remove(std::size_t index);
    /// A comment on a level's own line goes with it. One above it may be a heading, and stays.
    void swap_levels(std::size_t a, std::size_t b);

    std::string text() const;

private:
    std::string original_;
    std::size_t begin_ = 0;  ///< Of the list in that, with its brackets.
    std::size_t end_ = 0;
    std::vector<std::string> levels_;
    std::vector<std::string> others_;
    Comments comments_;  ///< Inside the list, which is their root.
};

}  // namespace ledgehound::editor
