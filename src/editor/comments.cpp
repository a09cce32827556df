#include "editor/comments.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <map>

#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

using Side = Comment::Side;

/// Walks well-formed JSON, telling of each comment and each place where one can go. The library's
/// parser gives neither.
class JsonWalker {
public:
    using OnPlace = std::function<void(const Address&, Side, std::size_t offset)>;
    using OnComment = std::function<void(std::size_t begin, std::size_t end)>;

    JsonWalker(std::string_view text, OnPlace on_place, OnComment on_comment = {})
        : text_(text), on_place_(std::move(on_place)), on_comment_(std::move(on_comment)) {}

    void walk() {
        constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
        if (text_.starts_with(kByteOrderMark)) next_ = kByteOrderMark.size();
        skip_gap();
        on_place_(at_, Side::Before, next_);
        value();
        skip_gap();
    }

private:
    char peek() const { return next_ < text_.size() ? text_[next_] : '\0'; }
    void skip_to_any(std::string_view ends) {
        next_ = std::min(text_.find_first_of(ends, next_), text_.size());
    }

    /// Blanks, commas, colons and comments.
    void skip_gap() {
        for (;;) {
            next_ = std::min(text_.find_first_not_of(" \t\r\n,:", next_), text_.size());
            if (peek() != '/') return;
            const std::size_t begin = next_;
            if (text_[begin + 1] == '*') {
                next_ = text_.find("*/", begin + 2) + 2;
            } else {
                skip_to_any({"\r\n\0", 3});
            }
            on_comment_(begin, next_);
        }
    }

    std::string_view quoted() {
        const std::size_t begin = next_++;
        for (skip_to_any("\"\\"); peek() == '\\'; skip_to_any("\"\\")) next_ += 2;
        return text_.substr(begin, ++next_ - begin);
    }

    void value() {
        if (peek() == '{' || peek() == '[') {
            items();
        } else if (peek() == '"') {
            quoted();
        } else {
            skip_to_any(" \t\r\n,]}/");
        }
        on_place_(at_, Side::After, next_);
    }

    void items() {
        const bool keyed = text_[next_++] == '{';
        skip_gap();
        for (std::size_t index = 0; peek() != '}' && peek() != ']'; ++index) {
            const std::size_t begin = next_;
            at_.push_back(keyed
                              ? Step(lower_case(nlohmann::json::parse(quoted()).get<std::string>()))
                              : Step(index));
            skip_gap();
            on_place_(at_, Side::Before, begin);
            value();
            at_.pop_back();
            skip_gap();
        }
        on_place_(at_, Side::Closing, next_++);
    }

    std::string_view text_;
    OnPlace on_place_;
    OnComment on_comment_;
    std::size_t next_ = 0;
    Address at_;
};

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
        for (const auto& [begin, end] : unplaced) {
            const bool leads = side == Side::Before && json.substr(0, offset).find_first_of(
                                                           ",\n", end) == std::string_view::npos;
            const bool trails =
                previous.side == Side::After &&
                json.substr(0, begin).find('\n', previous_offset) == std::string_view::npos;
            comments.push_back(trails && !leads ? previous : Comment{at, side});
            comments.back().text = json.substr(begin, end - begin);
            std::erase(comments.back().text, '\r');
        }
        unplaced.clear();
        previous.at = at;
        previous.side = side;
        previous_offset = offset;
    };
    JsonWalker(json, place, [&](std::size_t begin, std::size_t end) {
        unplaced.emplace_back(begin, end);
    }).walk();
    place({}, Side::After, json.size());
    return comments;
}

std::string with_comments(std::string_view json, const Comments& comments) {
    if (comments.empty()) return std::string(json);
    CommentWriter writer(json, comments);
    JsonWalker(json, [&](const Address& at, Side side, std::size_t offset) {
        writer.visit(at, side, offset);
    }).walk();
    return writer.finish();
}

}  // namespace ledgehound::editor
