#pragma once

#include "import/importer.hpp"
#include "import/property.hpp"
#include "import/words.hpp"

namespace ledgehound::importing {

/// All that a file says about one layer, tile or object.
struct Clues {
    std::vector<std::string> classes;  ///< And tags. The most telling first.
    std::vector<std::string> names;
    Properties properties;
    std::string picture;  ///< An image file's name, without its ending.
    std::string address;  ///< For mappings only, such as "tileset:12".
    /// On a tile, `slope: 45` makes a ramp. On an object, `health: 1` makes no heart.
    bool of_tile = false;

    /// What to call it in the summary. May be empty.
    std::string label() const;
};

/// The keys of everything in a level, which a mapping can give to a property of another name.
const std::vector<std::string>& field_keys();

/// Judges clues by the user's mappings, then by what the file says outright, and then by names.
class Vocabulary {
public:
    Vocabulary(const ImportOptions& options, const Cast& cast);

    /// Of a map's own archetype.
    void learn(const std::string& archetype);
    /// Applies a mapping such as hp=health. False if the property is to be ignored.
    bool rename(Property& property);
    /// Marks the properties that told it something as used.
    Verdict judge(const Clues& clues);
    /// The mapped names that no clues have held.
    std::vector<std::string> unused() const;

private:
    Verdict guess(const std::string& name, Basis basis);
    Verdict meaning_of_classes(const Clues& clues);
    std::optional<Verdict> mapped(const Clues& clues);
    std::optional<Verdict> mapped(const std::string& name);

    Archetypes archetypes_;
    std::map<std::string, std::string> mappings_;
    std::set<std::string> used_;
    std::map<std::string, Verdict> guesses_;
};

}  // namespace ledgehound::importing
