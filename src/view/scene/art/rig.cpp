#include "view/scene/art/rig.hpp"

#include "view/scene/art/catalogue.hpp"

namespace ledgehound {
namespace {

constexpr std::array<std::string_view, 4> kSkeletonNames{"biped", "quadruped", "mount", "arachnid"};
/// A stance on the left that has no clip takes that of the one on the right.
constexpr auto kStandIns = std::to_array<std::pair<Stance, Stance>>({
    {Stance::Climb, Stance::Walk},
    {Stance::WallSlide, Stance::Fall},
    {Stance::WallJump, Stance::Jump},
    {Stance::Hang, Stance::Fall},
    {Stance::PullUp, Stance::Jump},
    {Stance::Sprung, Stance::Jump},
    {Stance::WindUpHigh, Stance::WindUp},
    {Stance::StrikeHigh, Stance::Strike},
    {Stance::WindUpLow, Stance::WindUp},
    {Stance::StrikeLow, Stance::Strike},
    {Stance::Lunge, Stance::WindUp},
    {Stance::Pounce, Stance::Lunge},
    {Stance::Block, Stance::Brace},
    {Stance::Takedown, Stance::Strike},
    {Stance::Slump, Stance::Death},
});
constexpr double kFarShade = -0.3;
constexpr std::size_t kMostBones = 64;
constexpr std::size_t kMostStreamers = 64;  ///< On one bone.

std::vector<std::string_view> bone_names(const Rig& rig) {
    std::vector<std::string_view> names;
    for (const Bone& bone : rig.bones) names.push_back(bone.name);
    return names;
}

/// The member of `names` that a key is, with an error if it is none.
std::optional<std::size_t> find_key(const std::string& key, const Node& value,
                                    std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, key);
    if (found != names.end()) return found - names.begin();
    value.error("unknown name " + in_quotes(key) + "; " + suggestion(key, names));
    return {};
}

std::optional<Sling> read_sling(const Node& node, std::span<const std::string_view> bones) {
    if (!node.object({"on", "at", "angle"})) return {};
    const auto bone = node.required("on", "a bone").choice(bones, "bone");
    const double angle = radians(node["angle"].number({-180, 180}));
    return Sling{static_cast<int>(bone.value_or(0)), Frame{node["at"].point()}.turned(angle)};
}

void read_bones(const Node& list, Rig& rig) {
    const Items items = list.items(kMostBones);
    for (const Node& item : items) {
        item.object({"name", "parent", "leg", "aims", "sling"});
        rig.bones.push_back({.name = item.required("name", "a name").text(),
                             .leg = item["leg"].flag(),
                             .aims = item["aims"].flag()});
    }
    const auto names = bone_names(rig);
    for (int i = 0; i < std::ssize(items); ++i) {
        rig.bones[i].sling = read_sling(items[i]["sling"], names);
        const auto parent = items[i]["parent"].choice(names, "bone");
        if (!parent) continue;
        int ancestor = static_cast<int>(*parent);
        while (ancestor >= 0 && ancestor != i) ancestor = rig.bones[ancestor].parent;
        if (ancestor == i) {
            items[i]["parent"].error("a bone cannot hang from itself");
        } else {
            rig.bones[i].parent = static_cast<int>(*parent);
        }
    }
}

/// Each channel that `node` names replaces that of the rig's clip.
void read_clips(const Node& node, Rig& rig) {
    std::vector<std::string_view> channels{"x", "y", "stretch", "aloft"};
    for (const std::string_view name : bone_names(rig)) channels.push_back(name);
    for (Clip& clip : rig.clips) clip.resize(channels.size());

    for (const auto& [stance_name, clip] : node.members()) {
        const auto stance = find_key(stance_name, clip, kStanceNames);
        for (const auto& [channel_name, list] : clip.members()) {
            const auto channel = find_key(channel_name, list, channels);
            if (!stance || !channel) continue;
            std::vector<double>& keys = rig.clips[*stance][*channel];
            keys.clear();
            for (const Node& key : list.items()) keys.push_back(key.number({-720, 720}));
        }
    }
}

void fill_in_clips(Rig& rig) {
    for (const auto& pair : kStandIns) {
        Clip& clip = rig.clips[static_cast<std::size_t>(pair.first)];
        if (std::ranges::all_of(clip, &std::vector<double>::empty)) clip = rig.clip(pair.second);
    }
}

Streamer read_streamer(const Node& node, const Palette& palette) {
    node.object({"at", "length", "width", "angle", "fill"});
    return {node["at"].point(), node["length"].number({0, 10}, 1), node["width"].point({0.1, 0.1}),
            radians(node["angle"].number({-180, 180})),
            read_colour(node.required("fill", "a colour"), palette)};
}

void read_part(const Node& node, const Palette& palette, Bone& bone) {
    node.object({"at", "shapes", "streamers", "sole", "tip", "drops"});
    bone.at = node["at"].point(bone.at);
    if (node["shapes"]) bone.drawing = read_drawing(node["shapes"], palette);
    for (const Node& item : node["streamers"].items(kMostStreamers)) {
        bone.streamers.push_back(read_streamer(item, palette));
    }
    if (node["sole"]) bone.sole = node["sole"].point();
    if (node["tip"]) bone.tip = node["tip"].point();
    bone.drops = node["drops"].flag();
}

void read_parts(const Node& parts, const Palette& palette, Rig& rig) {
    parts.object(bone_names(rig));
    for (Bone& bone : rig.bones) {
        // A far limb starts as the near one, in shadow.
        if (bone.name.starts_with("far_")) {
            read_part(parts[bone.name.substr(4)], palette, bone);
            for (Shape& shape : bone.drawing) shape.colour = shaded(shape.colour, kFarShade);
        }
        read_part(parts[bone.name], palette, bone);
    }
}

/// Mostly the hue of `dye`, about as light as it was, so that shading and outlines still read.
Colour dyed(Colour colour, Colour dye) {
    constexpr double kStrength = 0.75;
    const auto lightness = [](Colour c) { return (0.3 * c.r + 0.59 * c.g + 0.11 * c.b) / 255; };
    // A mid grey takes the dye itself, so a dark dye darkens and a pale one pales.
    dye.a = colour.a;
    return mix(colour, shaded(dye, 1.6 * (lightness(colour) - 0.5)), kStrength);
}

Rig tinted(Rig rig, Colour dye) {
    for (Bone& bone : rig.bones) {
        for (Shape& shape : bone.drawing) shape.colour = dyed(shape.colour, dye);
        for (Streamer& streamer : bone.streamers) streamer.colour = dyed(streamer.colour, dye);
    }
    rig.accent = dyed(rig.accent, dye);
    return rig;
}

Catalogue<Rig>& rigs() {
    static Catalogue<Rig> catalogue("rigs", &PackAssets::rigs, "look", "grunt", read_rig);
    return catalogue;
}

}  // namespace

Rig read_rig(Document& document) {
    const Node root = document.root();
    root.object({"skeleton", "size", "stride", "palette", "parts", "clips"});
    const std::string kind(kSkeletonNames[root["skeleton"].choice(kSkeletonNames, "skeleton", 0)]);

    Rig rig;
    Document skeleton(data_folder() / "assets/rigs/skeletons" / (kind + ".json"));
    read_bones(skeleton.root().required("bones", "a list of bones"), rig);
    read_clips(skeleton.root()["clips"], rig);
    finish_reading(skeleton);

    rig.size = root["size"].point();
    if (std::min(rig.size.x, rig.size.y) < 0.05)
        root["size"].error("expected [width, height], each at least 0.05");
    rig.stride = root["stride"].number({0.1, 100}, 3);
    const Palette palette = read_palette(root["palette"], {{"accent", ink::kPaper}});
    rig.accent = palette.at("accent");
    if (palette.contains("silk")) rig.silk = palette.at("silk");
    read_parts(root.required("parts", "drawings by bone"), palette, rig);
    read_clips(root["clips"], rig);
    fill_in_clips(rig);
    document.finish();
    return rig;
}

const Rig& rig_named(std::string_view look, const PackAssetsPtr& pack) {
    return rigs().find(look, pack);
}

const Rig& rig_of(const Archetype& archetype) {
    const Rig& plain = rig_named(archetype.look, archetype.pack);
    if (archetype.tint.empty()) return plain;
    // No file's stem has a slash.
    return rigs().cached(archetype.look + "/" + archetype.tint, archetype.pack, [&] {
        return tinted(plain, rgb(std::stoul(archetype.tint.substr(1), nullptr, 16)));
    });
}

std::vector<std::string> rig_names(const PackAssetsPtr& pack) {
    return rigs().names(pack);
}

}  // namespace ledgehound
