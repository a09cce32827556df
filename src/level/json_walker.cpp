#include "level/json_walker.hpp"

#include "level/json_tree.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

class JsonWalker {
public:
    JsonWalker(std::string_view text, const OnJsonPlace& on_place, const OnJsonComment& on_comment)
        : text_(text), on_place_(on_place), on_comment_(on_comment) {}

    void walk() {
        constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
        if (text_.starts_with(kByteOrderMark)) next_ = kByteOrderMark.size();
        skip_gap();
        on_place_(at_, JsonSide::Before, next_);
        value();
        skip_gap();
    }

private:
    char peek() const { return next_ < text_.size() ? text_[next_] : '\0'; }
    template <char... kAny>
    bool at_any() const {
        return ((peek() == kAny) || ...);
    }
    template <char... kEnds>
    void skip_to() {
        while (!at_any<'\0', kEnds...>()) ++next_;
    }

    /// Blanks, commas, colons and comments.
    void skip_gap() {
        for (;;) {
            while (at_any<' ', '\t', '\r', '\n', ',', ':'>()) ++next_;
            if (peek() != '/') return;
            const std::size_t begin = next_;
            if (text_[begin + 1] == '*') {
                next_ = text_.find("*/", begin + 2) + 2;
            } else {
                skip_to<'\r', '\n'>();
            }
            if (on_comment_) on_comment_(begin, next_);
        }
    }

    std::string_view quoted() {
        const std::size_t begin = next_++;
        for (skip_to<'"', '\\'>(); peek() == '\\'; skip_to<'"', '\\'>()) next_ += 2;
        return text_.substr(begin, ++next_ - begin);
    }

    std::string key() {
        const std::string_view written = quoted();
        if (written.find('\\') == std::string_view::npos)
            return lower_case(written.substr(1, written.size() - 2));
        const JsonTree unescaped(written, "", 0);
        return lower_case(unescaped.text(unescaped.root()));
    }

    void value() {
        if (peek() == '{' || peek() == '[') {
            items();
        } else if (peek() == '"') {
            quoted();
        } else {
            skip_to<' ', '\t', '\r', '\n', ',', ']', '}', '/'>();
        }
        on_place_(at_, JsonSide::After, next_);
    }

    void items() {
        const bool keyed = text_[next_++] == '{';
        skip_gap();
        for (std::size_t index = 0; peek() != '}' && peek() != ']'; ++index) {
            const std::size_t begin = next_;
            at_.push_back(keyed ? JsonStep(key()) : JsonStep(index));
            skip_gap();
            on_place_(at_, JsonSide::Before, begin);
            value();
            at_.pop_back();
            skip_gap();
        }
        on_place_(at_, JsonSide::Closing, next_++);
    }

    std::string_view text_;
    const OnJsonPlace& on_place_;
    const OnJsonComment& on_comment_;
    std::size_t next_ = 0;
    JsonPath at_;
};

}  // namespace

void walk_json(std::string_view text, const OnJsonPlace& on_place,
               const OnJsonComment& on_comment) {
    JsonWalker(text, on_place, on_comment).walk();
}

}  // namespace ledgehound
