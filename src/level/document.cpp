#include "level/document.hpp"

#include <nlohmann/json.hpp>

#include <cstring>
#include <fstream>
#include <set>

#include "level/spelling.hpp"

namespace ledgehound {
namespace {

using nlohmann::json;

/// Of each severity. A file that is wrong throughout would otherwise fill the terminal.
constexpr std::size_t kMostProblems = 100;

[[noreturn]] void refuse(const std::string& file, const std::string& place,
                         const std::string& message) {
    throw BadFile({{Problem::Severity::Error, file, place, message}});
}

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset > 0 ? offset - 1 : 0);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto characters = std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; });
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(characters + 1);
}

/// A first pass that refuses what the parser would take silently (duplicate keys, endless
/// nesting), and gives every syntax error a line and column.
class Screen final : public json::json_sax_t {
public:
    Screen(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    bool null() override { return value(); }
    bool boolean(bool /*unused*/) override { return value(); }
    bool number_integer(number_integer_t /*unused*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }
    bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override {
        return value();
    }
    bool string(string_t& /*unused*/) override { return value(); }
    bool binary(binary_t& /*unused*/) override { return value(); }
    bool start_object(std::size_t /*unused*/) override { return open(); }
    bool start_array(std::size_t /*unused*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Scope& scope = scopes_.back();
        scope.key = name;
        if (!scope.keys.insert(lower_case(name)).second) {
            refuse(file_, path(), "duplicate key " + in_quotes(name) + "; keep only one");
        }
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*unused*/,
                     const json::exception& error) override {
        // The library's text is "[its id] its own idea of the place: what is wrong".
        std::string message = error.what();
        const std::size_t dash = message.find(" - ");
        message.erase(0, dash == std::string::npos ? message.find("] ") + 2 : dash + 3);
        message.resize(std::min(message.find("; last read"), std::size_t{200}), ' ');
        message.erase(message.find_last_not_of(' ') + 1);
        refuse(file_, line_and_column(text_, offset),
               "not valid JSON in UTF-8: " + message + likely_cause(message, offset));
    }

private:
    std::string likely_cause(std::string_view message, std::size_t offset) const {
        constexpr std::string_view kBlank = " \t\r\n";
        if (text_.find_first_not_of(kBlank) == std::string_view::npos) return " (it is empty)";
        if (message == "invalid literal")
            return "; expected a number, text in \"quotes\", true, false or null";
        const std::size_t before = text_.substr(0, offset - 1).find_last_not_of(kBlank);
        const bool closes =
            message.starts_with("unexpected ']'") || message.starts_with("unexpected '}'");
        return closes && before != std::string_view::npos && text_[before] == ','
                   ? " (remove the comma before it)"
                   : "";
    }

    struct Scope {
        std::set<std::string> keys;
        std::string key;
        std::size_t items = 0;
    };

    bool value() {
        if (!scopes_.empty()) ++scopes_.back().items;
        return true;
    }
    bool open() {
        value();
        if (scopes_.size() == limits::kNesting) {
            scopes_.resize(1);
            refuse(file_, path(), "nesting is deeper than the limit of 64");
        }
        scopes_.emplace_back();
        return true;
    }
    bool close() {
        scopes_.pop_back();
        return true;
    }
    std::string path() const {
        std::string path;
        for (const Scope& scope : scopes_) {
            path += scope.keys.empty() ? "[" + std::to_string(scope.items - 1) + "]"
                                       : (path.empty() ? "" : ".") + scope.key;
        }
        return path;
    }

    std::string_view text_;
    const std::string& file_;
    std::vector<Scope> scopes_;
};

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

}  // namespace

std::string read_file(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (stream && text.size() <= limits::kFileBytes) {
        stream.read(chunk.data(), chunk.size());
        text.append(chunk.data(), stream.gcount());
    }
    if (text.size() > limits::kFileBytes) refuse(file, "", "the file is over the limit of 64 MB");
    if (!stream.eof()) refuse(file, "", std::string("cannot read it: ") + std::strerror(errno));
    return text;
}

Document::Document(const std::filesystem::path& file) : Document(read_file(file), file.string()) {}

Document::Document(std::string_view text, std::string name) : name_(std::move(name)) {
    constexpr bool kStrict = true;
    constexpr bool kIgnoreComments = true;
    Screen screen(text, name_);
    json::sax_parse(text, &screen, json::input_format_t::json, kStrict, kIgnoreComments);
    json_ = std::make_unique<json>(json::parse(text, nullptr, kStrict, kIgnoreComments));
}

Document::~Document() = default;

void Document::report(Problem::Severity severity, const std::string& place,
                      const std::string& message) {
    const std::size_t count = ++(severity == Problem::Severity::Error ? errors_ : warnings_);
    if (count <= kMostProblems) problems_.push_back({severity, name_, place, message});
    if (count == kMostProblems + 1)
        problems_.push_back({severity, name_, "", "more are not shown"});
}

bool Document::full_of(Problem::Severity severity) const {
    return (severity == Problem::Severity::Error ? errors_ : warnings_) >= kMostProblems;
}

Problems Document::finish() const {
    if (has_errors()) throw BadFile(problems_);
    return problems_;
}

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

bool Node::object(std::span<const std::string_view> known) const {
    if (!is_object()) return false;
    for (const auto& [key, value] : members()) {
        // "$schema" and the like are for other tools.
        if (!key.starts_with('$') && std::ranges::find(known, key) == known.end()) {
            value.report_unknown(Problem::Severity::Warning, "key", key, known);
        }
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
    report_unknown(Problem::Severity::Error, what, text(), names);
    return {};
}

std::optional<std::size_t> Node::sorted_choice(std::span<const std::string_view> names,
                                               std::string_view what) const {
    if (!value_ || !value_->is_string()) return choice(names, what);
    const std::string name = lower_case(text());
    const auto found = std::lower_bound(names.begin(), names.end(), name);
    if (found != names.end() && *found == name) return found - names.begin();
    report_unknown(Problem::Severity::Error, what, text(), names);
    return {};
}

void Node::report_unknown(Problem::Severity severity, std::string_view what, std::string_view given,
                          std::span<const std::string_view> known) const {
    // Suggestions are dear, and a file may have a million mistakes.
    const std::string help = document_->full_of(severity) ? "" : suggestion(given, known);
    document_->report(severity, path_,
                      "unknown " + std::string(what) + " " + in_quotes(given) + "; " + help);
}

bool Node::is_text() const {
    return value_ && value_->is_string();
}

bool Node::is_list() const {
    return value_ && value_->is_array();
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
