#pragma once

#include <span>
#include <vector>

#include "core/span.hpp"
#include "core/vec2.hpp"
#include "level/json_tree.hpp"
#include "level/limits.hpp"

namespace ledgehound {

class Document;
class Node;
template <typename Child>
class Children;

using Items = Children<Node>;
/// Each with its key in lower case, and in the order of those.
using NamedItems = Children<std::pair<std::string, Node>>;

/// Where a key that `object` does not take belongs instead, or nothing if it is unknown there too.
using KeyHome = std::string (*)(const Node& object, std::string_view key);

/// A value in a JSON file that knows its own place. Reading it never throws: a wrong value is
/// reported to the document and a harmless one returned, so one pass finds every problem.
///
/// A node may be absent. Then each reader returns its fallback and reports nothing.
class Node {
public:
    explicit operator bool() const { return present_; }
    /// Such as "enemies[2].at". It is worked out each time.
    std::string path() const;
    /// Of one of `members`, as the file spells it.
    std::string_view key() const;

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
    NamedItems members() const;
    Items items(std::size_t most = limits::kListItems) const;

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
    bool is_text() const { return is(Kind::Text); }
    bool is_list() const { return is(Kind::List); }
    bool is_empty_list() const;
    /// A node in this place that holds nothing.
    Node absent() const;
    /// Text as it is, a number or a flag as it is written, and anything else as nothing.
    std::string literal() const;
    /// Exactly `count` unsigned 32-bit numbers, or none.
    std::vector<std::uint32_t> cells(std::size_t count) const;

    /// False, with an error, if this object's `version` is newer than `newest`.
    bool readable_version(int newest) const;

    void error(const std::string& message) const;
    void warn(const std::string& message) const;

private:
    friend class Document;
    template <typename Child>
    friend class Children;
    using Kind = JsonTree::Kind;

    Node(Document& document, JsonTree::Id id) : document_(&document), id_(id) {}

    const JsonTree& tree() const;
    bool is(Kind kind) const { return present_ && tree().kind(id_) == kind; }
    /// Absent if it is null.
    Node member(JsonTree::Id id) const;
    Node item_at(std::size_t index) const;
    std::pair<std::string, Node> member_at(std::size_t index) const;

    /// A file may have millions of mistakes, and only the first are shown.
    bool shows_errors() const;
    /// `what` is not among `known`.
    void report_unknown(std::string_view what, std::span<const std::string_view> known) const;
    /// Reports "expected ..., found ..." unless `holds`.
    bool expect(bool holds, std::string_view expected) const;

    Document* document_;
    JsonTree::Id id_;  ///< For a key that is not there, the last value on the way to it.
    bool present_ = true;
    std::string missing_keys_;  ///< The rest of that way.
};

/// The items of a list or the members of an object, each made only when it is reached.
template <typename Child>
class Children {
public:
    struct Iterator {
        const Children* children;
        std::size_t index;

        Child operator*() const { return (*children)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    Children(Node parent, std::size_t size) : parent_(std::move(parent)), size_(size) {}

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }

    Child operator[](std::size_t index) const {
        if constexpr (std::is_same_v<Child, Node>) {
            return parent_.item_at(index);
        } else {
            return parent_.member_at(index);
        }
    }

    std::vector<Child> to_vector() const {
        std::vector<Child> all;
        all.reserve(size_);
        for (std::size_t i = 0; i < size_; ++i) all.push_back((*this)[i]);
        return all;
    }

private:
    Node parent_;
    std::size_t size_;
};

}  // namespace ledgehound
