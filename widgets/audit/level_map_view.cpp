#include "widgets/audit/level_map_view.h"

#include "core/fight/preview/scenery.h"
#include "io/audit/map_text.h"
#include "io/project/problem.h"
#include "widgets/controls/labels.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr int keyHeight = 6 * theme::grid;

struct Band {
    /// The least share of frames that shows the fight.
    double from;
    QColor colour;
};

/// The worse, the brighter, so that they can be told apart without their hues.
std::array<Band, 4> bands() {
    return {{{0.98, theme::exact.darker(230)},
             {0.9, theme::caution.darker(190)},
             {0.75, theme::caution},
             {0, theme::failure}}};
}

} // namespace

LevelMapView::LevelMapView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Map of the level"));
    setMinimumSize(80 * theme::grid, 60 * theme::grid);
}

void LevelMapView::showMap(std::shared_ptr<const LevelMap> map, std::vector<Volume> volumes) {
    if (!map || !m_map || map->plan != m_map->plan) {
        m_ground = map ? PlanPicture(*map->plan) : PlanPicture();
    }
    m_map = std::move(map);
    m_volumes = std::move(volumes);
    update();
}

void LevelMapView::mark(std::optional<Tile> tile) {
    m_marked = tile;
    update();
}

bool LevelMapView::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        const std::optional<Tile> tile = tileUnder(help->pos());
        const FrameCounts counts = tile ? m_map->tiles.at(*tile) : FrameCounts{};
        const QString why = counts.worst ? '\n' + translated(namesOf(counts.mainReason()).label) : QString();
        setToolTip(tile ? tooltipOf(tr("%1 of %2 frames here show the fight")
                                        .arg(percentText(counts.shownShare()))
                                        .arg(counts.judged) +
                                    why)
                        : QString());
    }
    return QWidget::event(event);
}

void LevelMapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_ground.paint(painter, room());
    drawLegend(painter);
    if (!m_map) {
        return;
    }
    painter.setClipRect(room());
    const std::array colours = bands();
    for (const auto& [tile, counts] : m_map->tiles) {
        const double share = counts.shownShare();
        painter.fillRect(rectOf(tile), std::ranges::find_if(colours, [share](const Band& band) {
                                           return share >= band.from;
                                       })->colour);
    }
    m_ground.paintWalls(painter, room());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.5));
    for (const Volume& volume : m_volumes) {
        for (const auto& [from, to] : edgesOf(volume)) {
            painter.drawLine(m_ground.fittedTo(room()).map(QLineF(from.x, from.y, to.x, to.y)));
        }
    }
    if (m_marked) {
        painter.setPen(QPen(theme::visor, 2));
        painter.drawRect(rectOf(*m_marked));
    }
}

void LevelMapView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Tile> tile = tileUnder(event->position())) {
        Q_EMIT chosen(*tile);
    }
}

QRectF LevelMapView::room() const {
    return rect().adjusted(0, 0, 0, -keyHeight);
}

QRectF LevelMapView::rectOf(const Tile& tile) const {
    const Vec2 corner = m_map->middleOf(tile) - m_map->tileSize / 2;
    return m_ground.fittedTo(room()).mapRect(QRectF(corner.x, corner.y, m_map->tileSize, m_map->tileSize));
}

std::optional<Tile> LevelMapView::tileUnder(const QPointF& point) const {
    const QPointF place = m_ground.fittedTo(room()).inverted().map(point);
    const Tile tile = m_map ? m_map->tileAt({place.x(), place.y(), 0}) : Tile();
    return m_map && m_map->tiles.contains(tile) ? std::optional(tile) : std::nullopt;
}

void LevelMapView::drawLegend(QPainter& painter) const {
    painter.setFont(theme::smallFont());
    painter.setPen(theme::quietText);
    QRectF line(2, height() - keyHeight, width(), keyHeight);
    for (const auto& [from, colour] : bands()) {
        const QString words = from > 0 ? tr("%1% or more").arg(100 * from) : tr("Less");
        painter.fillRect(QRectF(line.left(), line.center().y() - 5, 10, 10), colour);
        painter.drawText(line.translated(14, 0), Qt::AlignVCenter, words);
        line.translate(painter.fontMetrics().horizontalAdvance(words) + 6 * theme::grid, 0);
    }
}

} // namespace twoshot
