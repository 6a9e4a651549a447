#pragma once

#include "core/audit/hold_map.h"
#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

/// The open preset's hold map. A click, a drag or an arrow key poses Shot Preview.
class HoldMapView : public QWidget {
    Q_OBJECT

public:
    explicit HoldMapView(Preview& preview, QWidget* parent = nullptr);

    QPointF pointOf(const ShotPreview& posed) const;
    /// As it was last drawn.
    const std::optional<HoldMap>& map() const { return m_map; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_preview.endPosing(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF mapRect() const;
    void drawScales(QPainter& painter) const;
    void drawLegend(QPainter& painter) const;

    Preview& m_preview;
    std::optional<HoldMap> m_map;
    /// The rest of how the pair stood when the map was made.
    ShotPreview m_mapped;
};

} // namespace twoshot
