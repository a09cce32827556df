#include "app/saves/first_release_bindings.hpp"

namespace ledgehound {
namespace {

/// Its pads had a numbering of their own, which gave them the right names.
constexpr unsigned kSonyVendor = 0x054c;

/// None for a stick, a trigger or the D-pad, which were axes.
std::optional<std::size_t> first_release_number(Source source) {
    constexpr int kNamed = static_cast<int>(Pad::RightClick) + 1;
    constexpr int kFirstExtra = static_cast<int>(Pad::FirstExtra);
    if (source.code < kNamed) return source.code;
    if (source.code >= kFirstExtra) return kNamed + source.code - kFirstExtra;
    return {};
}

std::optional<Source> resolved(Source saved, const PadModel& pad) {
    const auto number = first_release_number(saved);
    if (!number) return saved;
    if (*number >= pad.numbered.size()) return {};
    return pad.numbered[*number];
}

}  // namespace

Bindings read_first_release_bindings(const Node& node, const KeyboardLayout& layout) {
    Bindings as_positions = Bindings::defaults();
    as_positions.read(node);
    if (!as_positions.remapped(Device::Keyboard)) return as_positions;
    Bindings as_letters = Bindings::defaults();
    as_letters.read(node, layout);
    return as_letters;
}

Bindings with_numbers_resolved(const Bindings& saved, const PadModel& pad) {
    if (!saved.remapped(Device::Gamepad) || pad.vendor == kSonyVendor || pad.numbered.empty())
        return saved;
    const std::vector<Bindings::Place> places = Bindings::places_on(Device::Gamepad);
    Bindings bindings = saved;
    for (const Bindings::Place place : places) bindings.clear(place);
    for (const Bindings::Place place : places) {
        if (saved.at(place)) bindings.offer(place, resolved(*saved.at(place), pad));
    }
    // A job whose button the pad lacks, or which now pauses, gets its default if that is free.
    for (const Bindings::Place place : places) {
        if (saved.at(place) && !bindings.at(place))
            bindings.offer(place, Bindings::defaults().at(place));
    }
    return bindings;
}

}  // namespace ledgehound
