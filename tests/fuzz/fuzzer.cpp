// libFuzzer's entry points. The environment's FUZZ_TARGET chooses what is fuzzed.

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <cstring>
#include <random>

#include "fuzz/targets.hpp"

namespace {

using nlohmann::json;

constexpr std::array kEdges{0.0,    1.0,     -1.0, 0.5,  1e-3,  1e-7,         16.0,         90.0,
                            2000.0, 49999.0, 1e8,  -1e8, 1e300, 2147483649.0, 4294967295.0, 3.0};

void gather(json& value, std::vector<json*>& all) {
    all.push_back(&value);
    if (!value.is_structured()) return;
    for (json& part : value) gather(part, all);
}

/// Changes one value and leaves the JSON well-formed, which changing bytes seldom does.
void mutate(json& root, std::minstd_rand& random) {
    std::vector<json*> all;
    gather(root, all);
    json& value = *all[random() % all.size()];
    const json other = *all[random() % all.size()];
    if (random() % 4 == 0) {
        value = random() % 4 == 0 ? json() : other;
    } else if (value.is_number()) {
        const double edge = kEdges[random() % kEdges.size()];
        const double next = random() % 2 == 0 ? edge : value.get<double>() + edge;
        const bool whole = next == std::floor(next) && std::abs(next) < 1e15;
        value = whole ? json(std::llround(next)) : json(next);
    } else if (value.is_array() && !value.empty()) {
        const std::size_t index = random() % value.size();
        random() % 2 == 0 ? value.erase(index) : value.push_back(json(value[index]));
    } else if (value.is_object() && other.is_object()) {
        value.update(other);
    } else if (value.type() == other.type()) {
        value = other;
    }
}

/// The same for XML: changes one attribute's value, or copies or removes one line.
void mutate(std::string& xml, std::minstd_rand& random) {
    const auto pick = [&](const char* after, char before) {
        const std::size_t found = xml.find(after, random() % xml.size());
        const std::size_t start = std::min(found, xml.size() - 1) + std::strlen(after);
        return std::pair(std::min(start, xml.size()), xml.find(before, start) - start);
    };
    if (random() % 3 == 0) {
        const auto [from, length] = pick("\n", '\n');
        const std::string line = xml.substr(from, length) + '\n';
        random() % 2 == 0 ? xml.erase(from, line.size()) : xml.insert(pick("\n", '\n').first, line);
        return;
    }
    const auto [from, length] = pick("=\"", '"');
    const auto [to, room] = pick("=\"", '"');
    const double edge = kEdges[random() % kEdges.size()];
    xml.replace(to, room, random() % 2 == 0 ? xml.substr(from, length) : json(edge).dump());
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (random() % 3 == 0) return LLVMFuzzerMutate(data, size, most);
    if (size > 0 && data[0] == '<') {
        std::string xml(data, size);
        mutate(xml, random);
        return xml.copy(data, most);
    }
    json root = json::parse(data, data + size, nullptr, false, true);
    if (root.is_discarded()) return LLVMFuzzerMutate(data, size, most);
    mutate(root, random);
    return root.dump().copy(data, most);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const target = std::getenv("FUZZ_TARGET");
    ledgehound::fuzz(target ? target : "level", {data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
