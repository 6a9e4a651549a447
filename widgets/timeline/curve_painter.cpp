#include "widgets/timeline/curve_painter.h"

#include "widgets/look/picture.h"
#include "widgets/look/theme.h"
#include "widgets/timeline/channel_list.h"

#include <QPainter>

namespace twoshot {

QPointF CurveLayout::pointOf(std::size_t key, Channel channel) const {
    return {time.xOf(shot.keys[key].time), values.yOf(channel, *valueOf(shot.keys[key], channel))};
}

std::optional<QPointF> CurveLayout::handleOf(std::size_t key, Channel channel, Side side) const {
    if (!shapesCurve(shot, key, channel, side)) {
        return std::nullopt;
    }
    // A handle sets only a slope, so it is drawn at a length that is easy to take.
    constexpr double length = 38;
    const double reach = handleReach(shot, key, side) / 100;
    const double value = *valueOf(shot.keys[key], channel) + slopeOf(shot, key, channel, side) * reach;
    QLineF arm(pointOf(key, channel), {time.xOf(shot.keys[key].time + reach), values.yOf(channel, value)});
    arm.setLength(length);
    return arm.p2();
}

void CurvePainter::grid() const {
    for (const auto& [value, y] : m_layout.values.gridLines()) {
        m_painter.fillRect(QRectF(m_room.left(), std::round(y), m_room.width(), 1),
                           theme::faded(theme::text, value == 0 ? 0.13 : 0.05));
        m_painter.setPen(theme::disabledText.lighter(120));
        m_painter.drawText(
            QPointF(m_room.right() - 4 - m_painter.fontMetrics().horizontalAdvance(QLocale().toString(value)), y - 3),
            QLocale().toString(value));
    }
}

void CurvePainter::speed(Take& take, double playhead) const {
    constexpr double stride = 4;
    const Shot& shot = m_layout.shot;
    const TimeAxis& axis = m_layout.time;
    const double from = std::max(axis.inView().from, 0.0);
    const double to = std::min(axis.inView().to, durationOf(shot));
    const int count = static_cast<int>((to - from) * axis.pixelsPerSecond() / stride) + 1;
    QPolygonF samples;
    double fastest = 1;
    for (int i = 0; to > from && i <= count; ++i) {
        const double time = lerp(from, to, static_cast<double>(i) / count);
        samples.append({axis.xOf(time), cameraSpeedAt(take, time)});
        fastest = std::max(fastest, samples.back().y());
    }
    if (samples.isEmpty()) {
        return;
    }
    for (QPointF& sample : samples) {
        sample.setY(m_room.bottom() - 1 - sample.y() / fastest * m_room.height() * 0.8);
    }
    m_painter.setPen(QPen(theme::faded(theme::text, 0.55), 1));
    m_painter.drawPolyline(samples);
    samples << QPointF(samples.back().x(), m_room.bottom()) << QPointF(samples.front().x(), m_room.bottom());
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::faded(theme::text, 0.09));
    m_painter.drawPolygon(samples);
    const auto metres = [](double centimetres) { return QLocale().toString(centimetres / 100, 'f', 1); };
    drawTag(m_painter, tr("Speed %1 m/s, at most %2").arg(metres(cameraSpeedAt(take, playhead)), metres(fastest)),
            theme::quietText, m_room.topRight() + QPointF(-11 * theme::grid, 2), Qt::AlignRight | Qt::AlignTop, m_room);
}

void CurvePainter::curve(Channel channel, bool isLit) const {
    const Shot& shot = m_layout.shot;
    const TimeAxis& axis = m_layout.time;
    const double stride = 3 / axis.pixelsPerSecond();
    const double end = std::min(axis.inView().to, durationOf(shot));
    m_painter.setPen(QPen(theme::faded(colourOf(channel), isLit ? 1 : 0.75), isLit ? 2 : 1));
    std::optional<QPointF> last;
    const auto lineTo = [&](double time) {
        const std::optional<double> value = channelAt(shot, channel, time);
        const auto point =
            value ? std::optional(QPointF(axis.xOf(time), m_layout.values.yOf(channel, *value))) : std::nullopt;
        if (last && point) {
            m_painter.drawLine(*last, *point);
        }
        last = point;
    };
    double before = std::max(axis.inView().from, 0.0);
    lineTo(before);
    while (before < end) {
        const double time = std::min(before + stride, end);
        // Corners and cuts fall on keys, so a key that stands alone in a stride is visited from both sides.
        if (const std::size_t key = keyIndexAt(shot.keys, time);
            key == keyIndexAt(shot.keys, before) + (isAfterCut(shot, key) ? 2 : 1)) {
            lineTo(shot.keys[key].time - 10 * timeEpsilon);
            lineTo(shot.keys[key].time);
        }
        lineTo(before = time);
    }
}

void CurvePainter::keys(Channel channel, const std::vector<ShownKey>& shown, bool isLit) const {
    for (const auto& [key, isSelected] : shown) {
        if (valueOf(m_layout.shot.keys[key], channel)) {
            const double radius = isSelected ? 3.8 : 3;
            m_painter.setPen(QPen(isSelected ? theme::visor : theme::well, 1.2));
            m_painter.setBrush(isSelected && isLit ? theme::visor : colourOf(channel));
            m_painter.drawEllipse(m_layout.pointOf(key, channel), radius, radius);
        }
    }
}

void CurvePainter::handles(Channel channel, std::size_t key) const {
    const bool isOwn = ownSlopesOf(m_layout.shot.keys[key], channel).has_value();
    for (const Side side : {Side::Arrive, Side::Leave}) {
        if (const std::optional<QPointF> tip = m_layout.handleOf(key, channel, side)) {
            m_painter.setPen(QPen(theme::faded(theme::visor, 0.8), 1, isOwn ? Qt::SolidLine : Qt::DotLine));
            m_painter.drawLine(m_layout.pointOf(key, channel), *tip);
            m_painter.setPen(QPen(theme::visor, 1.2));
            m_painter.setBrush(isOwn ? theme::visor : theme::well);
            m_painter.drawRect(QRectF(-2.5, -2.5, 5, 5).translated(*tip));
        }
    }
}

} // namespace twoshot
