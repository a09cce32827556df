#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "core/span.hpp"
#include "core/vec2.hpp"

// A table of `Field`s ties a struct's members to their keys in a file. The loader, the writer, the
// schema and the editor know no struct: each works on the `FieldValues` that a table gives.
//
//     struct  -- values_of -->  FieldValues  --> writer, schema, editor
//             <-- assign ----                <-- loader
namespace ledgehound {

/// What a field's text names. Names are kept in lower case.
enum class Naming { Nothing, Archetype, Look, Door, NewDoor };

struct FieldRules {
    /// For a key that must be given: what belongs there, as an error message says it.
    std::string_view required;
    Naming names = Naming::Nothing;
    /// The default text; or for a required key, what the editor starts it with.
    std::string_view initial;
    /// Another key, which cannot be given with this one.
    std::string_view excludes;
    /// It tells one sort of a thing from another, so it is always written, and first.
    bool variety = false;
    /// The editor drags it in whole steps.
    bool coarse = false;
};

struct FieldInfo {
    std::string_view key;
    Span range;  ///< Of a number, or of a list's length.
    std::string_view about;
    FieldRules rules;
    std::span<const std::string_view> choices;  ///< Empty unless its text is one of these.

    constexpr bool required() const { return !rules.required.empty(); }
};

struct FieldValue;
using FieldValues = std::vector<FieldValue>;

/// An object within another.
struct FieldGroup {
    bool optional = false;
    bool present = true;
    FieldValues parts;  ///< The defaults, while it is not present.
};

using FieldData = std::variant<bool, int, double, std::string, std::vector<Vec2>,
                               std::vector<std::string>, FieldGroup>;

struct FieldValue {
    const FieldInfo* field;
    FieldData data;
};

/// For a member that is not kept as a file gives it. See `choice_of` and `group_of`.
template <typename Owner>
struct Accessor {
    FieldData (*get)(const Owner&);
    void (*set)(Owner&, const FieldData&);
    std::span<const std::string_view> choices;
};

/// One value of an `Owner`: its key in files, where it is kept, and what it may be.
template <typename Owner>
struct Field : FieldInfo {
    using OwnerType = Owner;
    using Member = std::variant<bool Owner::*, int Owner::*, double Owner::*, std::string Owner::*,
                                std::vector<Vec2> Owner::*, std::vector<std::string> Owner::*,
                                Accessor<Owner>>;

    constexpr Field(std::string_view name, Member kept, Span allowed, std::string_view meaning,
                    FieldRules more = {})
        : FieldInfo{name, allowed, meaning, more}, member(kept) {
        if (const auto* accessor = std::get_if<Accessor<Owner>>(&kept)) choices = accessor->choices;
    }
    constexpr Field(std::string_view name, Member kept, std::string_view meaning,
                    FieldRules more = {})
        : Field(name, kept, Span{}, meaning, more) {}

    FieldData get(const Owner& owner) const {
        return std::visit([&](const auto& kept) { return read(owner, kept); }, member);
    }
    void set(Owner& owner, const FieldData& data) const {
        std::visit([&](const auto& kept) { write(owner, kept, data); }, member);
    }

    Member member;

private:
    template <typename Plain>
    static FieldData read(const Owner& owner, Plain Owner::*kept) {
        return FieldData(std::in_place_type<Plain>, owner.*kept);
    }
    static FieldData read(const Owner& owner, const Accessor<Owner>& kept) {
        return kept.get(owner);
    }
    template <typename Plain>
    static void write(Owner& owner, Plain Owner::*kept, const FieldData& data) {
        owner.*kept = std::get<Plain>(data);
    }
    static void write(Owner& owner, const Accessor<Owner>& kept, const FieldData& data) {
        kept.set(owner, data);
    }
};

template <typename Row, std::size_t kFirst, std::size_t kSecond>
constexpr auto joined(const std::array<Row, kFirst>& first,
                      const std::array<Row, kSecond>& second) {
    return std::apply(
        [&](const auto&... a) {
            return std::apply([&](const auto&... b) { return std::array{a..., b...}; }, second);
        },
        first);
}

template <typename Fields>
using OwnerOf = typename Fields::value_type::OwnerType;

/// `fields` must outlive the result.
template <typename Fields>
FieldValues values_of(const Fields& fields, const OwnerOf<Fields>& owner) {
    FieldValues values;
    values.reserve(fields.size());
    for (const auto& field : fields) values.push_back({&field, field.get(owner)});
    return values;
}

/// `values` must have come from the same `fields`.
template <typename Fields>
void assign(const Fields& fields, const FieldValues& values, OwnerOf<Fields>& owner) {
    for (std::size_t i = 0; i < fields.size(); ++i) fields[i].set(owner, values.at(i).data);
}

/// What the struct starts with, and each text's `initial`.
template <typename Fields>
FieldValues defaults_of(const Fields& fields) {
    FieldValues values = values_of(fields, OwnerOf<Fields>{});
    for (FieldValue& value : values) {
        auto* text = std::get_if<std::string>(&value.data);
        if (text && text->empty()) *text = value.field->rules.initial;
    }
    return values;
}

/// Only named, to take a pointer to a member apart.
template <typename Owner, typename Member>
Owner owner_of_member(Member Owner::*member);

/// An enum, which files give as one of `kNames`.
template <auto kMember, const auto& kNames>
constexpr auto choice_of() {
    using Owner = decltype(owner_of_member(kMember));
    return Accessor<Owner>{
        [](const Owner& owner) -> FieldData {
            return std::string(kNames.at(static_cast<std::size_t>(owner.*kMember)));
        },
        [](Owner& owner, const FieldData& data) {
            using Enum = std::remove_reference_t<decltype(owner.*kMember)>;
            const auto* found = std::ranges::find(kNames, std::get<std::string>(data));
            owner.*kMember = static_cast<Enum>(found - kNames.begin());
        },
        kNames};
}

/// A struct that `kFields` describes.
template <auto kMember, const auto& kFields>
constexpr auto group_of() {
    using Owner = decltype(owner_of_member(kMember));
    return Accessor<Owner>{[](const Owner& owner) -> FieldData {
                               return FieldGroup{.parts = values_of(kFields, owner.*kMember)};
                           },
                           [](Owner& owner, const FieldData& data) {
                               assign(kFields, std::get<FieldGroup>(data).parts, owner.*kMember);
                           }};
}

/// The same in a `std::optional`.
template <auto kMember, const auto& kFields>
constexpr auto optional_group_of() {
    using Owner = decltype(owner_of_member(kMember));
    return Accessor<Owner>{[](const Owner& owner) -> FieldData {
                               const auto& part = owner.*kMember;
                               return FieldGroup{
                                   true, part.has_value(),
                                   part ? values_of(kFields, *part) : defaults_of(kFields)};
                           },
                           [](Owner& owner, const FieldData& data) {
                               const auto& group = std::get<FieldGroup>(data);
                               (owner.*kMember).reset();
                               if (group.present)
                                   assign(kFields, group.parts, (owner.*kMember).emplace());
                           }};
}

}  // namespace ledgehound
