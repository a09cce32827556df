#include "import/links.hpp"

#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// What other games call the property that says which doors something works.
constexpr std::string_view kDoorKeys = " doors door opens unlocks ";
/// These may as well point at a lamp or a message, so they make no door of what is not one.
constexpr std::string_view kTargetKeys = " target targets activates ";
/// The same on the door, pointing back.
constexpr std::string_view kWorkerKeys = " key lever switch plate button trigger lock openedby ";
constexpr std::string_view kPathKeys =
    " path patrol move by route waypoints points line moveby movepath patrolpath destination ";

/// Objects are compared with one another no more often than this.
constexpr std::size_t kMostComparisons = 20'000'000;

/// Tiled has had no lists, so "door2" is one more "door".
std::string unnumbered_key(const Property& property) {
    std::string key = property.key();
    key.erase(key.find_last_not_of("0123456789") + 1);
    return key;
}

template <typename Wanted>
bool has_field(const Object& object, Wanted wanted) {
    const Placeable* thing = object.verdict.thing;
    return thing && std::ranges::any_of(info_of(thing->kind).store.defaults(), wanted);
}

bool has_feature(const Object& object, std::string_view key) {
    return object.verdict.feature && object.verdict.feature->key == key;
}

bool works_doors(const Object& object) {
    // Of the pickups, which all have the field, only a key uses it.
    if (object.verdict.is(ThingKind::Pickup) &&
        object.verdict.thing->variety != kPickupNames[static_cast<std::size_t>(PickupKind::Key)]) {
        return false;
    }
    return has_field(
        object, [](const FieldValue& value) { return value.field->rules.names == Naming::Door; });
}

bool takes_path(const Object& object) {
    return is_terrain(object.verdict.meaning) || has_field(object, [](const FieldValue& value) {
               return std::holds_alternative<std::vector<Vec2>>(value.data);
           });
}

bool can_be_door(const Object& object) {
    const Verdict& verdict = object.verdict;
    const bool stated = verdict.basis > Basis::Name || verdict.match != Match::Part;
    return object.box.min != object.box.max && verdict.meaning != Meaning::Ladder &&
           !(verdict.meaning == Meaning::Thing && stated) &&
           !(verdict.meaning == Meaning::Ignore && verdict.asked());
}

Property* text_property(const Object& object, std::string_view keys) {
    const auto found = std::ranges::find_if(object.properties, [&](const Property* property) {
        return is_among(key_of(property->name), keys) && !property->reference &&
               !property->values.empty() && !flag_in(property->value());
    });
    return found == object.properties.end() ? nullptr : *found;
}

/// The most that `clarity_of` gives to a name that is understood only in part.
constexpr int kPartlyClear = 1;

int clarity_of(const Verdict& verdict) {
    return (verdict.asked() ? 4 : 0) + (verdict.match != Match::Part ? 2 : 0) +
           (verdict.basis > Basis::Name ? 1 : 0);
}

/// The first of those with the highest score, if that is above zero.
template <typename Score>
const Object* clearest(const Draft& draft, Score score) {
    const Object* best = nullptr;
    int highest = 0;
    for (const Object& object : draft.objects()) {
        if (object.spent || score(object) <= highest) continue;
        best = &object;
        highest = score(object);
    }
    return best;
}

class Linker {
public:
    explicit Linker(Draft& draft) : draft_(draft), objects_(draft.objects()) {
        for (Object& object : objects_) {
            const bool own_door = can_be_door(object) && !works_doors(object);
            const Property* name = text_property(object, own_door ? " door doorname " : "");
            if (!name && object.name.empty()) name = text_property(object, " name ");
            if (name) object.name = name->value();
            if (!object.name.empty()) by_name_[lower_case(object.name)].push_back(&object);
            if (!object.id.empty()) by_id_.emplace(object.id, &object);
        }
    }

    void link() {
        for (Object& object : objects_) {
            if (takes_path(object)) find_path(object);
        }
        for (Object& object : objects_) {
            if (has_feature(object, "move") && object.stops.empty()) find_line_from(object);
        }
        link_doors();
        find_bounds();
    }

private:
    using Objects = std::vector<Object*>;

    void spend(std::size_t comparisons) {
        comparisons_ += comparisons;
        if (comparisons_ > kMostComparisons) {
            draft_.refuse("it is over the limit of 20 million links between objects");
        }
    }

    /// In a class, Tiled's JSON gives a reference as a bare number.
    Objects find(const std::string& value, bool reference) {
        const auto named = by_name_.find(lower_case(value));
        if (!reference && named != by_name_.end()) {
            spend(named->second.size());
            return named->second;
        }
        const auto numbered = by_id_.find(value);
        return numbered == by_id_.end() ? Objects{} : Objects{numbered->second};
    }

    /// Each name or reference that a property holds.
    std::vector<std::string> mentions_in(const Property& property) const {
        std::vector<std::string> names;
        for (const std::string& value : property.values) {
            if (by_name_.contains(lower_case(value))) {
                names.push_back(value);
            } else if (!flag_in(value)) {
                std::ranges::move(names_in(value), std::back_inserter(names));
            }
        }
        return names;
    }

    void find_path(Object& object) {
        for (Property* property : object.properties) {
            const bool certain = gives_path(*property);
            const bool likely = property->key() == "target" ||
                                (!property->cells.empty() && property->key() != "polygon");
            if (!certain && !(likely && has_feature(object, "move"))) continue;
            std::ranges::copy(property->cells, std::back_inserter(object.stops));
            property->used |= !property->cells.empty();
            if (!property->reference && numbers_in(property->value()).size() > 1) continue;
            for (const std::string& name : mentions_in(*property)) {
                const Objects targets = find(name, property->reference);
                if (targets.empty() && certain && (property->reference || !number_in(name))) {
                    draft_.warn(object.source,
                                "its path " + in_quotes(name) + " is not in the map");
                }
                for (Object* target : targets) follow(object, *target);
                property->used |= !targets.empty();
            }
        }
    }

    void follow(Object& object, Object& path) {
        if (&path == &object) return;
        // One may walk to a lever, or be carried to another platform, and those stay.
        path.spent |= !is_marker(path.verdict.meaning) &&
                      (!path.line.empty() || !is_terrain(path.verdict.meaning));
        path.spent |= path.verdict.basis == Basis::Name && !path.line.empty();
        spend(path.line.size());
        if (path.line.empty()) {
            const bool range = !is_terrain(object.verdict.meaning) && path.spent &&
                               path.box.size().x > 2 * draft_.cell.x;
            if (!range) return object.stops.push_back(path.box);
        }
        Polygon line = path.line;
        // A guard's rectangle is walked from end to end.
        if (line.empty()) line = {{path.box.min.x, path.box.max.y}, path.box.max};
        if (!touches(object, line.front()) && touches(object, line.back()))
            std::ranges::reverse(line);
        object.on_line |= object.stops.empty();
        for (const Vec2 point : line) object.stops.push_back({point, point});
    }

    bool touches(const Object& object, Vec2 point) const {
        return object.box.grown(draft_.cell / 2).contains(point);
    }

    /// A lift that names no path takes a line that starts on it.
    void find_line_from(Object& lift) {
        const auto is_typed = [](const Property* property) {
            return gives_path(*property) && numbers_in(property->value()).size() > 1;
        };
        if (std::ranges::any_of(lift.properties, is_typed)) return;
        if (!lines_) {
            lines_.emplace();
            for (Object& object : objects_) {
                const Meaning meaning = object.verdict.meaning;
                const bool free = meaning == Meaning::Unknown || meaning == Meaning::Ignore ||
                                  (object.label.empty() && object.line.size() > 1 &&
                                   object.line.front() != object.line.back());
                if (free && !object.line.empty() && !object.spent) lines_->push_back(&object);
            }
        }
        spend(lines_->size());
        const auto line = std::ranges::find_if(*lines_, [&](const Object* object) {
            return touches(lift, object->line.front()) || touches(lift, object->line.back());
        });
        if (line != lines_->end()) follow(lift, **line);
    }

    void link_doors() {
        for (Object& object : objects_) {
            if (!works_doors(object)) continue;
            for (Property* property : object.properties) {
                const std::string key = unnumbered_key(*property);
                if (is_among(key, kDoorKeys) || is_among(key, kTargetKeys)) {
                    work_doors(*property, object.source, object.doors);
                }
            }
        }
        for (Property* property : draft_.properties) {
            if (key_of(property->name).starts_with("alarmdoor")) {
                work_doors(*property, "the alarm", draft_.alarm_doors);
            }
        }
        for (Object& object : objects_) {
            const bool called_door = has_feature(object, "door");
            if (object.verdict.meaning == Meaning::Door || called_door) find_workers(object);
            const auto opens = [](const Property* p) { return p->key() == "open" && p->is_set(); };
            const bool stated = object.verdict.meaning == Meaning::Door &&
                                (text_property(object, " door doorname ") ||
                                 std::ranges::any_of(object.properties, opens));
            if ((called_door || stated) && can_be_door(object)) make_door(object, false);
        }
    }

    void work_doors(Property& property, const std::string& source,
                    std::vector<std::string>& doors) {
        const bool certain = !is_among(unnumbered_key(property), kTargetKeys);
        for (const std::string& name : mentions_in(property)) {
            Objects targets = find(name, property.reference);
            std::erase_if(targets, [&](const Object* target) {
                const Meaning meaning = target->verdict.meaning;
                return !can_be_door(*target) || target->spent ||
                       (!certain && meaning != Meaning::Door && !is_terrain(meaning));
            });
            if (targets.empty() && certain) {
                draft_.warn(source, "there is no door " + in_quotes(name) +
                                        "; a door is a shape with that name");
            }
            for (Object* door : targets) work(*door, by_id_.contains(name), doors);
            property.used |= !targets.empty();
        }
    }

    void find_workers(Object& door) {
        if (!can_be_door(door)) return;
        for (Property* property : door.properties) {
            if (!property->reference && !is_among(unnumbered_key(*property), kWorkerKeys)) continue;
            for (const std::string& name : mentions_in(*property)) {
                for (Object* worker : find(name, property->reference)) {
                    if (!works_doors(*worker)) continue;
                    work(door, true, worker->doors);
                    property->used = true;
                }
            }
        }
        // A key that has a door's name, and is not told otherwise, opens it.
        if (door.name.empty() || !matched_.insert(lower_case(door.name)).second) return;
        const Objects namesakes = find(door.name, false);
        for (Object* worker : namesakes) {
            if (!worker->doors.empty() || !works_doors(*worker)) continue;
            spend(namesakes.size());
            for (Object* each : namesakes) {
                if (each->verdict.meaning == Meaning::Door || !each->door.empty()) {
                    if (can_be_door(*each)) work(*each, false, worker->doors);
                }
            }
        }
    }

    void work(Object& door, bool alone, std::vector<std::string>& doors) {
        make_door(door, alone);
        spend(doors.size());
        // To name a door twice would leave it as it is.
        if (std::ranges::count(doors, door.door) == 0) doors.push_back(door.door);
    }

    /// A door that is picked `alone` does not open with others that happen to share its name.
    void make_door(Object& object, bool alone) {
        if (!object.door.empty()) return;
        object.door = lower_case(object.name);
        const bool shared = alone && !object.name.empty() && by_name_.at(object.door).size() > 1 &&
                            !text_property(object, " door doorname ");
        if (object.name.empty() || shared) {
            constexpr std::size_t kShortId = 8;
            object.door =
                (shared ? object.door : "door") + '_' + lower_case(object.id.substr(0, kShortId));
            const std::string stem = object.door;
            while (by_name_.contains(object.door) || !made_up_.insert(object.door).second) {
                object.door = stem + '_' + std::to_string(++namesakes_);
            }
        }
        for (const std::string_view keys : {" door doorname ", " name "}) {
            Property* name = text_property(object, keys);
            if (name && name->value() == object.name) name->used = true;
        }
        if (!is_terrain(object.verdict.meaning)) object.verdict = {Meaning::Solid};
    }

    /// No terrain is a box that holds the player, or that fills the map.
    bool encloses(const Object& object, const Object* player) const {
        constexpr double kNearlyAll = 0.9;
        const Box& box = object.box;
        const bool upright =
            object.shapes.size() == 1 && std::abs(signed_area(object.shapes[0].polygon)) >
                                             kNearlyAll * box.size().x * box.size().y;
        if (!upright) return false;
        const Vec2 map = draft_.extent.value_or(Box{}).size();
        const double share = names_bounds(object.label + ' ' + object.name) ? 0.5 : kNearlyAll;
        const bool fills =
            map.x > 0 && box.size().x >= share * map.x && box.size().y >= share * map.y;
        if (!player) return fills;
        const Vec2 body = player->box.centre() + kUp * (draft_.cell.y / 2);
        const bool roomy = std::min(box.size().x, box.size().y) > 4 * draft_.cell.y;
        return box.contains(body) && (fills || (roomy && share < kNearlyAll));
    }

    void find_bounds() {
        const Object* player = player_of(draft_);
        for (Object& object : objects_) {
            Verdict& verdict = object.verdict;
            const bool guessed = verdict.meaning == Meaning::Solid && !verdict.asked() &&
                                 !verdict.feature && object.door.empty() && !object.pictured;
            if (guessed && encloses(object, player)) {
                verdict =
                    names_bounds(object.label + ' ' + object.name) || verdict.basis == Basis::Name
                        ? Verdict{Meaning::Bounds}
                        : Verdict::ignored("it would fill the level");
            }
            if (verdict.meaning != Meaning::Bounds) continue;
            draft_.bounds = draft_.bounds.value_or(object.box).joined(object.box);
            draft_.count(object.source, "bounds");
        }
    }

    Draft& draft_;
    std::vector<Object>& objects_;
    std::map<std::string, Objects> by_name_;
    std::map<std::string, Object*> by_id_;
    std::optional<Objects> lines_;
    std::set<std::string> matched_;
    std::set<std::string> made_up_;
    std::size_t namesakes_ = 0;
    std::size_t comparisons_ = 0;
};

}  // namespace

void link_objects(Draft& draft) {
    Linker(draft).link();
}

bool gives_path(const Property& property) {
    return is_among(unnumbered_key(property), kPathKeys);
}

const Object* player_of(const Draft& draft) {
    const auto is_start = [](const Object& object) {
        return object.verdict.meaning == Meaning::Start && object.verdict.match != Match::Part;
    };
    const bool one_start = std::ranges::count_if(draft.objects(), is_start) == 1;
    return clearest(draft, [&](const Object& object) {
        if (object.verdict.is(ThingKind::Player)) return 2 + 2 * clarity_of(object.verdict);
        if (object.verdict.meaning != Meaning::Start) return 0;
        // A lone "start" is likelier than "playerTrigger", but one of many spawns is not.
        return is_start(object) && one_start ? 2 * kPartlyClear + 3 : 1;
    });
}

const Object* exit_of(const Draft& draft) {
    const auto is_door = [](const Object& object) {
        return object.verdict.meaning == Meaning::Door;
    };
    const bool one_door = std::ranges::count_if(draft.objects(), is_door) == 1;
    return clearest(draft, [&](const Object& object) {
        if (object.verdict.is(ThingKind::Exit)) return 2 + clarity_of(object.verdict);
        return one_door && is_door(object) ? 1 : 0;
    });
}

}  // namespace ledgehound::importing
