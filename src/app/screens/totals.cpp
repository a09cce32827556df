#include "app/screens/totals.hpp"

#include "view/draw/icons.hpp"
#include "view/ui/canvas.hpp"
#include "view/ui/emblems.hpp"
#include "view/ui/wording.hpp"

namespace ledgehound {

void draw_totals(Canvas& canvas, const Campaign::Totals& totals, Difficulty difficulty,
                 Vec2 centre) {
    const Within row(canvas.paint, centre);
    const TextStyle style{.size = 20, .outlined = true};
    const Record& record = totals.record;
    if (record.ticks == kNever) {
        paint_pennant(canvas.paint, {-198, 13}, 26, 0);
    } else {
        paint_hourglass(canvas.paint, {-190, 0}, 22);
    }
    canvas.text(
        record.ticks == kNever ? out_of(totals.finished, totals.levels) : time_text(record.ticks),
        {-170, 0}, style);
    paint_coin(canvas.paint, {-40, 0}, 22);
    canvas.text(out_of(record.coins, totals.coins), {-20, 0}, style);
    paint_relic(canvas.paint, {130, 0}, 26);
    canvas.text(out_of(record.relics, totals.relics), {150, 0}, style);
    canvas.text("Times on " + std::string(name_of(difficulty)), {0, 27},
                {15, ink::kPaper, Align::Centre, Face::Text, true});
}

}  // namespace ledgehound
