#include "replay/recording.hpp"

#include <nlohmann/json.hpp>
#define ZLIB_CONST
#include <zlib.h>

#include <charconv>
#include <cstring>

#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/inputs_file.hpp"
#include "level/json_text.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "ledgehound-replay";
constexpr std::size_t kHashDigits = 4;

[[noreturn]] void refuse(const std::filesystem::path& file, const std::string& message) {
    throw BadFile({{Problem::Severity::Error, file, "", message}});
}

std::string gzip(std::string_view text) {
    constexpr int kGzipHeader = MAX_WBITS + 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(text.data()),
                    .avail_in = static_cast<uInt>(text.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipHeader, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string bytes(deflateBound(&stream, text.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    deflateEnd(&stream);
    return bytes;
}

/// A file that is not compressed is read as it is.
std::string gunzip(const std::filesystem::path& file) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.c_str(), "rb"), gzclose);
    std::string text;
    int status = Z_ERRNO;
    if (stream) {
        std::array<char, 1 << 16> chunk{};
        for (int size = 0; (size = gzread(stream.get(), chunk.data(), chunk.size())) > 0;) {
            text.append(chunk.data(), size);
            if (text.size() > limits::kFileBytes)
                refuse(file, "the recording is over the limit of 64 MB when unpacked");
        }
        gzerror(stream.get(), &status);
    }
    if (status == Z_ERRNO) refuse(file, std::string("cannot read it: ") + std::strerror(errno));
    if (status == Z_BUF_ERROR) refuse(file, "the recording is cut short");
    if (status != Z_OK) refuse(file, "the recording is damaged");
    if (text.find(kFormat) == std::string::npos)
        refuse(file, "this is not a recording; play --record and simulate --record make them");
    return text;
}

template <typename Number>
bool parse(std::string_view digits, Number& number, int base) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
    return error == std::errc() && end == digits.end();
}

Opening read_opening(const Node& root) {
    Opening opening{.enemies = root["enemies"].flag(true), .resumed = root["resumed"].flag()};
    if (root["seed"] && !parse(root["seed"].literal(), opening.seed, 10))
        root["seed"].error("expected a whole number from 0 to 18446744073709551615");
    if (root["start"]) opening.start = root["start"].point();
    opening.difficulty =
        root["difficulty"].choice(kDifficultyNames, "difficulty", Difficulty::Normal);
    return opening;
}

std::vector<std::uint16_t> read_hashes(const Node& node, Tick ticks) {
    const std::string text = node.text();
    bool sound = ticks <= Recording::kMostTicks && text.size() == kHashDigits * ticks;
    std::vector<std::uint16_t> hashes(sound ? ticks : 0);
    for (std::size_t i = 0; i < hashes.size() && sound; ++i)
        sound = parse(std::string_view(text).substr(i * kHashDigits, kHashDigits), hashes[i], 16);
    if (ticks > Recording::kMostTicks) {
        node.error("the recording is over the limit of 10000000 ticks");
    } else if (node && !sound) {
        node.error("expected four hexadecimal digits for each of the " + std::to_string(ticks) +
                   " ticks of the inputs");
    }
    return hashes;
}

/// For each tick, whether it is in the list. Files count ticks from 1.
std::vector<bool> read_ticks(const Node& list, Tick ticks) {
    std::vector<bool> listed(ticks);
    for (const Node& item : list.items(ticks)) {
        if (const Tick tick = item.whole({1, static_cast<double>(ticks)})) listed[tick - 1] = true;
    }
    return listed;
}

std::vector<TickInput> read_moves(const Node& root, const Inputs& inputs) {
    const Tick ticks = duration(inputs);
    const std::vector<bool> retries = read_ticks(root["retries"], ticks);
    const std::vector<bool> toggles = read_ticks(root["invulnerability_toggles"], ticks);
    std::vector<TickInput> moves;
    Playback playback(inputs);
    bool invulnerable = false;
    for (Tick tick = 0; tick < ticks; ++tick) {
        invulnerable = invulnerable != toggles[tick];
        moves.push_back({playback.next(), invulnerable, retries[tick]});
    }
    return moves;
}

void write_moves(const std::vector<TickInput>& moves, Json& json) {
    Inputs inputs;
    std::vector<Tick> retries;
    std::vector<Tick> toggles;
    for (Tick tick = 1; const TickInput& move : moves) {
        append(inputs, move.buttons);
        if (move.retry) retries.push_back(tick);
        if (move.invulnerable != (toggles.size() % 2 == 1)) toggles.push_back(tick);
        ++tick;
    }
    json["retries"] = retries;
    json["invulnerability_toggles"] = toggles;
    Json& holds = json["inputs"] = Json::array();
    for (const Hold& hold : inputs)
        holds.push_back({{"ticks", hold.ticks}, {"hold", hold.buttons.names()}});
}

std::string hexadecimal(const std::vector<std::uint16_t>& hashes) {
    std::string text;
    for (const std::uint16_t hash : hashes) {
        for (const int shift : {12, 8, 4, 0}) text += "0123456789abcdef"[hash >> shift & 15];
    }
    return text;
}

constexpr auto kPackFolders = std::to_array<std::pair<const char*, AssetFiles PackAssets::*>>(
    {{"themes", &PackAssets::themes}, {"rigs", &PackAssets::rigs}});

Json json_of_pack(const PackAssets& assets) {
    Json json = Json::object();
    if (!assets.archetypes.origin.empty()) json["archetypes"] = assets.archetypes.text;
    for (const auto& [folder, files] : kPackFolders) {
        for (const auto& [name, file] : assets.*files) json[folder][name] = file.text;
    }
    return json;
}

PackAssetsPtr read_recorded_pack(const Node& node, const std::string& origin) {
    if (!node.object({"archetypes", "themes", "rigs"})) return nullptr;
    const auto asset = [&](const Node& text) {
        return AssetFile{origin + " (its " + text.path() + ")", text.text()};
    };
    PackAssets assets;
    if (node["archetypes"]) assets.archetypes = asset(node["archetypes"]);
    for (const auto& [folder, files] : kPackFolders) {
        const NamedItems texts = node[folder].members();
        if (texts.size() > PackAssets::kMostFiles) {
            node[folder].error("over the limit of 256 files");
            continue;
        }
        for (const auto& [name, text] : texts) (assets.*files)[name] = asset(text);
    }
    return std::make_shared<const PackAssets>(std::move(assets));
}

}  // namespace

Level LevelSource::read(const std::string& origin) const {
    Document cast_document(archetypes, origin + " (its archetypes)");
    Document level_document(level, origin + " (its level)", limits::kListItems);
    return read_level(level_document, with_pack(read_cast(cast_document), pack));
}

std::string recording_bytes(const Recording& recording) {
    const Opening& opening = recording.opening;
    Json json{{"format", kFormat},
              {"version", Recording::kVersion},
              {"seed", opening.seed},
              {"enemies", opening.enemies},
              {"start", opening.start ? Json{opening.start->x, opening.start->y} : Json()},
              {"resumed", opening.resumed},
              {"name", recording.source->name},
              {"level", recording.source->level},
              {"archetypes", recording.source->archetypes}};
    if (recording.source->pack) json["pack"] = json_of_pack(*recording.source->pack);
    json["difficulty"] = name_of(opening.difficulty);
    write_moves(recording.moves, json);
    json["hashes"] = hexadecimal(recording.hashes);
    // Only a comment or the file's name can be other than UTF-8, and neither affects play.
    const std::string text = json_text(json) + '\n';
    if (recording.ticks() > Recording::kMostTicks || text.size() > limits::kFileBytes)
        throw std::runtime_error("the recording is over the limit of 10000000 ticks or 64 MB");
    return gzip(text);
}

Recording load_recording(const std::filesystem::path& file) {
    Document document(gunzip(file), file);
    const Node root = document.root();
    root.required("version", "a whole number");
    Recording recording;
    if (root.readable_version(Recording::kVersion) &&
        root.object({"format", "version", "seed", "enemies", "start", "resumed", "difficulty",
                     "name", "level", "archetypes", "pack", "retries", "invulnerability_toggles",
                     "inputs", "hashes"})) {
        recording.source = std::make_shared<const LevelSource>(
            LevelSource{root["name"].text(), root.required("level", "a level's text").text(),
                        root.required("archetypes", "the archetypes' text").text(),
                        read_recorded_pack(root["pack"], file)});
        recording.opening = read_opening(root);
        const Inputs inputs = read_inputs(root.required("inputs", "a list"));
        document.throw_errors();
        // First, because they show that the length is true before anything that long is made.
        recording.hashes = read_hashes(root.required("hashes", "text"), duration(inputs));
        document.throw_errors();
        recording.moves = read_moves(root, inputs);
    }
    for (const Problem& warning : document.finish()) log::warn(warning.text());
    return recording;
}

}  // namespace ledgehound
