#pragma once

#include "core/editing/key_edits.h"
#include "core/fight/take_overview.h"
#include "widgets/timeline/time_scale.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace twoshot {

/// The rows of the timeline, from the top.
enum class Lane : std::uint8_t { Ruler, Camera, Events, Player, Others };

/// The width of the column that names the lanes.
constexpr double laneNamesWidth = 76;

/// A lane's rectangle, names aside, in a timeline of `size`. The lanes share out any height to spare.
QRectF laneRect(Lane lane, const QSizeF& size);
int leastLanesHeight();

/// Paints the parts of the timeline, from back to front.
class TrackPainter {
    Q_DECLARE_TR_FUNCTIONS(TrackPainter)

public:
    TrackPainter(QPainter& painter, const QSizeF& size, const TimeScale& scale)
        : m_painter(painter), m_size(size), m_scale(scale) {}

    /// The names, the ruler and the empty lanes. All after it is clipped to the lanes.
    void ground(double frameRate, double duration);

    void holders(const TakeOverview& overview);
    void keys(const Shot& shot, const Rows& selected);

    /// The fight's events and its actors' actions, in the take's time.
    void fight(const Take& take, const Rows& selectedEvents);

    void playhead(double time);
    void selectionBox(double fromTime, double toTime);

    /// A key that cannot be dropped at `time`, and why.
    void refusal(double time, const QString& reason);

private:
    QRectF lane(Lane which) const { return laneRect(which, m_size); }
    QRectF span(Lane which, double from, double to) const;
    void laneNames();
    void ruler(double frameRate);
    void bar(const QRectF& place, const QColor& fill, const QString& label);
    void events(const Take& take, const Rows& selected);

    QPainter& m_painter;
    QSizeF m_size;
    TimeScale m_scale;
};

} // namespace twoshot
