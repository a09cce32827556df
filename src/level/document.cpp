#include "level/document.hpp"

#include <nlohmann/json.hpp>

#include <cstring>
#include <fstream>
#include <set>

#include "level/problem_lines.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

using nlohmann::json;

/// Of each severity. A file that is wrong throughout would otherwise fill the terminal.
constexpr std::size_t kMostProblems = 100;
constexpr bool kStrict = true;
constexpr bool kIgnoreComments = true;

[[noreturn]] void refuse(const std::string& file, const std::string& place,
                         const std::string& message) {
    throw BadFile({{Problem::Severity::Error, file, place, message}});
}

[[noreturn]] void refuse_syntax(const std::string& file, std::string_view text, std::size_t offset,
                                const std::string& message) {
    std::string_view before = text.substr(0, offset > 0 ? offset - 1 : 0);
    const int line = 1 + line_ends(before, 0, before.size());
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    const auto column =
        1 + std::ranges::count_if(before, [](char c) { return (c & 0xC0) != 0x80; });
    const std::string place = "line " + std::to_string(line) + ", column " + std::to_string(column);
    throw BadFile({{Problem::Severity::Error, file, place, message, line}});
}

}  // namespace

/// A first pass that catches what the parser would take silently (duplicate keys, endless
/// nesting and lists), and gives every syntax error a line and column.
class Document::Screen final : public json::json_sax_t {
public:
    Screen(Document& document, std::size_t most_items)
        : text_(document.text_),
          file_(document.name_),
          document_(document),
          most_items_(most_items) {}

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
            document_.report(Problem::Severity::Error, path(),
                             "duplicate key " + in_quotes(name) + "; keep only one");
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
        refuse_syntax(file_, text_, offset,
                      "not valid JSON in UTF-8: " + message + likely_cause(message, offset));
    }

private:
    std::string likely_cause(std::string_view message, std::size_t offset) const {
        constexpr std::string_view kBlank = " \t\r\n";
        if (text_.find_first_not_of(kBlank) == std::string_view::npos) return " (it is empty)";
        if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF")) {
            return " (it is UTF-16; save it as UTF-8)";
        }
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
        if (scopes_.empty() || ++scopes_.back().items <= most_items_ ||
            !scopes_.back().keys.empty())
            return true;
        scopes_.pop_back();
        refuse(file_, path(),
               "the list is over the limit of " + std::to_string(most_items_) +
                   " items, which no list in this file may pass");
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
    Document& document_;
    std::size_t most_items_;
    std::vector<Scope> scopes_;
};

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

Document::Document(const std::filesystem::path& file, std::size_t most_items)
    : Document(read_file(file), file.string(), most_items) {}

Document::Document(std::string_view text, std::string name, std::size_t most_items)
    : text_(text), name_(std::move(name)) {
    Screen screen(*this, most_items);
    json::sax_parse(text_, &screen, json::input_format_t::json, kStrict, kIgnoreComments);
}

Document::~Document() = default;

Node Document::root() {
    if (!json_)
        json_ = std::make_unique<json>(json::parse(text_, nullptr, kStrict, kIgnoreComments));
    return {*this, json_.get(), ""};
}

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
    Problems problems = problems_;
    if (gives_lines_) find_lines(text_, problems);
    if (has_errors()) throw BadFile(problems);
    return problems;
}

}  // namespace ledgehound
