#pragma once

#include "core/fight/preview/take_overview.h"
#include "widgets/timeline/lanes.h"
#include "widgets/timeline/time_axis.h"

#include <QCoreApplication>

class QColor;
class QPainter;

namespace twoshot {

/// Paints the timeline's lanes, and those of them that show a fight.
class TrackPainter {
    Q_DECLARE_TR_FUNCTIONS(TrackPainter)

public:
    TrackPainter(QPainter& painter, const Lanes& lanes, const TimeAxis& axis)
        : m_painter(painter), m_lanes(lanes), m_axis(axis) {}

    void names(const Fight& fight) const;
    void dividers(std::size_t actors) const;
    void cameraOwners(const TakeOverview& overview) const;
    /// The fight's events, paired actions, and its actors' actions, clips and paths, in the take's time.
    void fight(const Take& take, const Fight& fight, const std::function<bool(const TimedItem&)>& isSelected) const;
    /// The kinds of hook that its roles carry.
    static QStringList hooksOf(const PairedAction& action);

    QRectF span(Lane lane, double from, double to) const { return span(m_lanes[lane], from, to); }
    QRectF span(const QRectF& row, double from, double to) const;
    void bar(const QRectF& place, const QColor& fill, const QString& label) const;

    struct Flag {
        double time;
        QString label;
        bool isSelected;
        /// It belongs to another asset, and cannot be moved here.
        bool isBorrowed = false;
    };
    /// A tick for each, with as much of its label as there is room for before the next.
    void flags(Lane lane, std::vector<Flag> all) const;

private:
    static constexpr std::size_t crowdOfEvents = 40;

    void name(const QRectF& row, const QString& words, double indent, const QColor& colour) const;
    static QString labelFor(const FightEvent& event);
    void pathPoint(double x, const Fight& fight, const TimedItem& item, bool isSelected) const;
    void actionBar(const QRectF& place, const Fight& fight, const TimedItem& item, bool isSelected,
                   std::vector<QRectF>& labelled) const;

    QPainter& m_painter;
    const Lanes& m_lanes;
    const TimeAxis& m_axis;
};

} // namespace twoshot
