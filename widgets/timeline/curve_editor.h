#pragma once

#include "widgets/timeline/curve_painter.h"
#include "widgets/timeline/time_view.h"

namespace twoshot {

class ChannelList;

/// A curve for each channel of the open shot, whose keys and tangents are dragged.
class CurveEditor : public TimeView {
    Q_OBJECT

public:
    CurveEditor(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis,
                QWidget* parent = nullptr);

    /// A shot must be open.
    CurveLayout curves() const { return {*shot(), axis(), m_values}; }
    void fit() override;

protected:
    void paintNames(QPainter& /*painter*/) override {}
    void paintTracks(QPainter& painter) override;
    std::optional<Drag> press(const QMouseEvent& event) override;
    Qt::CursorShape cursorAt(const QPointF& point) const override;
    void panUpwards(double pixels) override;

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Point {
        std::size_t key;
        Channel channel;
        /// For a tangent's handle.
        std::optional<Side> side = {};
    };

    void follow();
    void refitValues();
    std::vector<ShownKey> shownKeys() const;
    /// Only the curve that was last touched has handles, or they would be a thicket.
    std::optional<Channel> litChannel() const;
    std::optional<Point> pointAt(const QPointF& place) const;
    Drag moving(const Point& held, const QMouseEvent& press);
    Drag turning(const Point& held, Side side);
    Picks picksIn(const QRectF& box) const;

    QWidget* m_legend;
    ChannelList* m_channels;
    QAction* m_normalised;
    QAction* m_speed;
    ValueAxis m_values;
    bool m_fitsValues = true;
    std::optional<Channel> m_lit;
};

} // namespace twoshot
