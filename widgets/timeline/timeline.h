#pragma once

#include "core/fight/preview/take_overview.h"
#include "widgets/timeline/block_painter.h"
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
    QPoint pointAt(std::size_t actor, double time) const;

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

    // The lane of a shot's blocks.
    std::optional<Item> blockGripAt(const QPointF& point) const;
    Drag draggingBlock(const Item& held, const QMouseEvent& press);
    std::function<double(const QMouseEvent&)> travelOf(double time, const QMouseEvent& press,
                                                       const Picks& moving) const;
    Drag rolling(std::size_t cut, const QMouseEvent& press);
    Drag trimming(const Item& held, const QMouseEvent& press);
    Drag slipping(std::size_t block, const QMouseEvent& press);
    Drag reordering(std::size_t block);
    void openBlock(std::size_t block);
    void nameBlock(std::size_t block);
    void addBlocksOffers(QMenu& menu, std::size_t block);
    QString tipOfBlock(const Item& item) const;

    // The lanes of an open fight, or of the one beneath an open shot.
    /// Null while the fight on show is not one of the project's as it stands.
    const Fight* editedFight() const;
    void offerForActorAt(const QPointF& point);
    void addItemsOffers(QMenu& menu, const TimedItem& item);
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
    Thumbnails m_thumbnails;
    /// Whether the layers of the keys have been folded or unfolded by hand.
    bool m_hasChosenFold = false;
};

} // namespace twoshot
