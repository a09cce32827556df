// Springs and conveyors: ground that moves what stands on it.
#include "movement/modes/modes.hpp"

namespace ledgehound {
namespace {

/// The sole that feels what is underfoot: half its width, and how far down it feels.
constexpr double kSoleHalfWidth = 0.005;
constexpr double kSoleFeel = 0.03;

bool sole_touches(const StepContext& step, double from_x, int only) {
    const Vec2 feet = step.body.position + kUp * kSoleFeel;
    const Box sole = Box::spanning({from_x, feet.y}, feet).grown(kSoleHalfWidth);
    const auto contact = step.probe.sweep(sole, {0, 2 * kSoleFeel},
                                          {.one_way_lift = step.gait.min_lift, .only = only});
    return contact.has_value();
}

double footing_value(const StepContext& step, double Piece::*key) {
    const int id = step.body.carrier();
    return id == kFixed ? 0 : step.probe.terrain().mechanisms()[id].piece().*key;
}

/// Of a piece under the middle of the feet. So one that is flush with a floor, or drawn over it, or
/// narrower than the body, still counts.
double value_under_middle(const StepContext& step, double from_x, double Piece::*key) {
    const Vec2 feet = step.body.position;
    double found = 0;
    step.probe.visit_mechanisms(
        Box::spanning({from_x, feet.y}, feet).grown(kSoleFeel), [&](int id) {
            const double value = step.probe.terrain().mechanisms()[id].piece().*key;
            if (found == 0 && value != 0 && sole_touches(step, from_x, id)) found = value;
        });
    return found;
}

}  // namespace

double conveyor_under(const StepContext& step) {
    const double x = step.body.position.x;
    const double speed = value_under_middle(step, x, &Piece::conveyor);
    if (speed != 0) return speed;
    // On a slope or a lip there is nothing under the middle.
    const double footing = footing_value(step, &Piece::conveyor);
    return footing != 0 && !sole_touches(step, x, Filter::kNone) ? footing : 0;
}

double spring_under(const StepContext& step, double from_x) {
    const double height = footing_value(step, &Piece::spring);
    return height > 0 ? height : value_under_middle(step, from_x, &Piece::spring);
}

}  // namespace ledgehound
