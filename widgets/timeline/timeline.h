#pragma once

#include "widgets/document/preview.h"
#include "widgets/timeline/track_painter.h"

#include <QWidget>

namespace twoshot {

class KeyActions;

/// The ruler and lanes: scrubbing, and selecting and dragging a shot's keys against the fight's events.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Preview& preview, KeyActions& keyActions, QWidget* parent = nullptr);

    /// The middle of a lane at a time.
    QPoint pointAt(Lane lane, double time) const;

    /// Shows the whole take, and keeps doing so until the view is zoomed or panned.
    void fit();

    QSize sizeHint() const override { return {600, leastLanesHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Scrub {};

    struct Pan {
        double lastX;
    };

    struct BoxSelect {
        double fromTime;
        double toTime;
        Rows kept;
    };

    struct KeyDrag {
        double pressX;
        /// The key under the pointer, and all that move with it, as they were at the press.
        std::size_t held;
        Rows keys;
        bool hasMoved = false;
        /// Where the held key would land, and why it may not.
        std::optional<std::pair<double, QString>> refusal = {};
    };

    bool isInKeyLane(const QPointF& point) const;
    std::optional<std::size_t> keyAt(const QPointF& point) const;
    void selectEventAt(const QPointF& point);
    void pressKey(std::size_t key, const QMouseEvent& event);
    void dragKeys(KeyDrag& drag, double x);
    void dragBox(BoxSelect& box, double x);
    void refit();

    Document& m_document;
    Preview& m_preview;
    KeyActions& m_keyActions;
    TimeScale m_scale;
    bool m_fits = true;
    std::optional<TakeOverview> m_overview;
    std::variant<std::monostate, Scrub, Pan, BoxSelect, KeyDrag> m_drag;
};

} // namespace twoshot
