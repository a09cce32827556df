#pragma once

#include <filesystem>

#include "level/node.hpp"

namespace ledgehound {

/// A file's bytes. Throws `BadFile` if it cannot be read or is over the limit.
std::string read_file(const std::filesystem::path& file);

/// A parsed JSON file and the problems found in it so far. Comments and a byte-order mark are
/// accepted; duplicate keys, deep nesting and endless lists are not.
class Document {
public:
    /// Both throw `BadFile` unless the text is well-formed JSON. Reading stops at a list of over
    /// `most_items`; for a level, pass `limits::kListItems`.
    explicit Document(const std::filesystem::path& file,
                      std::size_t most_items = limits::kLongestList);
    Document(std::string_view text, std::string name,
             std::size_t most_items = limits::kLongestList);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    Node root() { return {*this, tree_.root()}; }
    const JsonTree& tree() const { return tree_; }
    /// To be changed and written out. Throws `BadFile` if any error was reported, since one of two
    /// duplicate keys would be lost.
    nlohmann::ordered_json to_json() const;
    /// For text that was made from the named file, whose lines are therefore not that file's.
    void omit_lines() { gives_lines_ = false; }

    void report(Problem::Severity severity, const std::string& place, const std::string& message);
    /// Whether no more of this severity are kept, so that a message is not worth wording.
    bool full_of(Problem::Severity severity) const;
    bool has_errors() const { return errors_ > 0; }

    /// As `BadFile`, with every problem so far, if any of them is an error.
    void throw_errors() const;
    /// The same, and else returns the warnings. Each problem has its line.
    Problems finish() const;

private:
    void report_duplicate_keys();

    std::string text_;
    std::string name_;
    JsonTree tree_;
    bool gives_lines_ = true;
    Problems problems_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace ledgehound
