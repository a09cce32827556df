#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/span.hpp"
#include "core/vec2.hpp"
#include "level/limits.hpp"
#include "level/problem.hpp"

namespace ledgehound {

class Document;
class Node;

/// Where a key that `object` does not take belongs instead, or nothing if it is unknown there too.
using KeyHome = std::string (*)(const Node& object, std::string_view key);

/// A value in a JSON file that knows its own place. Reading it never throws: a wrong value is
/// reported to the document and a harmless one returned, so one pass finds every problem.
///
/// A node may be absent. Then each reader returns its fallback and reports nothing.
class Node {
public:
    explicit operator bool() const { return value_ != nullptr; }
    const std::string& path() const { return path_; }

    /// An object's member, its key in any letter case. Null counts as absent.
    Node operator[](std::string_view key) const;
    /// The same, but an error if this object lacks it. `expected` says what belongs there.
    Node required(std::string_view key, std::string_view expected) const;
    /// Whether this is an object, with an error if it is something else.
    bool is_object() const;
    /// The same, with a warning for each key that is not `known`.
    bool object(std::span<const std::string_view> known, KeyHome home_of = nullptr) const;
    bool object(std::initializer_list<std::string_view> known) const {
        return object(std::span(known.begin(), known.end()));
    }
    /// An object's members, with their keys in lower case.
    std::vector<std::pair<std::string, Node>> members() const;
    std::vector<Node> items(std::size_t most = limits::kListItems) const;

    double number(Span range, double fallback = 0) const;
    int whole(Span range, int fallback = 0) const;
    bool flag(bool fallback = false) const;
    std::string text(std::string_view fallback = "") const;
    /// `[x, y]`, within the coordinate limit.
    Vec2 point(Vec2 fallback = {}) const;
    /// Exactly `count` coordinates, or nothing. `form` shows them, as in "[x, y]".
    std::optional<std::vector<double>> coordinates(std::size_t count, std::string_view form) const;
    /// Which of `names` this text is, in any letter case. `what` says what they name.
    std::optional<std::size_t> choice(std::span<const std::string_view> names,
                                      std::string_view what) const;
    /// The same, and quick however many `names` there are. They must be in order.
    std::optional<std::size_t> sorted_choice(std::span<const std::string_view> names,
                                             std::string_view what) const;

    template <typename Enum>
    Enum choice(std::span<const std::string_view> names, std::string_view what,
                Enum fallback) const {
        return static_cast<Enum>(choice(names, what).value_or(static_cast<std::size_t>(fallback)));
    }

    /// For other programs' files, where one key may hold values of several types.
    bool is_text() const;
    bool is_list() const;
    bool is_empty_list() const;
    /// A node in this place that holds nothing.
    Node absent() const { return {*document_, nullptr, path_}; }
    /// Text as it is, a number or a flag as it is written, and anything else as nothing.
    std::string literal() const;
    /// Exactly `count` unsigned 32-bit numbers, or none. Far lighter than as many nodes.
    std::vector<std::uint32_t> cells(std::size_t count) const;

    /// False, with an error, if this object's `version` is newer than `newest`.
    bool readable_version(int newest) const;

    void error(const std::string& message) const;
    void warn(const std::string& message) const;

private:
    friend class Document;
    Node(Document& document, const nlohmann::json* value, std::string path)
        : document_(&document), value_(value), path_(std::move(path)) {}

    Node member(std::string_view key, const nlohmann::json* value) const;
    /// `what` is not among `known`.
    void report_unknown(std::string_view what, std::span<const std::string_view> known) const;
    /// Reports "expected ..., found ..." unless `holds`.
    bool expect(bool holds, std::string_view expected) const;

    Document* document_;
    const nlohmann::json* value_;
    std::string path_;
};

/// A file's bytes. Throws `BadFile` if it cannot be read or is over the limit.
std::string read_file(const std::filesystem::path& file);

/// A parsed JSON file and the problems found in it so far. Comments and a byte-order mark are
/// accepted; duplicate keys, deep nesting and endless lists are not.
class Document {
public:
    /// Both throw `BadFile` unless the text is well-formed JSON. Reading stops at a list of over
    /// `most_items`, before any value takes up memory; for a level, pass `limits::kListItems`.
    explicit Document(const std::filesystem::path& file,
                      std::size_t most_items = limits::kLongestList);
    Document(std::string_view text, std::string name,
             std::size_t most_items = limits::kLongestList);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    Node root();
    /// For text that was made from the named file, whose lines are therefore not that file's.
    void omit_lines() { gives_lines_ = false; }

    void report(Problem::Severity severity, const std::string& place, const std::string& message);
    /// Whether one more of this severity would only be counted.
    bool full_of(Problem::Severity severity) const;
    bool has_errors() const { return errors_ > 0; }

    /// Throws `BadFile` if any error was reported, else returns the warnings. Each has its line.
    Problems finish() const;

private:
    class Screen;

    std::string text_;
    std::string name_;
    std::unique_ptr<nlohmann::json> json_;  ///< Null until `root` is asked for.
    bool gives_lines_ = true;
    Problems problems_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace ledgehound
