#pragma once

#include <nlohmann/json.hpp>

#include "import/draft.hpp"

namespace ledgehound::importing {

/// The names of those that the map's properties define.
std::vector<std::string> archetypes_defined_in(const Draft& draft);

/// The archetypes that an imported level needs of its own: those that the map defines, those that
/// it only names, and one for each character whose properties differ from its archetype's.
class LevelCast {
public:
    using Json = nlohmann::ordered_json;

    /// Throws `BadFile` if the map's definitions are wrong.
    LevelCast(Draft& draft, const Cast& known);

    /// Defines it as a grunt, with a warning, if nothing else has.
    void require(const std::string& name, const std::string& source);
    /// The archetype for `object`, which is of `base` but for what its properties say.
    std::string archetype_for(const Object& object, const std::string& base, bool is_player);
    /// Unless the map gives their heights.
    void shorten(std::initializer_list<const char*> names, double height);

    /// As a level gives them. Empty if it needs none.
    const Json& definitions() const { return own_; }
    /// With those added. Throws `BadFile`.
    Cast resolved() const;

private:
    /// The keys that `properties` give, where they differ from `base`'s if there is one.
    Json keys_from(const Properties& properties, const std::string& prefix,
                   const std::string& source, const Archetype* base);
    void define(const std::string& name, Json definition);

    Draft& draft_;
    const Cast& known_;
    Json own_ = Json::object();
    Cast cast_;                                    ///< With the map's own definitions.
    std::map<std::string, std::string> variants_;  ///< Names, by their definitions' text.
};

}  // namespace ledgehound::importing
