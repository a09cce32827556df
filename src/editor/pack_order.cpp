#include "editor/pack_order.hpp"

#include "level/document.hpp"
#include "level/json_text.hpp"

namespace ledgehound::editor {
namespace {

/// Wherever in `node` they are, whatever else is wrong with it.
void collect_paths(const Node& node, std::vector<std::string>& paths) {
    if (node.is_list()) {
        for (const Node& item : node.items()) collect_paths(item, paths);
    } else if (node.is_text()) {
        paths.push_back(node.text());
    } else if (node["level"].is_text()) {
        paths.push_back(node["level"].text());
    }
}

/// The blanks that begin the line which `offset` is on.
std::string indent_at(std::string_view text, std::size_t offset) {
    const std::string_view line = text.substr(text.find_last_of("\r\n", offset) + 1);
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

}  // namespace

PackOrder::PackOrder(std::string text, const std::string& name) : original_(std::move(text)) {
    Document document(original_, name);
    const Node root = document.root();
    if (root.is_object()) {
        for (const Node& level : root.required("levels", "a list of files").items())
            levels_.push_back(level.text());
    }
    for (const char* key : {"arena", "remixes", "workshop"}) collect_paths(root[key], others_);
    document.throw_errors();

    // The list opens at the first bracket after its key that is in no comment.
    const Address list{"levels"};
    std::vector<std::pair<std::size_t, std::size_t>> comments;
    walk_json(
        original_,
        [&](const Address& at, JsonSide side, std::size_t offset) {
            if (at == list) (side == JsonSide::Before ? begin_ : end_) = offset;
        },
        [&](std::size_t begin, std::size_t end) { comments.emplace_back(begin, end); });
    begin_ = original_.find('[', begin_);
    for (const auto& [begin, end] : comments) {
        if (begin < begin_ && begin_ < end) begin_ = original_.find('[', end);
    }
    comments_ = comments_in(std::string_view(original_).substr(begin_, end_ - begin_));
}

void PackOrder::add(const std::string& path) {
    if (as_utf8(path) != path) throw std::runtime_error("the file's name is not in UTF-8");
    levels_.push_back(path);
}

void PackOrder::remove(std::size_t index) {
    levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(index));
    for (Comment& comment : comments_) {
        if (comment.at.empty()) continue;
        auto& place = std::get<std::size_t>(comment.at[0]);
        if (place == index && index == levels_.size()) {
            comment = {{}, JsonSide::Closing, comment.text};
        } else if (place == index) {
            comment.side = JsonSide::Before;
        } else if (place > index) {
            --place;
        }
    }
}

void PackOrder::swap_levels(std::size_t a, std::size_t b) {
    std::swap(levels_.at(a), levels_.at(b));
    for (Comment& comment : comments_) {
        if (comment.side != JsonSide::After) continue;
        auto& place = std::get<std::size_t>(comment.at.at(0));
        if (place == a || place == b) place = a + b - place;
    }
    std::ranges::stable_sort(comments_, {}, &Comment::side);
}

std::string PackOrder::text() const {
    const std::string indent = indent_at(original_, begin_);
    std::string list = "[";
    for (const std::string& level : levels_)
        list += (list.size() > 1 ? ",\n  " : "\n  ") + json_string(level);
    const bool crlf = original_.find("\r\n") != std::string::npos;
    std::string text = original_.substr(0, begin_);
    list = with_comments(list + "\n]", comments_);
    // A block comment's later lines have their own indentation already.
    std::vector<bool> commented(list.size());
    walk_json(
        list, [](const Address& /*at*/, JsonSide /*side*/, std::size_t /*offset*/) {},
        [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) commented[i] = true;
        });
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i] == '\n' && crlf) text += '\r';
        text += list[i];
        if (list[i] == '\n' && !commented[i]) text += indent;
    }
    return text + original_.substr(end_);
}

}  // namespace ledgehound::editor
