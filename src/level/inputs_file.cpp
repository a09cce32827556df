#include "level/inputs_file.hpp"

#include "core/log.hpp"

namespace ledgehound {

Inputs read_inputs(const Node& list) {
    Inputs inputs;
    double total = 0;
    for (const Node& item : list.items(limits::kTicks)) {
        if (!item.object({"ticks", "hold"})) continue;
        Hold hold{item.required("ticks", "a whole number").whole({0, limits::kTicks}), {}};
        for (const Node& name : item["hold"].items()) {
            if (const auto button = name.choice(kButtonNames, "button")) {
                hold.buttons.set(static_cast<Button>(*button));
            }
        }
        total += hold.ticks;
        inputs.push_back(hold);
    }
    if (total > limits::kTicks) list.error("over the limit of 1000000000 ticks in all");
    return inputs;
}

Inputs read_inputs(Document& document) {
    Inputs inputs = read_inputs(document.root());
    document.throw_errors();
    return inputs;
}

Inputs load_inputs(const std::filesystem::path& file) {
    Document document(file);
    Inputs inputs = read_inputs(document);
    for (const Problem& warning : document.finish()) log::warn(warning.text());
    return inputs;
}

}  // namespace ledgehound
