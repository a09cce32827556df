#include "core/span.hpp"

namespace ledgehound {

void add(Spans& spans, Span span) {
    if (span.empty()) return;
    const auto first = std::ranges::lower_bound(spans, span.low, {}, &Span::high);
    auto last = first;
    for (; last != spans.end() && last->low <= span.high; ++last) span = span.joined(*last);
    spans.insert(spans.erase(first, last), span);
}

std::span<const Span> touching(const Spans& spans, Span span) {
    const auto first = std::ranges::lower_bound(spans, span.low, {}, &Span::high);
    return {first, std::ranges::upper_bound(first, spans.end(), span.high, {}, &Span::low)};
}

void subtract(Spans& spans, Span hole) {
    if (hole.size() <= 0) return;
    const auto first = std::ranges::upper_bound(spans, hole.low, {}, &Span::high);
    auto last = first;
    while (last != spans.end() && last->low < hole.high) ++last;
    if (first == last) return;

    const Span before{first->low, hole.low};
    const Span after{hole.high, std::prev(last)->high};
    auto place = spans.erase(first, last);
    if (after.size() > 0) place = spans.insert(place, after);
    if (before.size() > 0) spans.insert(place, before);
}

}  // namespace ledgehound
