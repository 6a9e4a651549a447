#pragma once

#include "widgets/controls/rings.h"
#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

/// The frame that the lock rests on, with both figures to scale and a ring to drag for each.
class RingPicture : public QWidget {
    Q_OBJECT

public:
    RingPicture(Document& document, Preview& preview, QWidget* parent = nullptr);

    Picture picture() const { return Picture::fitted(rect(), m_preview.aspect()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Preview& m_preview;
    Rings m_rings;
};

} // namespace twoshot
