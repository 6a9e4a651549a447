#pragma once

#include "core/audit/level_map.h"
#include "widgets/audit/plan_picture.h"

#include <QWidget>

namespace twoshot {

/// A level from above, with each tile coloured by how often the camera fails there, and the fight's volumes.
class LevelMapView : public QWidget {
    Q_OBJECT

public:
    explicit LevelMapView(QWidget* parent = nullptr);

    /// The map may be null.
    void showMap(std::shared_ptr<const LevelMap> map, std::vector<Volume> volumes);
    void mark(std::optional<Tile> tile);
    QPointF pointOf(const Tile& tile) const { return rectOf(tile).center(); }

Q_SIGNALS:
    void chosen(const twoshot::Tile& tile);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF room() const;
    QRectF rectOf(const Tile& tile) const;
    std::optional<Tile> tileUnder(const QPointF& point) const;
    void drawLegend(QPainter& painter) const;

    std::shared_ptr<const LevelMap> m_map;
    std::vector<Volume> m_volumes;
    PlanPicture m_ground;
    std::optional<Tile> m_marked;
};

} // namespace twoshot
