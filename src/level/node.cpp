#include "level/node.hpp"

#include <algorithm>
#include <charconv>

#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

std::string describe(const JsonTree& tree, JsonTree::Id value) {
    const JsonTree::Kind kind = tree.kind(value);
    if (kind == JsonTree::Kind::Object) return "an object";
    if (kind == JsonTree::Kind::List) return "a list of " + std::to_string(tree.size(value));
    if (kind == JsonTree::Kind::Text) return "the text " + in_quotes(tree.text(value));
    return std::string(tree.text(value));
}

std::string describe(Span range) {
    const auto plain = [](double x) {
        std::array<char, 64> digits{};
        return std::string(
            digits.data(),
            std::to_chars(digits.begin(), digits.end(), x + 0.0, std::chars_format::fixed).ptr);
    };
    return " from " + plain(range.low) + " to " + plain(range.high);
}

/// `home` is where the key belongs, if anywhere.
std::string key_help(std::string_view key, std::span<const std::string_view> known,
                     const std::string& home) {
    if (home.empty()) return suggestion(key, known);
    const std::string_view near = nearest_name(key, known);
    return "it belongs " + home +
           (near.empty() ? "" : "; or did you mean " + in_quotes(near) + "?");
}

}  // namespace

const JsonTree& Node::tree() const {
    return document_->tree();
}

std::string Node::path() const {
    const std::string found = tree().path(id_);
    return missing_keys_.empty() ? found : path_to_key(found, missing_keys_);
}

std::string_view Node::key() const {
    return tree().key(id_);
}

Node Node::absent() const {
    Node node = *this;
    node.present_ = false;
    return node;
}

Node Node::member(JsonTree::Id id) const {
    Node node(*document_, id);
    node.present_ = tree().kind(id) != Kind::Null;
    return node;
}

Node Node::item_at(std::size_t index) const {
    return {*document_, tree().child(id_, index)};
}

std::pair<std::string, Node> Node::member_at(std::size_t index) const {
    const JsonTree::Id id = tree().child(id_, index);
    return {lower_case(tree().key(id)), member(id)};
}

Node Node::operator[](std::string_view key) const {
    if (const auto found = is(Kind::Object) ? tree().find(id_, key) : std::nullopt)
        return member(*found);
    Node missing = absent();
    missing.missing_keys_.append(missing_keys_.empty() ? "" : ".").append(key);
    return missing;
}

Node Node::required(std::string_view key, std::string_view expected) const {
    Node found = (*this)[key];
    if (!found && is(Kind::Object) && shows_errors())
        found.error("missing; expected " + std::string(expected));
    return found;
}

bool Node::is_object() const {
    return present_ && expect(is(Kind::Object), "an object {...}");
}

bool Node::object(std::span<const std::string_view> known, KeyHome home_of) const {
    if (!is_object()) return false;
    for (const auto& [key, value] : members()) {
        if (document_->full_of(Problem::Severity::Warning)) break;
        // "$schema" and the like are for other tools.
        if (key.starts_with('$') || std::ranges::find(known, key) != known.end()) continue;
        value.warn("unknown key " + in_quotes(key) + "; " +
                   key_help(key, known, home_of ? home_of(*this, key) : ""));
    }
    return true;
}

NamedItems Node::members() const {
    return {*this, is_object() ? tree().size(id_) : 0};
}

Items Node::items(std::size_t most) const {
    const std::size_t size = present_ && expect(is_list(), "a list [...]") ? tree().size(id_) : 0;
    if (size <= most) return {*this, size};
    error(std::to_string(size) + " items are over the limit of " + std::to_string(most));
    return {*this, 0};
}

double Node::number(Span range, double fallback) const {
    if (!present_) return fallback;
    if (is(Kind::Number)) {
        if (const double value = tree().number(id_); range.contains(value)) return value;
    }
    if (shows_errors()) expect(false, "a number" + describe(range));
    return fallback;
}

int Node::whole(Span range, int fallback) const {
    if (!present_) return fallback;
    const double value = is(Kind::Number) ? tree().number(id_) : 0.5;
    if (value == std::floor(value) && range.contains(value)) return static_cast<int>(value);
    if (shows_errors()) expect(false, "a whole number" + describe(range));
    return fallback;
}

bool Node::flag(bool fallback) const {
    return present_ && expect(is(Kind::Flag), "true or false") ? tree().text(id_) == "true"
                                                               : fallback;
}

std::string Node::text(std::string_view fallback) const {
    return std::string(present_ && expect(is_text(), "text in quotes") ? tree().text(id_)
                                                                       : fallback);
}

std::optional<std::vector<double>> Node::coordinates(std::size_t count,
                                                     std::string_view form) const {
    if (!present_ || !expect(is_list() && tree().size(id_) == count, form)) return {};
    std::vector<double> numbers(count);
    for (std::size_t i = 0; i < count; ++i)
        numbers[i] = item_at(i).number({-limits::kCoordinate, limits::kCoordinate}, NAN);
    if (std::ranges::any_of(numbers, [](double x) { return std::isnan(x); })) return {};
    return numbers;
}

Vec2 Node::point(Vec2 fallback) const {
    const auto numbers = coordinates(2, "a point [x, y]");
    return numbers ? Vec2{(*numbers)[0], (*numbers)[1]} : fallback;
}

std::optional<std::size_t> Node::choice(std::span<const std::string_view> names,
                                        std::string_view what) const {
    if (!is_text()) {
        if (present_ && shows_errors()) expect(false, std::string(what) + " name in quotes");
        return {};
    }
    const auto found = std::ranges::find(names, lower_case(tree().text(id_)));
    if (found != names.end()) return found - names.begin();
    report_unknown(what, names);
    return {};
}

std::optional<std::size_t> Node::sorted_choice(std::span<const std::string_view> names,
                                               std::string_view what) const {
    if (!is_text()) return choice(names, what);
    const std::string name = lower_case(tree().text(id_));
    const auto found = std::lower_bound(names.begin(), names.end(), name);
    if (found != names.end() && *found == name) return found - names.begin();
    report_unknown(what, names);
    return {};
}

void Node::report_unknown(std::string_view what, std::span<const std::string_view> known) const {
    if (!shows_errors()) return;
    const std::string_view name = tree().text(id_);
    error("unknown " + std::string(what) + " " + in_quotes(name) + "; " + suggestion(name, known));
}

bool Node::is_empty_list() const {
    return is_list() && tree().size(id_) == 0;
}

std::string Node::literal() const {
    return std::string(!present_ || is_list() || is(Kind::Object) ? "" : tree().text(id_));
}

std::vector<std::uint32_t> Node::cells(std::size_t count) const {
    const std::string form = "a list of " + std::to_string(count) + " cells";
    if (!present_ || !expect(is_list() && tree().size(id_) == count, form)) return {};
    std::vector<std::uint32_t> found(count);
    for (std::size_t i = 0; i < count; ++i) {
        const JsonTree::Id cell = tree().child(id_, i);
        const double value = tree().kind(cell) == Kind::Number ? tree().number(cell) : -1;
        if (value < 0 || value > UINT32_MAX || value != std::floor(value)) {
            error("expected whole numbers from 0 to 4294967295, found " + describe(tree(), cell));
            return {};
        }
        found[i] = static_cast<std::uint32_t>(value);
    }
    return found;
}

bool Node::readable_version(int newest) const {
    const Node node = (*this)["version"];
    const int version = node.whole({1, limits::kTicks}, newest);
    if (version > newest) {
        node.error("version " + std::to_string(version) + " is newer than this game reads (" +
                   std::to_string(newest) + "); update Ledgehound");
    }
    return version <= newest;
}

bool Node::shows_errors() const {
    return !document_->full_of(Problem::Severity::Error);
}

bool Node::expect(bool holds, std::string_view expected) const {
    if (!holds && shows_errors())
        error("expected " + std::string(expected) + ", found " + describe(tree(), id_));
    return holds;
}

void Node::error(const std::string& message) const {
    if (shows_errors()) document_->report(Problem::Severity::Error, path(), message);
}

void Node::warn(const std::string& message) const {
    if (!document_->full_of(Problem::Severity::Warning))
        document_->report(Problem::Severity::Warning, path(), message);
}

}  // namespace ledgehound
