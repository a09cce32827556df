#pragma once

#include "import/importer.hpp"
#include "import/tiled_xml.hpp"
#include "level/data_files.hpp"
#include "support/levels.hpp"

namespace ledgehound::maps {

using Files = std::map<std::string, std::string>;

/// Imports `text`, with only `files` beside it.
inline Imported from(const std::string& text, const ImportOptions& options = {},
                     const Files& files = {}) {
    std::map<std::string, Document> opened;
    const FileFinder find = [&](const std::string& path) -> Document* {
        if (!files.contains(path)) return nullptr;
        return &opened.try_emplace(path, in_json_form(files.at(path), path), path).first->second;
    };
    return import_level(text, "map", find, options, shipped_cast());
}

inline Level level_from(const std::string& text, const ImportOptions& options = {},
                        const Files& files = {}) {
    return parse_level(from(text, options, files).text);
}

inline std::string refusal_of(const std::string& text, const ImportOptions& options = {}) {
    try {
        return "accepted: " + from(text, options).text;
    } catch (const BadFile& bad) {
        return bad.what();
    }
}

inline std::string warnings_of(const Imported& imported) {
    return BadFile(imported.warnings).what();
}

/// Each is "name=value", or "name:type=value".
inline std::string properties(std::initializer_list<std::string> list) {
    std::string xml = "<properties>";
    for (const std::string& each : list) {
        const std::string name = each.substr(0, each.find('='));
        const std::size_t colon = name.find(':');
        xml += "<property name='" + name.substr(0, colon) + "' type='" +
               (colon == std::string::npos ? "string" : name.substr(colon + 1)) + "' value='" +
               each.substr(name.size() + 1) + "'/>";
    }
    return xml + "</properties>";
}

/// Each digit is a gid, and a dot is none.
inline std::string layer(const std::string& name, const std::vector<std::string>& rows) {
    std::string cells;
    for (const std::string& row : rows) {
        for (const char cell : row) cells += {cell == '.' ? '0' : cell, ','};
    }
    return "<layer name='" + name + "' width='" + std::to_string(rows[0].size()) + "' height='" +
           std::to_string(rows.size()) + "'><data encoding='csv'>" + cells + "</data></layer>";
}

inline std::string object(const std::string& attributes, const std::string& inside = "") {
    return "<object " + attributes + ">" + inside + "</object>";
}

inline std::string things(const std::string& objects) {
    return "<objectgroup name='Things'>" + objects + "</objectgroup>";
}

/// 12 x 6 cells of 10 pixels. `tiles` are those of its one tileset.
inline std::string tmx(const std::string& inside, const std::string& tiles = "") {
    return "<map width='12' height='6' tilewidth='10' tileheight='10'><tileset firstgid='1' "
           "name='set'>" +
           tiles + "</tileset>" + inside + "</map>";
}

/// A layer of that map that holds these rows at its bottom.
inline std::string low_layer(const std::string& name, std::vector<std::string> rows) {
    rows.insert(rows.begin(), 6 - rows.size(), "");
    for (std::string& row : rows) row.resize(12, '.');
    return layer(name, rows);
}

/// That map with a floor at y = 5, a player at its left, and `objects`.
inline std::string room(const std::string& objects, const std::string& map_properties = "") {
    return tmx(map_properties + low_layer("Ground", {"111111111111"}) +
               things(object("type='player' x='5' y='50'") + objects));
}

}  // namespace ledgehound::maps
