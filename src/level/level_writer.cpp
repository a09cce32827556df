#include "level/level_writer.hpp"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cstdio>
#include <cstring>

#include "level/data_files.hpp"
#include "level/document.hpp"
#include "level/json_text.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

/// What goes around and between the items of a list or an object.
struct Spacing {
    std::string_view first;
    std::string_view between;
    std::string_view last;
};

constexpr Spacing kRoot{"\n  ", ",\n  ", "\n"};
constexpr Spacing kOneALine{"\n    ", ",\n    ", "\n  "};
constexpr Spacing kInline{"", ", ", ""};

/// The shortest digits that read back as `x`, with an exponent only where it is far from 1.
std::string decimal(double x) {
    if (x == 0) return "0";
    const bool plain = std::abs(x) >= 1e-9 && std::abs(x) < 1e15;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 64> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), x, format).ptr};
}

std::string scalar(const Json& value) {
    if (value.is_number_float() && std::isfinite(value.get<double>())) {
        return decimal(value.get<double>());
    }
    return json_text(value);
}

/// A scalar, a point or a rectangle.
bool is_plain(const Json& value) {
    return value.is_primitive() ||
           (value.is_array() && std::ranges::all_of(value, &Json::is_number));
}

Spacing spacing(const Json& value, int depth) {
    if (value.empty() || depth > 1) return kInline;
    if (depth == 0) return kRoot;
    const bool one_thing =
        value.is_object() ? std::ranges::all_of(value, is_plain) : is_plain(value);
    return one_thing ? kInline : kOneALine;
}

void write(const Json& value, int depth, std::string& text) {
    if (value.is_primitive()) {
        text += scalar(value);
        return;
    }
    const Spacing spaces = spacing(value, depth);
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text += item == value.begin() ? spaces.first : spaces.between;
        if (value.is_object()) text += scalar(item.key()) + ": ";
        write(*item, depth + 1, text);
    }
    text += spaces.last;
    text += value.is_object() ? '}' : ']';
}

}  // namespace

std::string tidy_json(const Json& level) {
    std::string text;
    write(level, 0, text);
    return text + '\n';
}

std::filesystem::path starter_file() {
    return data_folder() / "assets" / "starter.json";
}

Json starter_level() {
    Json level = Document(starter_file()).to_json();
    level["$schema"] = weakly_canonical(data_folder() / "assets" / "level.schema.json").string();
    return level;
}

void create_level(const std::filesystem::path& file) {
    Json level = starter_level();
    level["name"] = file.stem().string();
    const std::string text = tidy_json(level);
    const auto failure = [&](const std::string& reason) {
        return BadFile({{Problem::Severity::Error, file.string(), "", "not written: " + reason}});
    };

    std::error_code ignored;  // Opening the file then says what is wrong.
    create_directories(file.parent_path(), ignored);
    std::FILE* stream = std::fopen(file.c_str(), "wbx");
    if (!stream) throw failure(errno == EEXIST ? "it already exists" : std::strerror(errno));
    const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    if (std::fclose(stream) == 0 && written) return;
    const std::string reason = std::strerror(errno);
    remove(file, ignored);
    throw failure(reason);
}

}  // namespace ledgehound
