#include "level/cast_reader.hpp"

#include "level/archetype_fields.hpp"
#include "level/attack_kinds.hpp"
#include "level/field_reader.hpp"
#include "level/key_homes.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

bool is_hex_colour(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

Archetype overridden(Archetype archetype, const std::string& name, const Node& node) {
    if (archetype.name != name) {
        archetype.next_phase.clear();
        archetype.spelling.clear();
    }
    archetype.name = name;
    FieldValues values = values_of(archetype);
    if (node.object(keys_of(values, {"base"}), home_of_key)) read_fields(node, values);
    assign(values, archetype);
    archetype.next_phase = lower_case(archetype.next_phase);
    archetype.tint = lower_case(archetype.tint);
    if (!archetype.tint.empty() && !is_hex_colour(archetype.tint)) {
        node["tint"].error(R"(expected a colour as "#rrggbb", found )" + in_quotes(archetype.tint));
        archetype.tint.clear();
    }
    return archetype;
}

/// Builds archetypes bases first, whatever their order in the file.
class Resolver {
public:
    Resolver(const Cast& known, const std::vector<std::pair<std::string, Node>>& definitions)
        : cast_(known), pending_(definitions.begin(), definitions.end()), names_(names_of(known)) {
        for (const auto& definition : definitions) {
            if (!known.contains(definition.first)) names_.push_back(definition.first);
        }
    }

    Cast resolve_all() {
        while (!pending_.empty()) resolve(std::string(pending_.begin()->first));
        return std::move(cast_);
    }

private:
    void resolve(const std::string& name) {
        const auto definition = pending_.extract(name);
        if (!definition) return;
        const Node& node = definition.mapped();
        chain_.push_back(name);
        const std::string base = base_of(name, node["base"]);
        if (!node["next_phase"].text().empty()) node["next_phase"].choice(names_, "archetype");
        resolve(base);
        const auto found = cast_.find(base);
        cast_[name] = overridden(found == cast_.end() ? Archetype{} : found->second, name, node);
        chain_.pop_back();
    }

    std::string base_of(const std::string& name, const Node& base_node) const {
        const bool tunes = cast_.contains(name) && is_tuned_by_name(name);
        std::string fallback = tunes ? name : std::string(kDefaultBase);
        if (cast_.contains(name) && !tunes && !base_node) {
            base_node.warn("missing, so this is a new kind of grunt; give " + in_quotes(name) +
                           R"( to tune the shipped one, or "grunt" to replace it)");
        }
        const auto chosen = base_node.choice(names_, "archetype");
        if (!chosen) return fallback;
        std::string base(names_[*chosen]);
        const bool extends_shipped = base == name && cast_.contains(name);
        const auto loop = std::ranges::find(chain_, base);
        if (loop == chain_.end() || extends_shipped) return base;

        std::string cycle;
        for (auto link = loop; link != chain_.end(); ++link) cycle += in_quotes(*link) + " -> ";
        base_node.error("cycle in base: " + cycle + in_quotes(base));
        return fallback;
    }

    Cast cast_;
    std::map<std::string, Node> pending_;
    std::vector<std::string_view> names_;
    std::vector<std::string> chain_;
};

/// The first grunt inherits nothing, so it must give every value that has no usable default.
template <typename Owner, std::size_t kCount>
void require_fields(const Node& node, const std::array<Field<Owner>, kCount>& fields) {
    for (const Field<Owner>& field : fields) {
        const FieldData initial = field.get(Owner{});
        const auto* number = std::get_if<double>(&initial);
        if (field.range.low > (number ? *number : 0)) node.required(field.key, "a number");
    }
}

}  // namespace

bool is_tuned_by_name(std::string_view name) {
    return std::ranges::count(kTunedByName, name) > 0;
}

Cast load_cast(const std::filesystem::path& file) {
    Document document(file);
    return read_cast(document);
}

Cast read_cast(Document& document) {
    const Node root = document.root();
    Cast cast;
    if (root.object({"version", "archetypes"}) && root.readable_version(limits::kFormatVersion)) {
        const Node definitions = root.required("archetypes", "an object of archetypes");
        definitions.required("hero", "the player's archetype");
        const Node grunt = definitions.required(kDefaultBase, "the archetype that others extend");
        require_fields(grunt, kArchetypeFields);
        require_fields(grunt.required("movement", "an object"), kMovementFields);
        require_fields(grunt.required("ranged", "an object"), kAttackFields);
        require_fields(grunt.required("pull", "an object"), kAttackFields);
        cast = extend_cast({}, definitions);
    }
    document.throw_errors();
    return cast;
}

Cast extend_cast(const Cast& known, const Node& definitions) {
    const NamedItems members = definitions.members();
    if (members.size() > limits::kArchetypes) {
        definitions.error("over the limit of " + std::to_string(limits::kArchetypes) +
                          " archetypes");
        return known;
    }
    return Resolver(known, members.to_vector()).resolve_all();
}

Cast extend_shipped_cast(const Cast& shipped, const Node& definitions) {
    Cast cast = extend_cast(shipped, definitions);
    if (cast.size() == shipped.size()) return cast;
    for (const auto& [name, node] : definitions.members()) {
        if (!shipped.contains(name)) cast.at(name).spelling = node.key();
    }
    return cast;
}

std::vector<std::string_view> names_of(const Cast& cast) {
    std::vector<std::string_view> names;
    for (const auto& entry : cast) names.push_back(entry.first);
    return names;
}

std::string read_archetype_name(const Node& node, const Cast& cast, std::string_view fallback) {
    const std::vector<std::string_view> names = names_of(cast);
    const auto chosen = node.sorted_choice(names, "archetype");
    return std::string(chosen ? names[*chosen] : fallback);
}

}  // namespace ledgehound
