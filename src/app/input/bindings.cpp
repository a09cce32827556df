#include "app/input/bindings.hpp"

#include "level/data_files.hpp"
#include "level/spelling.hpp"

namespace ledgehound {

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

void Bindings::read(const Node& node) {
    if (!node.object(kControlNames)) return;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Node entry = node[kControlNames[row]];
        if (!entry.object({"keys", "gamepad"})) continue;
        const auto control = static_cast<Control>(row);
        read_slots({control, 0}, kKeySlots, entry["keys"]);
        read_slots({control, kKeySlots}, kSlots - kKeySlots, entry["gamepad"]);
    }
}

void Bindings::read_slots(Place first, std::size_t count, const Node& list) {
    const std::vector<Node> names = list.items();
    if (!list.is_list()) return;
    if (names.size() > count) names[count].error("over the limit of " + std::to_string(count));
    const Bindings before = *this;
    for (std::size_t i = 0; i < count; ++i) clear({first.control, first.slot + i});
    for (std::size_t i = 0; i < std::min(count, names.size()); ++i) {
        const Place place{first.control, first.slot + i};
        const std::optional<Source> old = before.at(place);
        if (!read_slot(place, names[i]) && old && !find(*old)) bind(place, *old);
    }
}

bool Bindings::read_slot(Place place, const Node& name) {
    const std::string given = name.text();
    if (given.empty()) return name.is_text();
    const Device device = device_of(place.slot);
    const auto names = source_names(device);
    const auto found = std::ranges::find(names, lower_case(given), lower_case);
    if (found == names.end()) {
        name.error("unknown key or button " + in_quotes(given) + "; " + suggestion(given, names));
        return false;
    }
    if (bind(place, {device, static_cast<int>(found - names.begin())})) return true;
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

std::optional<Bindings::Place> Bindings::find(Source source) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t slot = 0; slot < kSlots; ++slot) {
            if (rows_[row][slot] == source) return Place{static_cast<Control>(row), slot};
        }
    }
    return {};
}

std::optional<Source> Bindings::first(Control control, Device device) const {
    for (const auto& source : rows_[static_cast<std::size_t>(control)]) {
        if (source && source->device == device) return source;
    }
    return {};
}

bool Bindings::bind(Place place, Source source) {
    if (!bindable(source) || source.device != device_of(place.slot)) return false;
    if (const auto old = find(source)) cell(*old) = at(place);
    cell(place) = source;
    return true;
}

}  // namespace ledgehound
