// Reading the values of a `Document`.
#include <nlohmann/json.hpp>

#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

using nlohmann::json;

std::string describe(const json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list of " + std::to_string(value.size());
    if (value.is_string()) return "the text " + in_quotes(value.get_ref<const std::string&>());
    return value.dump();
}

std::string describe(Span range) {
    const auto plain = [](double x) {
        return x == std::floor(x) ? std::to_string(std::llround(x)) : json(x).dump();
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

Node Node::member(std::string_view key, const json* value) const {
    return {*document_, value && !value->is_null() ? value : nullptr,
            (path_.empty() ? "" : path_ + ".") + std::string(key)};
}

Node Node::operator[](std::string_view key) const {
    if (value_ && value_->is_object()) {
        for (const auto& [name, value] : value_->get_ref<const json::object_t&>()) {
            if (name.size() == key.size() && lower_case(name) == key) return member(name, &value);
        }
    }
    return member(key, nullptr);
}

Node Node::required(std::string_view key, std::string_view expected) const {
    Node found = (*this)[key];
    if (!found && value_ && value_->is_object()) {
        found.error("missing; expected " + std::string(expected));
    }
    return found;
}

bool Node::is_object() const {
    return value_ && expect(value_->is_object(), "an object {...}");
}

bool Node::object(std::span<const std::string_view> known, KeyHome home_of) const {
    if (!is_object()) return false;
    for (const auto& [key, value] : members()) {
        // "$schema" and the like are for other tools.
        if (key.starts_with('$') || std::ranges::find(known, key) != known.end()) continue;
        std::string help;
        if (!document_->full_of(Problem::Severity::Warning)) {
            help = key_help(key, known, home_of ? home_of(*this, key) : "");
        }
        value.warn("unknown key " + in_quotes(key) + "; " + help);
    }
    return true;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    std::vector<std::pair<std::string, Node>> found;
    if (!is_object()) return found;
    for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
        found.emplace_back(lower_case(key), member(key, &value));
    }
    return found;
}

std::vector<Node> Node::items(std::size_t most) const {
    std::vector<Node> found;
    if (!value_ || !expect(value_->is_array(), "a list [...]")) return found;
    if (value_->size() > most) {
        error(std::to_string(value_->size()) + " items are over the limit of " +
              std::to_string(most));
        return found;
    }
    for (const json& item : *value_) {
        found.push_back({*document_, &item, path_ + "[" + std::to_string(found.size()) + "]"});
    }
    return found;
}

double Node::number(Span range, double fallback) const {
    if (!value_) return fallback;
    if (value_->is_number() && range.contains(value_->get<double>())) return value_->get<double>();
    expect(false, "a number" + describe(range));
    return fallback;
}

int Node::whole(Span range, int fallback) const {
    if (!value_) return fallback;
    const double value = value_->is_number() ? value_->get<double>() : 0.5;
    if (value == std::floor(value) && range.contains(value)) return static_cast<int>(value);
    expect(false, "a whole number" + describe(range));
    return fallback;
}

bool Node::flag(bool fallback) const {
    return value_ && expect(value_->is_boolean(), "true or false") ? value_->get<bool>() : fallback;
}

std::string Node::text(std::string_view fallback) const {
    return value_ && expect(value_->is_string(), "text in quotes") ? value_->get<std::string>()
                                                                   : std::string(fallback);
}

std::optional<std::vector<double>> Node::coordinates(std::size_t count,
                                                     std::string_view form) const {
    if (!value_ || !expect(value_->is_array() && value_->size() == count, form)) return {};
    std::vector<double> numbers;
    for (const Node& item : items()) {
        numbers.push_back(item.number({-limits::kCoordinate, limits::kCoordinate}, NAN));
    }
    if (std::ranges::any_of(numbers, [](double x) { return std::isnan(x); })) return {};
    return numbers;
}

Vec2 Node::point(Vec2 fallback) const {
    const auto numbers = coordinates(2, "a point [x, y]");
    return numbers ? Vec2{(*numbers)[0], (*numbers)[1]} : fallback;
}

std::optional<std::size_t> Node::choice(std::span<const std::string_view> names,
                                        std::string_view what) const {
    if (!value_ || !expect(value_->is_string(), std::string(what) + " name in quotes")) return {};
    const auto found = std::ranges::find(names, lower_case(text()));
    if (found != names.end()) return found - names.begin();
    report_unknown(what, names);
    return {};
}

std::optional<std::size_t> Node::sorted_choice(std::span<const std::string_view> names,
                                               std::string_view what) const {
    if (!value_ || !value_->is_string()) return choice(names, what);
    const std::string name = lower_case(text());
    const auto found = std::lower_bound(names.begin(), names.end(), name);
    if (found != names.end() && *found == name) return found - names.begin();
    report_unknown(what, names);
    return {};
}

void Node::report_unknown(std::string_view what, std::span<const std::string_view> known) const {
    // Suggestions are dear, and a file may have a million mistakes.
    const bool full = document_->full_of(Problem::Severity::Error);
    error("unknown " + std::string(what) + " " + in_quotes(text()) + "; " +
          (full ? "" : suggestion(text(), known)));
}

bool Node::is_text() const {
    return value_ && value_->is_string();
}

bool Node::is_list() const {
    return value_ && value_->is_array();
}

bool Node::is_empty_list() const {
    return is_list() && value_->empty();
}

std::string Node::literal() const {
    if (!value_ || value_->is_structured()) return "";
    return is_text() ? text() : value_->dump();
}

std::vector<std::uint32_t> Node::cells(std::size_t count) const {
    const std::string form = "a list of " + std::to_string(count) + " cells";
    if (!value_ || !expect(is_list() && value_->size() == count, form)) return {};
    std::vector<std::uint32_t> found;
    for (const json& item : *value_) {
        if (!item.is_number_unsigned() || item.get<std::uint64_t>() > UINT32_MAX) {
            error("expected whole numbers from 0 to 4294967295, found " + describe(item));
            return {};
        }
        found.push_back(item.get<std::uint32_t>());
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

bool Node::expect(bool holds, std::string_view expected) const {
    if (!holds) error("expected " + std::string(expected) + ", found " + describe(*value_));
    return holds;
}

void Node::error(const std::string& message) const {
    document_->report(Problem::Severity::Error, path_, message);
}

void Node::warn(const std::string& message) const {
    document_->report(Problem::Severity::Warning, path_, message);
}

}  // namespace ledgehound
