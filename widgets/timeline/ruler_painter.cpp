#include "widgets/timeline/ruler_painter.h"

#include "widgets/look/picture.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

void RulerPainter::ground(const Preview& preview) const {
    const double foot = m_tracks.top();
    m_painter.fillRect(m_tracks, theme::well);
    m_painter.fillRect(during(0, preview.take().duration()), theme::faded(theme::raised, 0.55));
    if (preview.autoKeys()) {
        m_painter.fillRect(QRectF(m_tracks.left(), 0, m_tracks.width(), foot), theme::accentFill);
    }
    for (const RulerTick& tick : ticksOf(m_axis, preview.rulerRate())) {
        const double x = std::round(m_axis.xOf(tick.time));
        const double length = tick.label.isEmpty() ? 4 : 8;
        m_painter.fillRect(QRectF(x, foot - length, 1, length),
                           tick.label.isEmpty() ? theme::outline : theme::disabledText);
        if (!tick.label.isEmpty()) {
            m_painter.fillRect(QRectF(x, foot, 1, m_tracks.height()),
                               theme::faded(theme::text, tick.isWholeSecond ? 0.07 : 0.03));
            m_painter.setPen(tick.isWholeSecond ? theme::text : theme::quietText);
            m_painter.drawText(QRectF(x - 40, 0, 81, foot - 9), Qt::AlignCenter, tick.label);
        }
    }
}

void RulerPainter::findings(const Findings& findings) const {
    m_painter.setPen(Qt::NoPen);
    // Errors lie on top, and differ in shape as well as colour.
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        const bool isAnError = severity == Severity::Error;
        const QColor& colour = isAnError ? theme::failure : theme::caution;
        const QPolygonF mark = isAnError ? QPolygonF({{0, -9}, {4.5, -4.5}, {0, 0}, {-4.5, -4.5}})
                                         : QPolygonF({{0, -8}, {4.5, 0}, {-4.5, 0}});
        m_painter.setBrush(colour);
        for (const Finding& finding : findings) {
            if (finding.severity == severity) {
                const QRectF span = during(finding.from, finding.to).adjusted(-1, 0, 1, 0);
                m_painter.fillRect(span, theme::faded(colour, 0.12));
                m_painter.fillRect(QRectF(span.left(), span.top() - 3, span.width(), 3), colour);
                m_painter.drawPolygon(mark.translated(m_axis.shownXOf(finding.worstAt), span.top()));
            }
        }
    }
}

void RulerPainter::loopRange(const std::optional<Interval>& range) const {
    if (!range) {
        return;
    }
    const QRectF played = during(range->from, range->to);
    m_painter.fillRect(QRectF(played.left(), 0, played.width(), m_tracks.top()), theme::faded(theme::exact, 0.2));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::exact);
    for (const auto& [x, inwards] : {std::pair(played.left(), 1.0), std::pair(played.right(), -1.0)}) {
        m_painter.fillRect(QRectF(std::round(x), 0, 1, m_tracks.bottom()), theme::faded(theme::exact, 0.7));
        m_painter.drawPolygon(QPolygonF({{0, 0}, {8 * inwards, 0}, {0, 10}}).translated(std::round(x), 0));
    }
}

void RulerPainter::playhead(double time) const {
    const double x = std::round(m_axis.xOf(time));
    m_painter.fillRect(QRectF(x - 1, m_tracks.top(), 2, m_tracks.height()), theme::faded(theme::accent, 0.85));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::accent);
    m_painter.drawPolygon(QPolygonF({{-6, -10}, {6, -10}, {6, -5}, {0, 1}, {-6, -5}}).translated(x, m_tracks.top()));
}

void RulerPainter::selectionBox(const QRectF& box) const {
    m_painter.setPen(theme::accent);
    m_painter.setBrush(theme::faded(theme::accent, 0.15));
    m_painter.drawRect(box);
}

void RulerPainter::note(const QPointF& place, const QString& words, bool isRefusal) const {
    if (isRefusal) {
        m_painter.setPen(QPen(theme::failure, 2.5, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF& arm : {QPointF(7, 7), QPointF(7, -7)}) {
            m_painter.drawLine(place - arm, place + arm);
        }
    }
    if (!words.isEmpty()) {
        drawTag(m_painter, words, isRefusal ? theme::failure : theme::text, place + QPointF(10, 10),
                Qt::AlignLeft | Qt::AlignTop, m_tracks);
    }
}

QRectF RulerPainter::during(double from, double to) const {
    return {QPointF(m_axis.shownXOf(from), m_tracks.top()), QPointF(m_axis.shownXOf(to), m_tracks.bottom())};
}

} // namespace twoshot
