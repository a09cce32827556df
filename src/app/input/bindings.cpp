#include "app/input/bindings.hpp"

#include "level/data_files.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

/// The controller tells a climb from a jump by whether there is a ladder.
bool may_share(Control a, Control b) {
    return (a == Control::Up && b == Control::Jump) || (a == Control::Jump && b == Control::Up);
}

/// What a hand that presses `down` to go down would press to go up.
std::optional<Source> source_above(std::optional<Source> down) {
    using Key = sf::Keyboard;
    constexpr auto kPairs = std::to_array<std::pair<Source, Source>>({
        {Key::Down, Key::Up},
        {Key::S, Key::W},
        {Key::D, Key::E},
        {Key::F, Key::R},
        {Key::G, Key::T},
        {Key::H, Key::Y},
        {Key::J, Key::U},
        {Key::K, Key::I},
        {Key::L, Key::O},
        {Key::Numpad2, Key::Numpad8},
        {Key::Numpad5, Key::Numpad8},
        {Pad::StickDown, Pad::StickUp},
        {Pad::RightStickDown, Pad::RightStickUp},
        {Pad::DpadDown, Pad::DpadUp},
    });
    for (const auto& pair : kPairs) {
        if (down == pair.first) return pair.second;
    }
    return {};
}

}  // namespace

std::optional<Button> button_of(Control control) {
    const auto* found =
        std::ranges::find(kButtonNames, kControlNames[static_cast<std::size_t>(control)]);
    if (found == kButtonNames.end()) return {};
    return static_cast<Button>(found - kButtonNames.begin());
}

std::vector<Bindings::Place> Bindings::places_on(Device device) {
    std::vector<Place> places;
    for (std::size_t row = 0; row < kControlNames.size(); ++row) {
        for (std::size_t slot = 0; slot < kSlots; ++slot) {
            if (device_of(slot) == device) places.push_back({static_cast<Control>(row), slot});
        }
    }
    return places;
}

const Bindings& Bindings::defaults() {
    static const Bindings shipped = [] {
        Document document(data_folder() / "assets" / "bindings.json");
        Bindings bindings;
        bindings.read(document.root());
        document.finish();
        return bindings;
    }();
    return shipped;
}

void Bindings::read(const Node& node, const KeyboardLayout& layout) {
    if (!node.object(kControlNames)) return;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Node entry = node[kControlNames[row]];
        if (!entry.object({"keys", "gamepad"})) continue;
        const auto control = static_cast<Control>(row);
        read_slots({control, 0}, kKeySlots, entry["keys"], layout);
        read_slots({control, kKeySlots}, kSlots - kKeySlots, entry["gamepad"], layout);
    }
    if (!node["up"]) choose_up();
}

void Bindings::choose_up() {
    for (std::size_t slot = 0; slot < kSlots; ++slot) {
        offer({Control::Up, slot}, source_above(at({Control::Down, slot})));
    }
    for (const std::size_t slot : {std::size_t{0}, kKeySlots}) {
        const Device device = device_of(slot);
        if (!first(Control::Up, device)) offer({Control::Up, slot}, first(Control::Jump, device));
    }
}

void Bindings::offer(Place place, std::optional<Source> source) {
    const auto shares = [&](Place other) { return may_share(other.control, place.control); };
    if (source && bindable(*source) && std::ranges::all_of(places_of(*source), shares))
        cell(place) = source;
}

void Bindings::read_slots(Place first, std::size_t count, const Node& list,
                          const KeyboardLayout& layout) {
    const Items names = list.items();
    if (!list.is_list()) return;
    if (names.size() > count) names[count].error("over the limit of " + std::to_string(count));
    const Bindings before = *this;
    for (std::size_t i = 0; i < count; ++i) clear({first.control, first.slot + i});
    for (std::size_t i = 0; i < std::min(count, names.size()); ++i) {
        const Place place{first.control, first.slot + i};
        if (!read_slot(place, names[i], layout)) offer(place, before.at(place));
    }
}

bool Bindings::read_slot(Place place, const Node& name, const KeyboardLayout& layout) {
    const std::string given = name.text();
    if (given.empty()) return name.is_text();
    const Device device = device_of(place.slot);
    const auto names = source_names(device);
    const auto found = std::ranges::find(names, lower_case(given), lower_case);
    if (found == names.end()) {
        name.error("unknown key or button " + in_quotes(given) + "; " + suggestion(given, names));
        return false;
    }
    Source source{device, static_cast<int>(found - names.begin())};
    if (device == Device::Keyboard)
        source = layout.position_of(static_cast<sf::Keyboard::Key>(source.code));
    if (bind(place, source)) return true;
    name.error(in_quotes(given) + " is kept for the game's own use");
    return false;
}

void Bindings::apply_changes(const Bindings& before, const Bindings& after) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t slot = 0; slot < kSlots; ++slot) {
            const Place place{static_cast<Control>(row), slot};
            if (after.at(place) == before.at(place)) continue;
            clear(place);
            if (after.at(place)) bind(place, *after.at(place));
        }
    }
}

std::optional<Source> Bindings::at(Place place) const {
    return rows_[static_cast<std::size_t>(place.control)][place.slot];
}

std::optional<Source>& Bindings::cell(Place place) {
    return rows_[static_cast<std::size_t>(place.control)][place.slot];
}

std::vector<Bindings::Place> Bindings::places_of(Source source) const {
    std::vector<Place> places;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t slot = 0; slot < kSlots; ++slot) {
            if (rows_[row][slot] == source) places.push_back({static_cast<Control>(row), slot});
        }
    }
    return places;
}

std::optional<Bindings::Place> Bindings::find(Source source) const {
    const std::vector<Place> places = places_of(source);
    return places.empty() ? std::nullopt : std::optional(places.front());
}

bool Bindings::does(Source source, Control control) const {
    return std::ranges::count(rows_[static_cast<std::size_t>(control)], std::optional(source)) > 0;
}

std::optional<Source> Bindings::first(Control control, Device device) const {
    for (const auto& source : rows_[static_cast<std::size_t>(control)]) {
        if (source && source->device == device) return source;
    }
    return {};
}

bool Bindings::remapped(Device device) const {
    return std::ranges::any_of(places_on(device),
                               [&](Place place) { return at(place) != defaults().at(place); });
}

bool Bindings::bind(Place place, Source source) {
    if (!bindable(source) || source.device != device_of(place.slot)) return false;
    const std::optional<Source> displaced = at(place);
    if (displaced == source) return true;
    std::vector<Place> lost = places_of(source);
    std::erase_if(lost, [&](Place old) { return may_share(old.control, place.control); });
    cell(place) = source;
    for (const Place old : lost) {
        clear(old);
        offer(old, displaced);
    }
    return true;
}

}  // namespace ledgehound
