#pragma once

#include "core/audit/audit.h"
#include "widgets/timeline/time_view.h"

namespace twoshot {

/// Turn rate, arm and spot error along the take that is shown. A drag scrubs.
class PlotView : public TimeView {
    Q_OBJECT

public:
    PlotView(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent = nullptr);

    void plot(const AuditResult& auditResult);

protected:
    void paintNames(QPainter& painter) override;
    void paintTracks(QPainter& painter) override;
    std::optional<Drag> press(const QMouseEvent& /*event*/) override { return scrubbing(); }
    Qt::CursorShape cursorAt(const QPointF& /*point*/) const override { return Qt::ArrowCursor; }

private:
    QRectF laneOf(std::size_t plot) const;

    std::vector<FrameMetrics> m_readings;
};

} // namespace twoshot
