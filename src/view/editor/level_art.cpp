#include "view/editor/level_art.hpp"

#include "level/pack_assets.hpp"

namespace ledgehound::editor {

PackAssetsPtr pack_in(const EditorState& state) {
    return pack_of(*state.live_check.base_cast());
}

Texts archetype_names(const EditorState& state) {
    Texts names;
    for (const auto& entry : state.cast()) names.push_back(entry.first);
    return names;
}

const Theme& pictured_theme(const EditorState& state) {
    const LoadedDocumentPtr& picture = state.live_check.picture();
    return picture ? theme_of(picture->stage->level()) : theme_named("");
}

Box scenery_box(const Theme& theme, const LevelDocument& document, Thing scenery) {
    const Address home = address_of(scenery);
    const Scenery first{document.point(place_of(scenery)), document.text(home / "name", "banner"),
                        document.number(home / "scale", 1), document.flag(home / "flip")};
    const SceneryArt* art = find_scenery(theme, first.name);
    if (!art) return shape_of(document, scenery).box;
    const Box box = placed_box(first, art->bounds);
    return box.joined(box.moved({box.size().x * (document.number(home / "columns", 1) - 1),
                                 box.size().y * (1 - document.number(home / "rows", 1))}));
}

}  // namespace ledgehound::editor
