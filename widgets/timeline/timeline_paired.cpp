// The timeline's lane of paired actions.

#include "core/base/numbers.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/timeline.h"

#include <QLocale>
#include <QMouseEvent>

namespace twoshot {

std::optional<Timeline::PairedGrip> Timeline::pairedGripAt(const QPointF& point) const {
    constexpr double edgeReach = 4;
    const Fight* fight = lanes()[Lane::Paired].contains(point) ? document().assetAs<Fight>() : nullptr;
    for (std::size_t row = fight ? fight->pairedActions.size() : 0; row-- > 0;) {
        const Interval times = timesOf(fight->pairedActions[row], preview().take());
        const double beyond = point.x() - axis().xOf(times.to);
        if (point.x() >= axis().xOf(times.from) - edgeReach && beyond <= edgeReach) {
            return PairedGrip{row, beyond > -edgeReach && point.x() > axis().xOf(times.from)};
        }
    }
    return std::nullopt;
}

TimeView::Drag Timeline::movingPaired(const PairedGrip& grip, const QMouseEvent& press) {
    const std::string row = childPointer(pairedActionsPointer, grip.row);
    const auto move = [=, this, pressed = axis().timeAt(press.position().x())](const QMouseEvent& event) {
        const Fight& fight = std::get<Fight>(*document().gestureStart());
        const PairedAction& action = fight.pairedActions[grip.row];
        const double frame = 1 / preview().rulerRate();
        const double held = action.time + (grip.isTheEnd ? fightSecondsOf(action) : 0);
        const double earliest = grip.isTheEnd ? action.time + frame : 0;
        const double time = std::max(
            std::min(preview().nearestFrame(held + axis().timeAt(event.position().x()) - pressed), fight.duration),
            earliest);
        const Edit edit = grip.isTheEnd
                              ? setSetting(fight, row + "/duration", roundTo((time - action.time) * action.playRate, 3))
                              : setSetting(fight, row + "/time", roundTo(time, 3));
        offer(edit, {event.position().x(), lanes()[Lane::Paired].center().y()},
              tr("%1 s").arg(locale().toString(time, 'f', 2)));
    };
    return {grip.isTheEnd ? tr("Change How Long It Lasts") : tr("Move A Paired Action"), move};
}

/// Shows the one that is there in the panel, after adding one if there is none.
void Timeline::openPairedAt(const QPointF& point) {
    if (!pairedGripAt(point)) {
        const double time = preview().take().fightTime(std::max(preview().nearestFrame(axis().timeAt(point.x())), 0.0));
        document().apply(tr("Add A Paired Action"),
                         addRow(*document().asset(), pairedActionsPointer, std::nullopt, {.playhead = time}));
    }
    document().reveal(document().path(), std::string(pairedActionsPointer));
}

} // namespace twoshot
