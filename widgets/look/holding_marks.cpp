#include "widgets/look/holding_marks.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

void drawHolds(QPainter& painter, const QRectF& place, const std::vector<FramingQuality>& holds) {
    constexpr std::array colours{theme::exact, theme::caution, theme::failure};
    constexpr std::array patterns{Qt::NoBrush, Qt::BDiagPattern, Qt::DiagCrossPattern};
    const double cell = place.width() / static_cast<double>(holds.size());
    for (std::size_t i = 0; i < holds.size(); ++i) {
        const QRectF span(place.left() + cell * static_cast<double>(i), place.top(), cell, place.height());
        const auto hold = static_cast<std::size_t>(holds[i]);
        painter.fillRect(span, colours[hold].darker(115));
        painter.fillRect(span, QBrush(theme::faded(theme::well, 0.6), patterns[hold]));
    }
}

} // namespace twoshot
