#pragma once

#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

/// How the shot holds at every gap, and in words at the present one. Dragging along it poses Shot Preview.
class GapStrip : public QWidget {
    Q_OBJECT

public:
    explicit GapStrip(Preview& preview, QWidget* parent = nullptr);

    double xOf(double gap) const { return stripFractionOf(gap) * width(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_preview.endPosing(); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void drawScale(QPainter& painter) const;
    void drawVerdict(QPainter& painter, const Frame& frame) const;

    Preview& m_preview;
};

} // namespace twoshot
