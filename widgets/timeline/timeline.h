#pragma once

#include "core/fight/preview/take_overview.h"
#include "widgets/timeline/lanes.h"
#include "widgets/timeline/time_view.h"

class QMenu;
class QToolButton;

namespace twoshot {

/// The lanes: selecting, moving and scaling a shot's keys, markers and effects against the fight's events.
class Timeline : public TimeView {
    Q_OBJECT

public:
    Timeline(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent = nullptr);

    /// The middle of a lane at a time.
    QPoint pointAt(Lane lane, double time) const;

    QSize sizeHint() const override { return {600, minimumHeight()}; }

protected:
    void paintNames(QPainter& painter) override;
    void paintTracks(QPainter& painter) override;
    std::optional<Drag> press(const QMouseEvent& event) override;
    Qt::CursorShape cursorAt(const QPointF& point) const override;

    bool event(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Part : std::uint8_t { Whole, Start, End };
    struct Item {
        Track track;
        std::size_t row;
        Part part = Part::Whole;
    };

    struct FightGrip {
        TimedItem item;
        bool isEnd;
    };

    Lanes lanes() const;
    void layOut();
    std::optional<Item> itemAt(const QPointF& point) const;
    std::optional<Part> scaleHandleAt(const QPointF& point) const;
    std::optional<std::size_t> longWayBadgeAt(const QPointF& point) const;
    QString tipAt(const QPointF& point) const;

    Drag moving(const Item& held, const QMouseEvent& press);
    Drag resizing(const Item& held);
    Drag scaling(Part handle, const QMouseEvent& press);
    Picks picksIn(const QRectF& box) const;
    QString frameCaption(double time) const;

    // The lanes of an open fight.
    std::optional<FightGrip> fightGripAt(const QPointF& point) const;
    bool isSelected(const TimedItem& item) const;
    void select(const TimedItem& item);
    Drag movingInFight(const FightGrip& grip, const QMouseEvent& press);
    void openInFightAt(const QPointF& point);
    void offerToAddAt(const QPointF& point);
    void addActorsOffers(QMenu& menu, std::size_t actor, double time);
    void add(const QString& stepName, Edit edit);
    void removePicked();

    /// The list whose selected row Delete removes.
    std::optional<std::string> m_picked;
    QToolButton* m_fold;
    std::optional<TakeOverview> m_overview;
};

} // namespace twoshot
