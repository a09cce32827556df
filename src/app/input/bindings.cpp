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
        const auto read_slots = [&](std::string_view key, std::size_t slot, std::size_t end) {
            if (!entry[key]) return;
            std::fill(rows_[row].begin() + slot, rows_[row].begin() + end, std::nullopt);
            for (const Node& name : entry[key].items(end - slot)) {
                read_slot({static_cast<Control>(row), slot++}, name);
            }
        };
        read_slots("keys", 0, kKeySlots);
        read_slots("gamepad", kKeySlots, kSlots);
    }
}

void Bindings::read_slot(Place place, const Node& name) {
    const std::string given = name.text();
    if (given.empty()) return;
    const Device device = device_of(place.slot);
    const auto names = source_names(device);
    const auto found = std::ranges::find(names, lower_case(given), lower_case);
    if (found == names.end()) {
        name.error("unknown key or button " + in_quotes(given) + "; " + suggestion(given, names));
    } else if (!bind(place, {device, static_cast<int>(found - names.begin())})) {
        name.error(in_quotes(given) + " is kept for the game's own use");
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
