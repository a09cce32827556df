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

/// A first pass that catches what the parser would take silently (duplicate keys, endless
/// nesting), and gives every syntax error a line and column.
class Screen final : public json::json_sax_t {
public:
    Screen(std::string_view text, const std::string& file, Document& document)
        : text_(text), file_(file), document_(document) {}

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
        refuse(file_, line_and_column(text_, offset),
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
    Document& document_;
    std::vector<Scope> scopes_;
};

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
    Screen screen(text, name_, *this);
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

}  // namespace ledgehound
