#include "widgets/diagram/ring_picture.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/look/flat_stage.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double ringRadius = 9;

std::optional<Vec2> directionOf(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Vec2(-1, 0);
    case Qt::Key_Right:
        return Vec2(1, 0);
    case Qt::Key_Up:
        return Vec2(0, 1);
    case Qt::Key_Down:
        return Vec2(0, -1);
    default:
        return std::nullopt;
    }
}

} // namespace

RingPicture::RingPicture(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_preview(preview), m_rings(document, ringRadius, false) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    reserveKeys(*this, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Return});
    setAccessibleName(tr("Two-shot diagram"));
    setToolTip(tooltipOf(tr("Drag a ring to say where that fighter sits on screen; hold Ctrl to snap to the thirds. "
                            "The arrow keys nudge a ring, and Enter picks the next.")));
}

void RingPicture::paintEvent(QPaintEvent* /*event*/) {
    const PosedPair pair = m_preview.posedPair();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    drawFlatStage(painter, picture(), pair.frame.camera.pose, sceneryOf({std::make_shared<Fight>(pair.fight)}, 0));
    drawThirds(painter, picture());
    m_rings.draw(painter, picture(), pair.frame, hasFocus());
    if (!m_rings.exist()) {
        drawTag(painter, tr("Two-shot off: there are no spots"), theme::quietText, picture().pointOf({0, 0.46}),
                Qt::AlignTop, rect());
    }
}

void RingPicture::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_rings.press(picture(), m_preview.posedPair().frame, event->position());
        update();
    }
}

void RingPicture::mouseMoveEvent(QMouseEvent* event) {
    setCursor(m_rings.move(picture(), m_preview.posedPair().frame, event->position(), event->modifiers())
                  ? Qt::SizeAllCursor
                  : Qt::ArrowCursor);
    update();
}

void RingPicture::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_rings.release();
    }
}

void RingPicture::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Vec2> direction = directionOf(event->key())) {
        m_rings.nudge(*direction);
    } else if (event->key() == Qt::Key_Return) {
        m_rings.switchKeyboardRing();
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace twoshot
