#include "widgets/audit/plot_view.h"

#include "core/base/numbers.h"
#include "io/audit/plots.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

PlotView::PlotView(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent)
    : TimeView(document, preview, keyActions, axis, parent) {
    setAccessibleName(tr("Plots of turn rate, arm and spot error"));
    setMinimumWidth(2 * namesWidth);
}

void PlotView::plot(const AuditResult& auditResult) {
    m_readings = auditResult.readings;
    showFindings(auditResult.findings);
}

void PlotView::paintNames(QPainter& painter) {
    const auto now = std::ranges::lower_bound(m_readings, preview().time() - 1e-3, {}, &FrameMetrics::time);
    std::size_t lane = 0;
    for (const Plot& plot : plotsFor(document().auditRules().thresholds)) {
        const QRectF track = laneOf(lane++);
        const QRectF place(2 * theme::grid, track.top(), namesWidth - 3 * theme::grid, track.height());
        painter.setPen(theme::quietText);
        painter.drawText(place, Qt::AlignVCenter, translated(plot.label));
        if (now != m_readings.end()) {
            painter.setPen(theme::text);
            painter.drawText(place, Qt::AlignVCenter | Qt::AlignRight,
                             QString::fromStdString(withUnit(
                                 roundedText((*now).*plot.figure, plot.unit == Unit::None ? 2 : 0), plot.unit)));
        }
    }
}

void PlotView::paintTracks(QPainter& painter) {
    std::size_t lane = 0;
    for (const Plot& plot : plotsFor(document().auditRules().thresholds)) {
        const QRectF track = laneOf(lane++);
        const double top = plot.topFor(m_readings);
        const auto yOf = [&](double value) { return track.bottom() - 3 - (track.height() - 6) * value / top; };
        painter.fillRect(QRectF(track.left(), track.bottom() - 1, track.width(), 1), theme::outline);
        if (plot.limit > 0) {
            painter.setPen(QPen(theme::disabledText, 1, Qt::DashLine));
            painter.drawLine(QLineF(track.left(), yOf(plot.limit), track.right(), yOf(plot.limit)));
        }
        // Where several share a pixel, the highest stands for them.
        QPolygonF line;
        for (const FrameMetrics& reading : m_readings) {
            const QPointF point(axis().shownXOf(reading.time), yOf(reading.*plot.figure));
            if (line.isEmpty() || std::floor(point.x()) > std::floor(line.back().x())) {
                line.append(point);
            }
            line.back().setY(std::min(line.back().y(), point.y()));
        }
        painter.setPen(QPen(theme::steel, 1));
        painter.drawPolyline(line);
    }
}

QRectF PlotView::laneOf(std::size_t plot) const {
    const QRectF all = tracksRect();
    const double height = std::floor(all.height() / 3);
    return {all.left(), all.top() + height * static_cast<double>(plot), all.width(), height};
}

} // namespace twoshot
