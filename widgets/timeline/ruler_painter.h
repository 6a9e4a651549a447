#pragma once

#include "core/audit/finding.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/time_axis.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace twoshot {

/// Paints what every view of time has, round the rectangle of its tracks.
class RulerPainter {
    Q_DECLARE_TR_FUNCTIONS(RulerPainter)

public:
    RulerPainter(QPainter& painter, const TimeAxis& axis, const QRectF& tracks)
        : m_painter(painter), m_axis(axis), m_tracks(tracks) {}

    /// The ruler, and the tracks' ground, which is lighter for as long as the take lasts.
    void ground(const Preview& preview) const;
    void findings(const Findings& findings) const;
    void loopRange(const std::optional<Interval>& range) const;
    void playhead(double time) const;
    void selectionBox(const QRectF& box) const;
    /// What a drag is doing at a place, or why it may not be dropped there.
    void note(const QPointF& place, const QString& words, bool isRefusal) const;

private:
    QRectF during(double from, double to) const;

    QPainter& m_painter;
    const TimeAxis& m_axis;
    QRectF m_tracks;
};

} // namespace twoshot
