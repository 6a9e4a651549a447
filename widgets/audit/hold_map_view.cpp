#include "widgets/audit/hold_map_view.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/look/holding_marks.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr std::size_t columnCount = 64;
/// Odd, so that one row is level ground.
constexpr std::size_t rowCount = 33;
constexpr int captionHeight = 18;

} // namespace

HoldMapView::HoldMapView(Preview& preview, QWidget* parent) : QWidget(parent), m_preview(preview) {
    setAccessibleName(tr("Hold map"));
    setToolTip(
        tooltipOf(tr("The shot at rest, by gap across and by the target's height above you. Click to try a place.")));
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    reserveKeys(*this, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
    connect(&preview, &Preview::takeChanged, this, [this] { m_map.reset(); });
    connect(&preview, &Preview::changed, this, qOverload<>(&QWidget::update));
}

QPointF HoldMapView::pointOf(const ShotPreview& posed) const {
    const QRectF place = mapRect();
    const Vec2 fraction = HoldMap::placeOf(posed);
    return place.topLeft() + QPointF(fraction.x * place.width(), fraction.y * place.height());
}

void HoldMapView::paintEvent(QPaintEvent* /*event*/) {
    const PosedPair pair = m_preview.posedPair();
    ShotPreview rest = HoldMap::posedAt(pair.preview, {0, 0});
    // A fight that is playing turns the line on every frame.
    rest.bearing = m_preview.isPlaying() ? m_mapped.bearing : rest.bearing;
    if (std::exchange(m_mapped, rest) != rest || !m_map) {
        m_map.emplace(pair, columnCount, rowCount);
    }
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    const QRectF place = mapRect();
    const double height = place.height() / rowCount;
    for (std::size_t row = 0; row < rowCount; ++row) {
        drawHolds(painter, {place.left(), place.top() + height * static_cast<double>(row), place.width(), height},
                  m_map->rows[row]);
    }
    painter.fillRect(place, theme::faded(theme::well, 0.25));
    drawScales(painter);
    drawLegend(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme::accent : theme::well, 2));
    painter.setBrush(theme::visor);
    painter.drawEllipse(pointOf(pair.preview), 5, 5);
}

void HoldMapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_preview.beginPosing();
        mouseMoveEvent(event);
    }
}

void HoldMapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_preview.isPosing()) {
        const QRectF place = mapRect();
        const QPointF within = event->position() - place.topLeft();
        m_preview.pose(
            HoldMap::posedAt(m_preview.shotPreview(), {within.x() / place.width(), within.y() / place.height()}));
    }
}

void HoldMapView::keyPressEvent(QKeyEvent* event) {
    const auto axis = [key = event->key()](Qt::Key less, Qt::Key more) {
        return key == more ? 1.0 : (key == less ? -1.0 : 0.0);
    };
    const Vec2 step(axis(Qt::Key_Left, Qt::Key_Right) / columnCount, axis(Qt::Key_Up, Qt::Key_Down) / rowCount);
    if (step == Vec2(0)) {
        QWidget::keyPressEvent(event);
    } else {
        m_preview.pose(HoldMap::posedAt(m_preview.shotPreview(), HoldMap::placeOf(m_preview.shotPreview()) + step));
    }
}

QRectF HoldMapView::mapRect() const {
    return rect().adjusted(11 * theme::grid, captionHeight + theme::grid, -2 * theme::grid, -captionHeight);
}

void HoldMapView::drawScales(QPainter& painter) const {
    const QRectF place = mapRect();
    const QColor rule = theme::faded(theme::well, 0.45);
    painter.setPen(theme::quietText);
    painter.drawText(QRectF(0, place.bottom(), place.left() - theme::grid, captionHeight),
                     Qt::AlignRight | Qt::AlignVCenter, tr("Gap"));
    painter.drawText(QRectF(0, 0, place.left() - theme::grid, captionHeight), Qt::AlignRight | Qt::AlignVCenter,
                     tr("Height"));
    for (const int metres : {1, 3, 6, 12, 20}) {
        const double x = std::round(pointOf({.gap = metres * 100.0}).x());
        painter.fillRect(QRectF(x, place.top(), 1, place.height()), rule);
        painter.drawText(QRectF(x - 30, place.bottom(), 60, captionHeight), Qt::AlignCenter, tr("%1 m").arg(metres));
    }
    for (const int metres : {-4, 0, 4}) {
        const double y = std::round(pointOf({.heightDifference = metres * 100.0}).y());
        painter.fillRect(QRectF(place.left(), y, place.width(), 1), rule);
        painter.drawText(QRectF(0, y - captionHeight / 2.0, place.left() - theme::grid, captionHeight),
                         Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 m").arg(QString::asprintf(metres == 0 ? "%d" : "%+d", metres)));
    }
}

void HoldMapView::drawLegend(QPainter& painter) const {
    constexpr double swatch = 3 * theme::grid;
    double x = mapRect().left() + 2 * theme::grid;
    for (const auto& [holding, words] :
         {std::pair(FramingQuality::Exact, tr("Exact")), std::pair(FramingQuality::Gives, tr("Gives")),
          std::pair(FramingQuality::OutOfFrame, tr("Out of frame"))}) {
        drawHolds(painter, {x, (captionHeight - swatch) / 2, swatch, swatch}, {holding});
        x += swatch + theme::grid;
        painter.drawText(QRectF(x, 0, width(), captionHeight), Qt::AlignVCenter, words);
        x += painter.fontMetrics().horizontalAdvance(words) + 3 * theme::grid;
    }
}

} // namespace twoshot
