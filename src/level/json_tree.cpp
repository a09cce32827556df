#include "level/json_tree.hpp"

#include <nlohmann/json.hpp>

#include <charconv>

#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "level/syntax_error.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

/// Negative, zero or positive, as for the two in lower case.
int compare_keys(std::string_view a, std::string_view b) {
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        const int difference = static_cast<unsigned char>(lower_letter(a[i])) -
                               static_cast<unsigned char>(lower_letter(b[i]));
        if (difference != 0) return difference;
    }
    return static_cast<int>(a.size()) - static_cast<int>(b.size());
}

/// Its first bytes, as a number that sorts as they do. It saves a sort from fetching most keys.
std::uint64_t key_prefix(std::string_view key) {
    std::uint64_t prefix = 0;
    for (std::size_t i = 0; i < sizeof prefix; ++i)
        prefix =
            prefix << 8 | static_cast<unsigned char>(i < key.size() ? lower_letter(key[i]) : 0);
    return prefix;
}

std::string path_to_item(const std::string& path, std::size_t index) {
    return path + "[" + std::to_string(index) + "]";
}

template <typename Number>
bool parse_whole_text(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

}  // namespace

/// Takes the library's parser's events. Values wait until the bracket that closes their parent.
class JsonTree::Builder {
public:
    Builder(JsonTree& tree, std::string_view text, const std::string& file, std::size_t most_items)
        : tree_(tree), text_(text), file_(file), most_items_(most_items) {}

    void build() {
        // So that a list at its limit is never held twice. Room that is not used costs nothing.
        waiting_.reserve(std::min(text_.size() / 2, 2 * most_items_));
        Json::sax_parse(text_, this, Json::input_format_t::json, /*strict=*/true,
                        /*ignore_comments=*/true);
        keep(waiting_.back());
    }

    bool null() { return add_scalar(Kind::Null, "null"); }
    bool boolean(bool flag) { return add_scalar(Kind::Flag, flag ? "true" : "false"); }
    bool number_integer(std::int64_t number) { return add_number(number); }
    bool number_unsigned(std::uint64_t number) { return add_number(number); }
    bool number_float(double number, const std::string& /*in_the_locale*/) {
        return add_number(number, std::chars_format::general);
    }
    bool string(const std::string& text) { return add_scalar(Kind::Text, text); }
    bool key(const std::string& text) { return add_scalar(Kind::Text, text); }
    static bool binary(const Json::binary_t& /*only_in_other_formats*/) { return false; }
    bool start_array(std::size_t /*unknown_size*/) { return open(Kind::List); }
    bool start_object(std::size_t /*unknown_size*/) { return open(Kind::Object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }
    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) const {
        throw BadFile({syntax_error(file_, text_, offset, error.what())});
    }

private:
    /// A list or an object that is not yet closed.
    struct Scope {
        Kind kind;
        std::size_t first;  ///< Of its children, in `waiting_`.
    };
    struct Member {
        std::uint64_t prefix;
        Value key;
        Value value;
    };

    /// As the shortest digits that read back the same.
    template <typename Number, typename... Format>
    bool add_number(Number number, Format... format) {
        std::array<char, 32> digits{};
        return add_scalar(
            Kind::Number,
            {digits.data(), std::to_chars(digits.begin(), digits.end(), number, format...).ptr});
    }

    bool add_scalar(Kind kind, std::string_view text) {
        const std::size_t at = tree_.texts_.size();
        tree_.texts_ += text;
        return add(kind, text.size(), at);
    }

    bool add(Kind kind, std::size_t size, std::size_t at) {
        waiting_.push_back(
            Value{kind, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(at)});
        if (scopes_.empty() || scopes_.back().kind != Kind::List ||
            waiting_.size() - scopes_.back().first <= most_items_)
            return true;
        refuse(path_of_scope(scopes_.size() - 1),
               "the list is over the limit of " + std::to_string(most_items_) +
                   " items, which no list in this file may pass");
    }

    bool open(Kind kind) {
        if (scopes_.size() == limits::kNesting)
            refuse(path_of_scope(1), "nesting is deeper than the limit of 64");
        scopes_.push_back({kind, waiting_.size()});
        return true;
    }

    bool close() {
        const Scope scope = scopes_.back();
        std::size_t size = waiting_.size() - scope.first;
        const auto first = static_cast<Id>(tree_.values_.size());
        if (scope.kind == Kind::Object) {
            size = keep_members(scope);
        } else {
            for (std::size_t i = scope.first; i < waiting_.size(); ++i) keep(waiting_[i]);
            waiting_.resize(scope.first);
        }
        const std::size_t family = tree_.families_.size();
        if (size > 0) tree_.families_.push_back({first, 0});
        scopes_.pop_back();
        return add(scope.kind, size, family);
    }

    /// Returns how many.
    std::size_t keep_members(Scope scope) {
        members_.clear();
        members_.reserve((waiting_.size() - scope.first) / 2);
        for (std::size_t i = scope.first; i < waiting_.size(); i += 2)
            members_.push_back({key_prefix(tree_.text(waiting_[i])), waiting_[i], waiting_[i + 1]});
        waiting_.resize(scope.first);
        std::sort(members_.begin(), members_.end(), [this](const Member& a, const Member& b) {
            const int order = compare(a, b);
            return order != 0 ? order < 0 : a.key.at < b.key.at;
        });
        std::size_t kept = 0;
        for (std::size_t i = 0; i < members_.size(); ++i) {
            if (i + 1 < members_.size() && compare(members_[i], members_[i + 1]) == 0) {
                note_duplicate(tree_.text(members_[i + 1].key));
                continue;
            }
            keep(members_[i].key);
            keep(members_[i].value);
            ++kept;
        }
        return kept;
    }

    int compare(const Member& a, const Member& b) const {
        if (a.prefix != b.prefix) return a.prefix < b.prefix ? -1 : 1;
        if (a.key.size == b.key.size && a.key.size <= sizeof a.prefix) return 0;
        return compare_keys(tree_.text(a.key), tree_.text(b.key));
    }

    void keep(Value value) {
        if (value.kind >= Kind::List && value.size > 0)
            tree_.families_[value.at].parent = static_cast<Id>(tree_.values_.size());
        tree_.values_.push_back(value);
    }

    void note_duplicate(std::string_view key) {
        if (tree_.duplicate_keys_.size() > limits::kProblems) return;
        tree_.duplicate_keys_.push_back(
            {.file = file_,
             .place = path_to_key(path_of_scope(scopes_.size() - 1), key),
             .message = "duplicate key " + in_quotes(key) + "; keep only one"});
    }

    std::string path_of_scope(std::size_t depth) const {
        if (depth == 0) return "";
        const Scope& outer = scopes_[depth - 1];
        const std::size_t place = scopes_[depth].first;
        return outer.kind == Kind::List
                   ? path_to_item(path_of_scope(depth - 1), place - outer.first)
                   : path_to_key(path_of_scope(depth - 1), tree_.text(waiting_[place - 1]));
    }

    [[noreturn]] void refuse(const std::string& place, const std::string& message) const {
        throw BadFile({{.file = file_, .place = place, .message = message}});
    }

    JsonTree& tree_;
    std::string_view text_;
    const std::string& file_;
    std::size_t most_items_;
    std::vector<Scope> scopes_;
    std::vector<Value> waiting_;
    std::vector<Member> members_;
};

JsonTree::JsonTree(std::string_view text, const std::string& file, std::size_t most_items) {
    // What a `Value` can count. Files are held to far less, but XML grows when it is made JSON.
    constexpr std::size_t kMostBytes = std::size_t{1} << 29;
    if (text.size() >= kMostBytes) throw BadFile({{.file = file, .message = "it is too large"}});
    Builder(*this, text, file, most_items).build();
}

double JsonTree::number(Id value) const {
    double number = 0;
    parse_whole_text(text(value), number);
    return number;
}

JsonTree::Id JsonTree::child(Id parent, std::size_t index) const {
    const Value value = values_[parent];
    return static_cast<Id>(families_[value.at].first +
                           (value.kind == Kind::Object ? 2 * index + 1 : index));
}

std::optional<JsonTree::Id> JsonTree::find(Id object, std::string_view key) const {
    for (std::size_t low = 0, high = size(object); low < high;) {
        const std::size_t middle = (low + high) / 2;
        const Id member = child(object, middle);
        const int order = compare_keys(this->key(member), key);
        if (order == 0) return member;
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return {};
}

std::string JsonTree::path(Id value) const {
    if (value == root()) return "";
    const Family family =
        *std::prev(std::ranges::upper_bound(families_, value, {}, &Family::first));
    return kind(family.parent) == Kind::List
               ? path_to_item(path(family.parent), value - family.first)
               : path_to_key(path(family.parent), key(value));
}

Json JsonTree::to_json(Id value) const {
    switch (kind(value)) {
        case Kind::Null:
            return nullptr;
        case Kind::Flag:
            return text(value) == "true";
        case Kind::Number:
            if (std::uint64_t whole = 0; parse_whole_text(text(value), whole)) return whole;
            if (std::int64_t whole = 0; parse_whole_text(text(value), whole) && whole != 0)
                return whole;
            return number(value);
        case Kind::Text:
            return text(value);
        case Kind::List:
        case Kind::Object:
            break;
    }
    std::vector<Id> children(size(value));
    for (std::size_t i = 0; i < children.size(); ++i) children[i] = child(value, i);
    if (kind(value) == Kind::List) {
        Json::array_t items;
        items.reserve(children.size());
        for (const Id item : children) items.push_back(to_json(item));
        return items;
    }
    // An empty key may share its place in `texts_` with the next key.
    std::ranges::stable_sort(children, {}, [this](Id member) { return values_[member - 1].at; });
    Json object = Json::object();
    auto& members = object.get_ref<Json::object_t&>();
    members.reserve(children.size());
    // Not by `operator[]`, which would look through all the keys for each.
    for (const Id member : children) members.emplace_back(key(member), to_json(member));
    return object;
}

std::string path_to_key(const std::string& path, std::string_view key) {
    return (path.empty() ? "" : path + ".") + cut_short(key, limits::kShownName);
}

}  // namespace ledgehound
