#include "widgets/look/picture.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

Picture Picture::fitted(const QRectF& room, double aspect) {
    const double width = std::max(std::round(std::min(room.width(), room.height() * aspect)), 1.0);
    const double height = std::max(std::round(width / aspect), 1.0);
    return {{std::round(room.center().x() - width / 2), std::round(room.center().y() - height / 2), width, height}};
}

QPointF Picture::pointOf(const Spot& spot) const {
    return rect.center() + QPointF(spot.x * rect.width(), -spot.y * rect.height());
}

Spot Picture::spotAt(const QPointF& point) const {
    const QPointF offset = point - rect.center();
    return {offset.x() / rect.width(), -offset.y() / rect.height()};
}

QTransform fitting(const QPolygonF& points, const QRectF& room) {
    const QRectF bounds = points.boundingRect().adjusted(-1, -1, 1, 1);
    const double scale = std::max(std::min(room.width() / bounds.width(), room.height() / bounds.height()), 1e-9);
    return QTransform::fromTranslate(-bounds.center().x(), -bounds.center().y()) * QTransform::fromScale(scale, scale) *
           QTransform::fromTranslate(room.center().x(), room.center().y());
}

void drawWorldLine(QPainter& painter, const Picture& picture, const View& view, const Vec3& from, const Vec3& to) {
    if (const auto ends = view.spotsOfLine(from, to)) {
        painter.drawLine(picture.pointOf(ends->first), picture.pointOf(ends->second));
    }
}

void drawScreenCover(QPainter& painter, const Picture& picture, double letterbox, double fade) {
    const QRectF& whole = picture.rect;
    const double bar = whole.height() * letterbox;
    if (fade > 0) {
        painter.fillRect(whole, theme::faded(Qt::black, fade));
    }
    if (bar > 0) {
        painter.fillRect(QRectF(whole.left(), whole.top(), whole.width(), bar), Qt::black);
        painter.fillRect(QRectF(whole.left(), whole.bottom() - bar, whole.width(), bar), Qt::black);
    }
}

void drawHud(QPainter& painter, const Picture& picture, const QImage& hud) {
    if (!hud.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(Picture::fitted(picture.rect, static_cast<double>(hud.width()) / hud.height()).rect, hud);
    }
}

void drawThirds(QPainter& painter, const Picture& picture) {
    const QColor colour = theme::faded(theme::text, 0.16);
    for (const double third : {-1.0 / 6, 1.0 / 6}) {
        const QPointF crossing = picture.pointOf({third, third});
        painter.fillRect(QRectF(std::floor(crossing.x()), picture.rect.top(), 1, picture.rect.height()), colour);
        painter.fillRect(QRectF(picture.rect.left(), std::floor(crossing.y()), picture.rect.width(), 1), colour);
    }
}

void drawSafeFrames(QPainter& painter, const Picture& picture) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [fraction, style] : {std::pair(0.93, Qt::SolidLine), std::pair(0.90, Qt::DashLine)}) {
        painter.setPen(QPen(theme::faded(theme::text, 0.35), 1, style));
        const QRect frame =
            QRectF(picture.pointOf(Spot(-fraction, fraction) / 2.0), picture.pointOf(Spot(fraction, -fraction) / 2.0))
                .toRect();
        painter.drawRect(QRectF(frame).translated(0.5, 0.5));
    }
}

QRectF drawTag(QPainter& painter, const QString& words, const QColor& colour, const QPointF& anchor, Qt::Alignment side,
               const QRectF& bounds) {
    constexpr QMarginsF padding(6, 2, 6, 2);
    constexpr int layout = Qt::AlignLeft | Qt::TextWordWrap;
    painter.setFont(theme::smallFont());
    // With no pen, text has no size.
    painter.setPen(colour);
    const QSizeF size = painter.boundingRect(bounds.marginsRemoved(padding), layout, words).size().grownBy(padding);

    const auto fractionBefore = [side](Qt::Alignment first, Qt::Alignment last) {
        return (side.testAnyFlags(last) ? 1 : 0.5) - (side.testAnyFlags(first) ? 0.5 : 0);
    };
    const double left = anchor.x() - size.width() * fractionBefore(Qt::AlignLeft, Qt::AlignRight);
    const double top = anchor.y() - size.height() * fractionBefore(Qt::AlignTop, Qt::AlignBottom);
    const QRectF plate(QPointF(std::round(std::max(std::min(left, bounds.right() - size.width()), bounds.left())),
                               std::round(std::max(std::min(top, bounds.bottom() - size.height()), bounds.top()))),
                       size);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::well, 0.82));
    painter.drawRoundedRect(plate, theme::cornerRadius, theme::cornerRadius);
    painter.setPen(colour);
    painter.drawText(plate.marginsRemoved(padding).adjusted(0, 0, 1, 0), layout, words);
    return plate;
}

} // namespace twoshot
