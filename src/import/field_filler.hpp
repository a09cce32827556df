#pragma once

#include "import/draft.hpp"

namespace ledgehound::importing {

/// Gives a table's fields the values of the properties that are named for them, in any spelling.
/// A field of a group is named in full, as "move.speed", or just "speed" once the group is there.
/// A value that its field cannot take gets a warning, and is left out.
class FieldFiller {
public:
    /// One field, and the group that it is in, if any.
    struct Slot {
        FieldValue* value;
        FieldValue* group;
        std::string key;  ///< The `key_of` its full name.
        bool filled = false;
    };

    /// `values` must outlast it, and `source` is for warnings.
    FieldFiller(FieldValues& values, Draft& draft, std::string source);

    /// `prefix` is taken off the `key_of` each name, and those that lack it are passed over.
    void fill(const Properties& properties, std::string_view prefix = "");
    /// Sets a field by its full name, which puts its group there. No property can then change it.
    void set(std::string_view name, FieldData data);
    /// Puts a group there, or starts a number at its usual value.
    void switch_on(const Feature& feature);

    /// Null if the table has no such field.
    Slot* slot(std::string_view key);
    const std::vector<Slot>& slots() const { return slots_; }

private:
    Slot* slot_by_short_name(const std::string& key);
    void take(Property& property, Slot& slot);

    Draft& draft_;
    std::string source_;
    std::vector<Slot> slots_;
    std::set<const FieldValue*> switched_off_;
    std::set<const FieldValue*> required_;  ///< Groups that `set` has put there.
    const Feature* feature_ = nullptr;
};

}  // namespace ledgehound::importing
