#pragma once

#include "core/audit/finding.h"
#include "core/editing/shot/retiming.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/time_axis.h"

#include <QWidget>

namespace twoshot {

class KeyActions;

/// The width of the column at the left that names things, and the height of the ruler.
constexpr int namesWidth = 108;
constexpr int rulerHeight = 24;

/// What the timeline and the curves share: one ruler, the playhead and loop range, zoom and pan, and the way that
/// a drag begins, is refused, and is cancelled.
class TimeView : public QWidget {
    Q_OBJECT

public:
    /// Views that are given the same axis zoom and pan together.
    TimeView(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent);

    /// Shows the whole take, and keeps doing so until the view is zoomed or panned.
    virtual void fit();

    /// They are marked on the ruler.
    void showFindings(Findings findings);

protected:
    struct Drag {
        /// The name of its undo step. If empty, the drag is not an edit, and starts at the press.
        std::optional<QString> gesture;
        std::function<void(const QMouseEvent&)> move;
        /// Called when the button is let go before the pointer has moved.
        std::function<void()> click = {};
        /// Called on Esc, for what the document does not put back by itself.
        std::function<void()> cancel = {};
    };

    Document& document() const { return m_document; }
    Preview& preview() const { return m_preview; }
    KeyActions& keyActions() const { return m_keyActions; }
    const TimeAxis& axis() const { return m_axis; }
    /// A fight that is being played by hand takes its place.
    const Shot* shot() const { return m_preview.isLive() ? nullptr : m_document.assetAs<Shot>(); }
    /// Everything beneath the ruler and beside the names.
    QRectF tracksRect() const;

    /// Paints over the ground and under the playhead. Names are painted first, and the rest is clipped.
    virtual void paintNames(QPainter& painter) = 0;
    virtual void paintTracks(QPainter& painter) = 0;
    /// The drag that a press with the left button starts beneath the ruler, if any.
    virtual std::optional<Drag> press(const QMouseEvent& event) = 0;
    virtual Qt::CursorShape cursorAt(const QPointF& point) const = 0;
    virtual void panUpwards(double /*pixels*/) {}

    Drag scrubbing();
    /// Selects what `picksIn` finds in a box. Ctrl or Shift adds to the selection.
    Drag boxSelecting(const QMouseEvent& press, std::function<Picks(const QRectF&)> picksIn);
    /// Selects one thing as a press on it should, and returns whether a drag may follow.
    bool pick(Track track, std::size_t row, const QMouseEvent& press);
    /// Leaves only that selected, and goes to it.
    void pickAlone(Track track, std::size_t row);
    /// The shot as the drag found it.
    const Shot& shotAtStart() const { return std::get<Shot>(*m_document.gestureStart()); }
    /// Where a drag to `time` lands. Alt turns snapping the other way.
    double snapped(double time, const QMouseEvent& event, bool toKeys, const Picks& moving) const;
    /// Shows an edit, or else its refusal at `place`. Releasing on a refusal cancels the drag. The edit is of the asset
    /// at `path`, or else of the open one.
    void offer(Edit edit, const QPointF& place, const QString& caption = {}, const QString& path = {});
    void offer(ShotEdit edit, const QPointF& place, const QString& caption = {}) {
        offer(editOf(std::move(edit)), place, caption);
    }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool isDragging() const { return m_drag.has_value(); }

private:
    struct Note {
        QPointF place;
        QString words;
        bool isRefusal;
    };

    std::optional<bool> rangeEndAt(const QPointF& point) const;
    Drag rangeDragging(bool isStart, const QMouseEvent& press);
    void endDrag();
    void spreadAxis();
    void refit();

    Document& m_document;
    Preview& m_preview;
    KeyActions& m_keyActions;
    TimeAxis& m_axis;

    std::optional<Drag> m_drag;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    bool m_hasMoved = false;
    std::optional<QRectF> m_box;
    std::optional<Note> m_note;
    Findings m_findings;
};

bool addsToSelection(const QMouseEvent& event);

} // namespace twoshot
