#include "editor/level_document.hpp"

#include <nlohmann/json.hpp>

#include "level/document.hpp"
#include "level/level_writer.hpp"
#include "level/spelling.hpp"

namespace ledgehound::editor {
namespace {

using Json = nlohmann::ordered_json;

/// The key as the file spells it, since the loader takes any letter case.
std::string spelling_in(const Json& object, const std::string& key) {
    for (const auto& member : object.get_ref<const Json::object_t&>()) {
        if (member.first.size() == key.size() && lower_case(member.first) == key)
            return member.first;
    }
    return key;
}

/// Null if there is none.
const Json& child(const Json& parent, const Step& step) {
    static const Json absent;
    if (const auto* index = std::get_if<std::size_t>(&step)) {
        return parent.is_array() && *index < parent.size() ? parent[*index] : absent;
    }
    if (!parent.is_object()) return absent;
    const auto found = parent.find(spelling_in(parent, std::get<std::string>(step)));
    return found == parent.end() ? absent : *found;
}

const Json& find(const Json& root, const Address& at) {
    const Json* node = &root;
    for (const Step& step : at) node = &child(*node, step);
    return *node;
}

Json& make(Json& root, const Address& at) {
    Json* node = &root;
    for (const Step& step : at) {
        if (const auto* index = std::get_if<std::size_t>(&step)) {
            if (!node->is_array()) *node = Json::array();
            node = &(*node)[*index];
        } else {
            if (!node->is_object()) *node = Json::object();
            node = &(*node)[spelling_in(*node, std::get<std::string>(step))];
        }
    }
    return *node;
}

template <typename Read>
auto each_of(const Json& list, Read read) {
    std::vector<decltype(read(list))> items;
    if (list.is_array()) std::transform(list.begin(), list.end(), std::back_inserter(items), read);
    return items;
}

/// Kept far short of what would overflow an int or a float, yet past every limit of the format.
double number_of(const Json& value) {
    return value.is_number() ? std::clamp(value.get<double>(), -1e7, 1e7) : 0;
}

Vec2 point_of(const Json& value) {
    return {number_of(child(value, std::size_t{0})), number_of(child(value, std::size_t{1}))};
}

std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

/// A comment on a line above an item may be a heading for several, and so is not the item's.
bool goes_with(const Comment& comment, const Address& item) {
    return is_within(comment.at, item) &&
           (comment.at != item || comment.side != Comment::Side::Before);
}

/// The index, within the comment's address, of its item of `list`. Null if it is elsewhere.
std::size_t* place_in(const Address& list, Comment& comment) {
    if (comment.at.size() <= list.size() || !is_within(comment.at, list)) return nullptr;
    return std::get_if<std::size_t>(&comment.at[list.size()]);
}

struct ToJson {
    Json operator()(bool flag) const { return flag; }
    Json operator()(const std::string& text) const { return text; }
    /// Without the noise of arithmetic: 0.3, not 0.30000000000000004, and 2, not 2.0.
    Json operator()(double number) const {
        const double neat = std::round(number * 1e6) / 1e6;
        return neat == std::floor(neat) ? Json(std::llround(neat)) : Json(neat);
    }
    Json operator()(EmptyObject /*nothing*/) const { return Json::object(); }
    Json operator()(Vec2 point) const { return (*this)(Numbers{point.x, point.y}); }
    template <typename Item>
    Json operator()(const std::vector<Item>& items) const {
        Json list = Json::array();
        for (const Item& item : items) list.push_back((*this)(item));
        return list;
    }
};

}  // namespace

LevelDocument::LevelDocument(std::string_view text, const std::string& name) {
    json_ = std::make_shared<Json>(Document(text, name, limits::kListItems).to_json());
    if (!json_->is_object()) {
        throw BadFile({{Problem::Severity::Error, name, "", "expected an object {...}"}});
    }
    comments_ = std::make_shared<Comments>(comments_in(text));
}

LevelDocument LevelDocument::starter() {
    LevelDocument document;
    document.json_ = std::make_shared<Json>(starter_level());
    return document;
}

std::string LevelDocument::tidy() const {
    return with_comments(tidy_json(*json_), *comments_);
}

void LevelDocument::share_if_equal(const LevelDocument& other) {
    if (!shares(other) && shift == other.shift && *json_ == *other.json_ &&
        *comments_ == *other.comments_)
        json_ = other.json_;
}

bool LevelDocument::has(const Address& at) const {
    return !find(*json_, at).is_null();
}

std::size_t LevelDocument::size(const Address& at) const {
    const Json& list = find(*json_, at);
    return list.is_array() ? list.size() : 0;
}

Texts LevelDocument::keys(const Address& at) const {
    const Json& object = find(*json_, at);
    Texts keys;
    if (!object.is_object()) return keys;
    for (const auto& member : object.items()) keys.push_back(lower_case(member.key()));
    return keys;
}

bool LevelDocument::flag(const Address& at) const {
    const Json& value = find(*json_, at);
    return value.is_boolean() && value.get<bool>();
}

double LevelDocument::number(const Address& at, double fallback) const {
    return has(at) ? number_of(find(*json_, at)) : fallback;
}

std::string LevelDocument::text(const Address& at, std::string_view fallback) const {
    return has(at) ? text_of(find(*json_, at)) : std::string(fallback);
}

Numbers LevelDocument::numbers(const Address& at) const {
    return each_of(find(*json_, at), number_of);
}

Vec2 LevelDocument::point(const Address& at) const {
    return point_of(find(*json_, at));
}

Points LevelDocument::points(const Address& at) const {
    return each_of(find(*json_, at), point_of);
}

Texts LevelDocument::texts(const Address& at) const {
    return each_of(find(*json_, at), text_of);
}

void LevelDocument::set(const Address& at, const Value& value) {
    make(writable(), at) = std::visit(ToJson{}, value);
}

void LevelDocument::copy(const Address& to, const LevelDocument& source, const Address& from) {
    Json value = find(*source.json_, from);
    make(writable(), to) = std::move(value);
    Comments comments = *comments_;
    for (Comment comment : *source.comments_) {
        if (!goes_with(comment, from)) continue;
        comment.at.erase(comment.at.begin(), comment.at.begin() + std::ssize(from));
        comment.at.insert(comment.at.begin(), to.begin(), to.end());
        comments.push_back(std::move(comment));
    }
    comments_ = std::make_shared<Comments>(std::move(comments));
}

void LevelDocument::erase(const Address& at) {
    if (!has(at)) return;
    const Address outer(at.begin(), at.end() - 1);
    Json& parent = make(writable(), outer);
    if (const auto* index = std::get_if<std::size_t>(&at.back())) {
        parent.erase(*index);
        Comments comments = *comments_;
        std::erase_if(comments, [&](const Comment& comment) { return goes_with(comment, at); });
        for (Comment& comment : comments) {
            if (std::size_t* place = place_in(outer, comment); place && *place > *index) --*place;
        }
        comments_ = std::make_shared<Comments>(std::move(comments));
    } else {
        parent.erase(spelling_in(parent, std::get<std::string>(at.back())));
    }
}

void LevelDocument::shift_comments(const Address& list, std::size_t count) {
    Comments comments = *comments_;
    for (Comment& comment : comments) {
        if (std::size_t* place = place_in(list, comment)) *place += count;
    }
    comments_ = std::make_shared<Comments>(std::move(comments));
}

Json& LevelDocument::writable() {
    if (json_.use_count() > 1) json_ = std::make_shared<Json>(*json_);
    return *json_;
}

}  // namespace ledgehound::editor
