#pragma once

#include <array>

#include "app/input/keyboard_layout.hpp"
#include "app/input/source.hpp"
#include "core/buttons.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// What the player can give a key to. All but `Retry` are the `Button` of the same name.
enum class Control { Left, Right, Up, Down, Jump, Walk, Dash, Attack, Throw, Pull, Retry };
inline constexpr std::array<std::string_view, 11> kControlNames{
    "left", "right", "up", "down", "jump", "walk", "dash", "attack", "throw", "pull", "retry"};

std::optional<Button> button_of(Control control);

/// A table with a row for each control: three slots for keys, then two for the gamepad.
/// No source is in two slots, except that one may be both up and jump.
class Bindings {
public:
    static constexpr std::size_t kKeySlots = 3;
    static constexpr std::size_t kSlots = 5;

    struct Place {
        Control control;
        std::size_t slot;
    };

    static constexpr Device device_of(std::size_t slot) {
        return slot < kKeySlots ? Device::Keyboard : Device::Gamepad;
    }

    static std::vector<Place> places_on(Device device);

    /// assets/bindings.json. Throws `BadFile`.
    static const Bindings& defaults();
    /// Replaces the rows that `node` names. A slot with a bad value keeps what it had. If it
    /// names no `up`, that is found sources which take nothing from the rest. Keys are named
    /// as `layout` has them.
    void read(const Node& node, const KeyboardLayout& layout = {});
    /// Does here what was done to `before` to make `after`.
    void apply_changes(const Bindings& before, const Bindings& after);

    std::optional<Source> at(Place place) const;
    std::vector<Place> places_of(Source source) const;
    std::optional<Place> find(Source source) const;
    bool does(Source source, Control control) const;
    /// The first that `control` has on `device`.
    std::optional<Source> first(Control control, Device device) const;
    /// Whether it differs from the defaults there.
    bool remapped(Device device) const;

    /// A source that had another job trades places with what was here, unless it can do both.
    /// Returns false, changing nothing, for one that is not `bindable` or is of the wrong device.
    bool bind(Place place, Source source);
    /// Binds it only if it is `bindable`, and that takes it from no other place.
    void offer(Place place, std::optional<Source> source);
    void clear(Place place) { cell(place).reset(); }

    bool operator==(const Bindings&) const = default;

private:
    std::optional<Source>& cell(Place place);
    void choose_up();
    void read_slots(Place first, std::size_t count, const Node& list, const KeyboardLayout& layout);
    /// False for a bad value.
    bool read_slot(Place place, const Node& name, const KeyboardLayout& layout);

    std::array<std::array<std::optional<Source>, kSlots>, kControlNames.size()> rows_;
};

}  // namespace ledgehound
