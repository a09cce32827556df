#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "editor/comments.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound::editor {

using Numbers = std::vector<double>;
using Points = std::vector<Vec2>;
using Texts = std::vector<std::string>;
struct EmptyObject {};
using Value = std::variant<bool, double, std::string, Vec2, Numbers, Points, Texts, EmptyObject>;

/// Anything in a level but its tiles.
struct Thing {
    ThingKind kind = ThingKind::Piece;
    std::size_t index = 0;

    bool operator==(const Thing&) const = default;
    bool operator<(const Thing& b) const {
        return std::tie(kind, index) < std::tie(b.kind, b.index);
    }
};

/// A tile's column and row.
using Cell = std::pair<int, int>;

struct Selection {
    std::set<Thing> things;
    std::set<Cell> cells;

    bool empty() const { return things.empty() && cells.empty(); }
    std::optional<Thing> only() const {
        return things.size() == 1 && cells.empty() ? std::optional(*things.begin()) : std::nullopt;
    }
};

/// A level file's own JSON, so that its order, unknown keys and comments survive, and what is
/// selected in it. It need not be a valid level: reading what is absent or of the wrong type gives
/// the fallback. Copies share the JSON until one is written to, so they are cheap, and safe to hand
/// to a thread.
class LevelDocument {
public:
    /// Throws `BadFile` unless `text` is a JSON object.
    LevelDocument(std::string_view text, const std::string& name);
    static LevelDocument starter();

    /// As it is saved.
    std::string tidy() const;
    /// Whether both are copies of one JSON, neither written to since.
    bool shares(const LevelDocument& other) const { return json_ == other.json_; }
    /// Shares the other's JSON if it is equal, so that a change to nothing is no change.
    void share_if_equal(const LevelDocument& other);

    bool has(const Address& at) const;
    /// Of a list.
    std::size_t size(const Address& at) const;
    /// Of an object, in lower case.
    Texts keys(const Address& at) const;
    bool flag(const Address& at) const;
    double number(const Address& at, double fallback = 0) const;
    std::string text(const Address& at, std::string_view fallback = "") const;
    Numbers numbers(const Address& at) const;
    Vec2 point(const Address& at) const;
    Points points(const Address& at) const;
    Texts texts(const Address& at) const;

    /// Makes whatever leads to `at`. The place after a list's end adds to it.
    void set(const Address& at, const Value& value);
    void copy(const Address& to, const LevelDocument& source, const Address& from);
    /// An item of a list takes the comments on its line and inside it along. All others stay.
    void erase(const Address& at);
    /// For `count` items that are about to be put at the front of a list.
    void shift_comments(const Address& list, std::size_t count);

    Selection selection;
    /// How far the whole level has been moved to make room for tiles above it or to its left.
    Vec2 shift;

private:
    LevelDocument() = default;
    nlohmann::ordered_json& writable();

    std::shared_ptr<nlohmann::ordered_json> json_;
    std::shared_ptr<const Comments> comments_ = std::make_shared<Comments>();
};

}  // namespace ledgehound::editor
