// A `Level` as JSON.
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "level/attack_kinds.hpp"
#include "level/cast_reader.hpp"
#include "level/level_writer.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

/// A side is a difference, whose rounding errors would show. It is written to a billionth of a
/// tile.
constexpr double kSideSteps = 1e9;

Json point_json(Vec2 point) {
    return Json::array({point.x, point.y});
}

Json points_json(const std::vector<Vec2>& points) {
    Json list = Json::array();
    for (const Vec2 point : points) list.push_back(point_json(point));
    return list;
}

Json rect_json(const Box& box) {
    const auto side = [](double size) { return std::round(size * kSideSteps) / kSideSteps; };
    return Json::array({box.min.x, box.min.y, side(box.size().x), side(box.size().y)});
}

/// Adds to `object` each of `values` that differs from `usual`, or that is always written.
void add_fields(Json& object, const FieldValues& values, const FieldValues& usual) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const FieldInfo& field = *values[i].field;
        const std::string key(field.key);
        const FieldData& before = usual[i].data;
        const bool always = field.required() || field.rules.variety;
        const Overloaded add{[&](const FieldGroup& group) {
                                 if (!group.present) return;
                                 Json parts = Json::object();
                                 add_fields(parts, group.parts, std::get<FieldGroup>(before).parts);
                                 if (group.optional || !parts.empty()) object[key] = parts;
                             },
                             [&](const std::vector<Vec2>& points) {
                                 if (always || !points.empty()) object[key] = points_json(points);
                             },
                             [&]<typename Plain>(const Plain& plain) {
                                 if (always || plain != std::get<Plain>(before))
                                     object[key] = plain;
                             }};
        std::visit(add, values[i].data);
    }
}

Json piece_json(const Piece& piece) {
    Json object = Json::object();
    const FieldValues values = values_of(piece);
    const FieldValues usual = values_of(Piece{});
    add_fields(object, {values.front()}, usual);  // Its material goes before its outline.
    const Box box = bounds_of(piece.polygon);
    if (std::ranges::is_permutation(piece.polygon, corners(box)) &&
        std::min(box.size().x, box.size().y) > limits::kSmallestSide) {
        object["rect"] = rect_json(box);
    } else {
        object["polygon"] = points_json(piece.polygon);
    }
    add_fields(object, values, usual);
    return object;
}

void add_things(Json& file, const Level& level, const ThingInfo& kind) {
    const FieldValues usual = kind.store.defaults();
    for (ThingValues& thing : kind.store.all(level)) {
        Json object = Json::object();
        // Keys keep the places that they first take.
        if (const FieldValue* variety = variety_in(thing.fields)) {
            object[std::string(variety->field->key)] = nullptr;
        }
        object["at"] = point_json(thing.at);
        add_fields(object, thing.fields, usual);
        if (kind.listed()) {
            file[std::string(kind.key)].push_back(std::move(object));
        } else {
            file[std::string(kind.key)] = std::move(object);
        }
    }
}

void add_archetypes(Json& file, const Cast& cast, const Cast& shipped) {
    for (const auto& [name, archetype] : cast) {
        const bool known = shipped.contains(name);
        const Archetype& base = known ? shipped.at(name) : cast.at(std::string(kDefaultBase));
        Json object = Json::object();
        add_fields(object, values_of(archetype), values_of(base));
        if (known && object.empty()) continue;
        file["archetypes"][archetype.spelling.empty() ? name : archetype.spelling] = object;
    }
}

}  // namespace

Json level_json(const Level& level, const Cast& shipped) {
    Json file{{"version", limits::kFormatVersion}, {"name", level.name}};
    if (!level.theme.empty()) file["theme"] = level.theme;
    if (!level.tiles.empty()) file["tiles"] = level.tiles;
    for (const Piece& piece : level.terrain) file["terrain"].push_back(piece_json(piece));
    file["bounds"] = rect_json(level.bounds);
    for (const ThingInfo& kind : thing_kinds()) {
        if (kind.form == ThingForm::Object) add_things(file, level, kind);
    }
    add_fields(file, values_of(level), values_of(Level{}));
    add_archetypes(file, level.cast, shipped);
    return file;
}

}  // namespace ledgehound
