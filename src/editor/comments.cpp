#include "editor/comments.hpp"

#include <map>
#include <utility>

namespace ledgehound::editor {
namespace {

using Side = Comment::Side;

/// Copies tidy JSON, adding comments as their places go by.
class CommentWriter {
public:
    CommentWriter(std::string_view json, const Comments& comments) : json_(json) {
        for (const Comment& comment : comments) waiting_.emplace(comment.at, &comment);
    }

    void visit(const Address& at, Side side, std::size_t offset) {
        auto entry = waiting_.lower_bound(at);
        while (entry != waiting_.end() && is_within(entry->first, at)) {
            const bool own = entry->first.size() == at.size();
            if (!own && side == Side::Before) return;
            if (own && entry->second->side > side) {
                ++entry;
                continue;
            }
            if (side == Side::After && !at.empty()) {
                write_after(entry->second->text, offset);
            } else {
                write_before(entry->second->text, side == Side::After ? json_.size() : offset,
                             side == Side::Closing);
            }
            entry = waiting_.erase(entry);
        }
    }

    std::string finish() {
        copy_to(json_.size());
        return std::move(text_);
    }

private:
    static constexpr std::string_view kIndent = "  ";
    /// For a break within a thing that would have one line: one deeper than the deepest.
    static constexpr std::string_view kContinuation = "\n      ";

    void copy_to(std::size_t offset) {
        if (offset <= copied_) return;
        // A line comment runs to the end of its line.
        if (std::exchange(line_comment_open_, false) && json_[copied_] != '\n') {
            text_ += kContinuation;
            if (json_[copied_] == ' ') ++copied_;
        }
        text_ += json_.substr(copied_, offset - copied_);
        copied_ = offset;
    }

    void add(const std::string& comment) {
        text_ += comment;
        line_comment_open_ = comment.starts_with("//");
    }

    void write_before(const std::string& comment, std::size_t offset, bool closing) {
        copy_to(offset);
        const std::size_t last = text_.find_last_not_of(' ');
        const bool starts_line = last == std::string::npos || text_[last] == '\n';
        if (starts_line) {
            const std::string indent = text_.substr(text_.rfind('\n') + 1);
            text_ += std::string(closing ? kIndent : "") + comment + "\n" + indent;
        } else if (line_comment_open_ || comment.starts_with("//")) {
            text_.resize(last + 1);
            text_.append(kContinuation).append(comment).append(kContinuation);
        } else {
            text_ += comment + " ";
        }
        line_comment_open_ = false;
    }

    void write_after(const std::string& comment, std::size_t offset) {
        // Past the comma, unless it would then seem to be about what follows on the line.
        const bool ends_line = comment.starts_with("//") || json_.substr(offset, 2) == ",\n";
        copy_to(offset + (json_[offset] == ',' && ends_line ? 1 : 0));
        text_ += line_comment_open_ ? kContinuation : " ";
        add(comment);
    }

    std::string_view json_;
    std::multimap<Address, const Comment*> waiting_;
    std::string text_;
    std::size_t copied_ = 0;
    bool line_comment_open_ = false;
};

}  // namespace

Comments comments_in(std::string_view json) {
    if (json.find("//") == std::string_view::npos && json.find("/*") == std::string_view::npos)
        return {};
    Comments comments;
    std::vector<std::pair<std::size_t, std::size_t>> unplaced;
    Comment previous;  // The last place that went by.
    std::size_t previous_offset = 0;
    const auto place = [&](const Address& at, Side side, std::size_t offset) {
        const std::string_view gap =
            unplaced.empty() ? "" : json.substr(previous_offset, offset - previous_offset);
        const std::size_t line_end = previous_offset + std::min(gap.find('\n'), gap.size());
        const std::size_t after_last_break = previous_offset + (gap.find_last_of(",\n") + 1);
        for (const auto& [begin, end] : unplaced) {
            const bool leads = side == Side::Before && end >= after_last_break;
            const bool trails = previous.side == Side::After && begin <= line_end;
            comments.push_back(trails && !leads ? previous : Comment{at, side});
            comments.back().text = json.substr(begin, end - begin);
            std::erase(comments.back().text, '\r');
        }
        unplaced.clear();
        previous.at = at;
        previous.side = side;
        previous_offset = offset;
    };
    walk_json(json, place,
              [&](std::size_t begin, std::size_t end) { unplaced.emplace_back(begin, end); });
    place({}, Side::After, json.size());
    return comments;
}

std::string with_comments(std::string_view json, const Comments& comments) {
    if (comments.empty()) return std::string(json);
    CommentWriter writer(json, comments);
    walk_json(json, [&](const Address& at, Side side, std::size_t offset) {
        writer.visit(at, side, offset);
    });
    return writer.finish();
}

}  // namespace ledgehound::editor
