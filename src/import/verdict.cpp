#include "import/verdict.hpp"

#include <algorithm>
#include <cassert>

namespace ledgehound::importing {
namespace {

/// Whether `next` tells what `first` leaves open, or says outright what `first` only guesses.
bool supersedes(const Verdict& next, const Verdict& first) {
    if (first.meaning == Meaning::Unknown) return true;
    if (first.meaning == Meaning::Start) return next.meaning == Meaning::Thing;
    if (first.is(ThingKind::Pickup)) {
        // "item" and "pickup" are words for a coin only until more is known.
        return first.thing->variety == kPickupNames[0] && first.match != Match::Exact &&
               next.is(ThingKind::Pickup);
    }
    if (is_specific(first.meaning)) return false;
    if (next.basis == Basis::Flag) return !first.feature || next.meaning != Meaning::Solid;
    if (!is_specific(next.meaning)) return false;
    if (next.basis > Basis::Name || first.basis == Basis::Name) return true;

    // What is left is a name against what the file says outright.
    if (first.meaning == Meaning::Door) return next.is(ThingKind::Exit);
    const bool clear = next.match != Match::Part;
    if (first.basis == Basis::Flag) {
        // A coin that does not collide is still a coin, and an enemy that does is an enemy.
        return first.meaning == Meaning::Ignore ? !is_terrain(next.meaning) || clear
                                                : clear || next.is(ThingKind::Enemy);
    }
    return first.meaning == Meaning::Solid && first.match != Match::Exact && clear &&
           is_terrain(next.meaning);
}

/// Whether an object or a tile that is only solid, or only a start, is what its layer holds.
bool yields(const Verdict& inner, const Verdict& outer) {
    if (!is_specific(outer.meaning)) return false;
    if (inner.meaning == Meaning::Start) return outer.meaning == Meaning::Thing;
    if (inner.meaning != Meaning::Solid) return false;
    if (inner.basis == Basis::Class)
        return inner.match != Match::Exact && is_terrain(outer.meaning);
    return !inner.feature || inner.match == Match::Part || is_terrain(outer.meaning);
}

Verdict with_feature(Verdict verdict, const Verdict& a, const Verdict& b) {
    if (is_terrain(verdict.meaning)) verdict.feature = a.feature ? a.feature : b.feature;
    return verdict;
}

}  // namespace

std::optional<Material> material_of(Meaning meaning) {
    if (!is_terrain(meaning)) return {};
    const auto* found = std::ranges::find(
        kMaterials, kMeaningNames[static_cast<std::size_t>(meaning)], &MaterialInfo::name);
    return found == kMaterials.end() ? std::nullopt : std::optional(found->kind);
}

Verdict Verdict::of(ThingKind kind) {
    const auto found = std::ranges::find(placeables(), kind, &Placeable::kind);
    assert(found != placeables().end());
    return {Meaning::Thing, &*found};
}

Verdict refined(Verdict first, const Verdict& next) {
    if (next.meaning == Meaning::Unknown) return first;
    Verdict verdict = supersedes(next, first) ? next : first;
    if (verdict.archetype.empty()) verdict.archetype = next.archetype;
    // "Wall by the lift" does not move.
    const bool heeded = next.basis >= first.basis || next.match != Match::Part;
    return with_feature(std::move(verdict), first, heeded ? next : first);
}

Verdict within(const Verdict& inner, const Verdict& outer) {
    return outer.meaning == Meaning::Ignore && !inner.asked() ? outer : object_within(inner, outer);
}

Verdict object_within(const Verdict& inner, const Verdict& outer) {
    if (inner.asked()) return inner;
    const bool overruled =
        outer.asked() && (outer.meaning == Meaning::Ignore || !is_specific(inner.meaning) ||
                          (outer.meaning == inner.meaning && outer.thing == inner.thing));
    const bool inherits = inner.meaning == Meaning::Unknown || overruled || yields(inner, outer);
    Verdict verdict = inherits ? outer : inner;
    if (verdict.archetype.empty()) verdict.archetype = outer.archetype;
    return with_feature(std::move(verdict), inner, outer);
}

}  // namespace ledgehound::importing
