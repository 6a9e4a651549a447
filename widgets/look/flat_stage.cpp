#include "widgets/look/flat_stage.h"

#include "widgets/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace twoshot {
namespace {

void drawSkyAndFloor(QPainter& painter, const Picture& picture, const View& view) {
    // A gradient across the horizon, in the picture's own pixels, with a hard edge in the middle.
    const double reach = 4 * picture.rect.width();
    const auto [horizon, down] = view.horizon();
    const QPointF centre = picture.pointOf(horizon);
    const QPointF across = QPointF(down.x, -down.y) * reach;
    const double height = picture.rect.height() / (2 * reach);

    QLinearGradient gradient(centre - across, centre + across);
    gradient.setStops({{0.5 - height * 0.6, theme::skyTop},
                       {0.5, theme::horizon},
                       {0.5 + height * 0.12, theme::floor},
                       {1, theme::floor}});
    painter.fillRect(picture.rect, gradient);
}

void drawGrid(QPainter& painter, const Picture& picture, const View& view) {
    constexpr double cell = 100;
    constexpr int cells = 16;
    const Vec3 centre(std::round(view.eye().x / cell) * cell, std::round(view.eye().y / cell) * cell, 0);
    painter.setPen(QPen(theme::faded(theme::gridLine, 0.22), 1));
    for (int i = -cells; i <= cells; ++i) {
        drawWorldLine(painter, picture, view, centre + Vec3(i, -cells, 0) * cell, centre + Vec3(i, cells, 0) * cell);
        drawWorldLine(painter, picture, view, centre + Vec3(-cells, i, 0) * cell, centre + Vec3(cells, i, 0) * cell);
    }
}

void drawFigures(QPainter& painter, const Picture& picture, const View& view, const Scenery& scenery) {
    struct Stroke {
        double depth;
        const Limb* limb;
        QColor colour;
    };
    std::vector<Stroke> strokes;
    for (const Figure& figure : scenery.figures) {
        const double opacity = figure.isPlayer ? 1 - scenery.playerFade : 1;
        for (const Limb& limb : figure.limbs) {
            strokes.push_back({view.depthOf((limb.from + limb.to) / 2.0), &limb,
                               theme::faded(colourOf(figure, limb.surface), opacity)});
        }
    }
    std::ranges::sort(strokes, std::greater(), &Stroke::depth);

    for (const auto& [depth, limb, colour] : strokes) {
        const auto ends = view.spotsOfLine(limb->from, limb->to);
        if (!ends || depth < nearPlane) {
            continue;
        }
        const double breadth = 1 + (limb->breadth - 1) * std::abs(dot(limb->across, view.axes().right));
        const double width = view.widthOf((limb->fromRadius + limb->toRadius) * breadth, depth) * picture.rect.width();
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        // Nudged, since a line of no length is not drawn.
        painter.drawLine(picture.pointOf(ends->first), picture.pointOf(ends->second) + QPointF(0.01, 0));
    }
}

} // namespace

QColor colourOf(const Figure& figure, Surface surface) {
    // A shade down from the rings, so that a ring shows against its own figure.
    const QColor own = figure.isPlayer ? theme::player : theme::target;
    const std::array colours{own.darker(125), own.darker(270), theme::visor, theme::steel};
    return colours[static_cast<std::size_t>(surface)];
}

void drawFlatStage(QPainter& painter, const Picture& picture, const Pose& camera, const Scenery& scenery) {
    const View view(camera, picture.aspect());
    painter.save();
    painter.setClipRect(picture.rect, Qt::IntersectClip);
    drawSkyAndFloor(painter, picture, view);
    if (scenery.hasGround) {
        drawGrid(painter, picture, view);
    }
    painter.setPen(QPen(theme::wall.lighter(150), 1.2));
    for (const Wall& wall : scenery.walls) {
        for (const auto& [from, to] : edgesOf(wall)) {
            drawWorldLine(painter, picture, view, from, to);
        }
    }
    if (scenery.level) {
        const Bounds bounds = transformed(scenery.level->bounds, scenery.levelPlacement);
        for (const auto& [from, to] : edgesOf(Wall{(bounds.low + bounds.high) / 2.0, bounds.size()})) {
            drawWorldLine(painter, picture, view, from, to);
        }
    }
    drawFigures(painter, picture, view, scenery);
    painter.restore();
}

} // namespace twoshot
