#include "widgets/timeline/timeline.h"

#include "core/editing/shot/key_edits.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/look/icons.h"
#include "widgets/look/key_marks.h"
#include "widgets/timeline/key_actions.h"
#include "widgets/timeline/shot_painter.h"

#include <QLocale>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr double reach = keyMarkRadius + 2;
constexpr double edgeReach = 4;

} // namespace

Timeline::Timeline(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent)
    : TimeView(document, preview, keyActions, axis, parent),
      m_fold(iconButton("down", tr("Show The Layers Of The Keys"))) {
    setAccessibleName(tr("Timeline"));
    m_fold->setParent(this);
    m_fold->setObjectName("layers");
    m_fold->setProperty("role", "fold");
    m_fold->setIconSize({12, 12});
    m_fold->setCheckable(true);
    m_fold->setChecked(true);
    m_fold->setFixedSize(18, 18);
    connect(m_fold, &QToolButton::toggled, this, &Timeline::layOut);
    connect(&document, &Document::assetOpened, this, &Timeline::layOut);
    connect(&document, &Document::assetOpened, this, [this] { m_picked.reset(); });
    connect(&preview, &Preview::takeChanged, this, [this, &document, &preview] {
        // The overview plays the whole take, so that of a long one waits for the end of a drag.
        constexpr double longTake = 120;
        if (!document.gestureStart() || preview.take().duration() < longTake) {
            m_overview.reset();
        }
        if (!document.gestureStart()) {
            m_thumbnails.clear();
        }
        // A shot with blocks needs the height for them.
        if (!m_hasChosenFold && !document.gestureStart()) {
            m_fold->setChecked(!shot() || shot()->blocks.empty());
        }
        setMinimumHeight(lanes().minHeight());
    });
    connect(m_fold, &QToolButton::clicked, this, [this] { m_hasChosenFold = true; });
    layOut();
}

QPoint Timeline::pointAt(Lane lane, double time) const {
    return QPointF(axis().xOf(time), lanes()[lane].center().y()).toPoint();
}

QPoint Timeline::pointAt(std::size_t actor, double time) const {
    return QPointF(axis().xOf(time), lanes().rowOfActor(actor).center().y()).toPoint();
}

void Timeline::paintNames(QPainter& painter) {
    const Lanes rows = lanes();
    m_fold->move(3, static_cast<int>(rows[Lane::Camera].center().y()) - m_fold->height() / 2);
    TrackPainter(painter, rows, axis()).names(preview().take().fight());
}

void Timeline::paintTracks(QPainter& painter) {
    Take& take = preview().take();
    const Lanes rows = lanes();
    const TrackPainter common(painter, rows, axis());
    common.dividers(take.fight().actors.size());
    // A staged fight has turning and root motion written into its paths.
    const Fight* open = editedFight();
    common.fight(take, open ? *open : take.fight(), [this](const TimedItem& item) { return isSelected(item); });
    if (!shot()) {
        common.cameraOwners(m_overview ? *m_overview : m_overview.emplace(overviewOf(take)));
        return;
    }
    const Picks picks = document().picks();
    const BlockPainter blocks(painter, rows, axis(), *shot(), picks);
    blocks.blocks(take, m_thumbnails);
    blocks.sounds(preview().soundtrack());
    const ShotPainter keys(painter, rows, axis(), *shot(), take, picks);
    if (preview().trial().showsFight) {
        keys.blends();
    }
    keys.paint();
}

std::optional<TimeView::Drag> Timeline::press(const QMouseEvent& event) {
    const QPointF point = event.position();
    if (point.x() < namesWidth) {
        return std::nullopt;
    }
    if (const std::optional<Item> block = blockGripAt(point)) {
        return draggingBlock(*block, event);
    }
    if (const std::optional<Part> handle = scaleHandleAt(point)) {
        return scaling(*handle, event);
    }
    if (const std::optional<Item> item = itemAt(point)) {
        if (!pick(item->track, item->row, event)) {
            return std::nullopt;
        }
        return item->part == Part::Whole ? moving(*item, event) : resizing(*item);
    }
    if (const std::optional<std::size_t> key = longWayBadgeAt(point)) {
        document().apply(tr("Take The Short Way"), editOf(takeShortWay(*shot(), {*key})));
        return std::nullopt;
    }
    if (shot() && lanes().trackAt(point)) {
        return boxSelecting(event, [this](const QRectF& box) { return picksIn(box); });
    }
    if (const std::optional<FightGrip> grip = fightGripAt(point)) {
        select(grip->item);
        return movingInFight(*grip, event);
    }
    m_picked.reset();
    return scrubbing();
}

Qt::CursorShape Timeline::cursorAt(const QPointF& point) const {
    if (const std::optional<FightGrip> grip = fightGripAt(point)) {
        return grip->isEnd ? Qt::SplitHCursor : Qt::SizeHorCursor;
    }
    const std::optional<Item> item = blockGripAt(point) ? blockGripAt(point) : itemAt(point);
    if (scaleHandleAt(point) || (item && item->part != Part::Whole)) {
        return Qt::SplitHCursor;
    }
    if (item) {
        return Qt::SizeHorCursor;
    }
    return longWayBadgeAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

bool Timeline::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        const QString tip = tipAt(help->pos());
        setToolTip(tip.isEmpty() ? tip : tooltipOf(tip));
    }
    return TimeView::event(event);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const std::optional<Track> track =
        shot() && event->button() == Qt::LeftButton ? lanes().trackAt(point) : std::nullopt;
    const std::optional<Item> item = itemAt(point);
    if (const std::optional<Item> block = track ? blockGripAt(point) : std::nullopt) {
        openBlock(block->row);
    } else if (track && !item && !scaleHandleAt(point)) {
        keyActions().add(*track, axis().timeAt(point.x()));
    } else if (track && track != Track::Keys && item) {
        const char* main = holdsValueKeys(*track) ? "/value" : (track == Track::Markers ? "/name" : "/time");
        document().reveal(document().path(), childPointer(pointerOf(*track), item->row) + main);
    } else if (document().assetAs<Fight>() && editedFight() && event->button() == Qt::LeftButton &&
               point.y() >= lanes()[Lane::Events].top() && point.x() >= namesWidth) {
        openInFightAt(point);
    } else {
        mousePressEvent(event);
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    if (document().assetAs<Fight>() && editedFight() && !isDragging()) {
        offerToAddAt(event->pos());
        return;
    }
    if (!shot() || isDragging()) {
        return;
    }
    if (editedFight() && lanes().actorAt(event->pos())) {
        offerForActorAt(event->pos());
        return;
    }
    const std::optional<Item> item = blockGripAt(event->pos()) ? blockGripAt(event->pos()) : itemAt(event->pos());
    if (item && std::ranges::count(document().picks().on(item->track), item->row) == 0) {
        pickAlone(item->track, item->row);
    } else if (!item && event->reason() == QContextMenuEvent::Mouse && event->x() >= namesWidth) {
        preview().seek(axis().timeAt(event->x()));
    }
    QMenu menu(this);
    if (item && item->track == Track::Blocks) {
        addBlocksOffers(menu, item->row);
    }
    keyActions().addActionsTo(menu);
    menu.exec(event->globalPos());
}

Lanes Timeline::lanes() const {
    const bool isFight = document().assetAs<Fight>() != nullptr;
    const Fight& fight = preview().take().fight();
    return {size(),
            {.shot = shot(),
             .groups = m_fold->isChecked(),
             .paired = isFight || !fight.pairedActions.empty(),
             .paths = isFight,
             .actors = fight.actors.size(),
             .hasSound = !preview().soundtrack().empty()}};
}

void Timeline::layOut() {
    m_fold->setVisible(shot() != nullptr);
    m_fold->setIcon(icon(m_fold->isChecked() ? "down" : "next", theme::quietText));
    setMinimumHeight(lanes().minHeight());
    update();
}

std::optional<Timeline::Item> Timeline::itemAt(const QPointF& point) const {
    const std::optional<Track> track = shot() ? lanes().trackAt(point) : std::nullopt;
    if (!track || track == Track::Blocks) {
        return std::nullopt;
    }
    // The keys on either side of the point, and their twins at a cut.
    const std::size_t near = keyIndexAt(shot()->keys, axis().timeAt(point.x()));
    const std::size_t first = track == Track::Keys ? near - std::min<std::size_t>(near, 1) : 0;
    const std::size_t end = track == Track::Keys ? std::min(near + 3, shot()->keys.size()) : countOn(*shot(), *track);
    std::optional<Item> nearest;
    double least = reach;
    for (std::size_t row = first; row < end; ++row) {
        if (track == Track::Keys && playsAnotherShotAt(*shot(), showingTimeOf(*shot(), row))) {
            continue;
        }
        const Interval interval = intervalOf(*shot(), *track, row);
        const bool isAtCut = track == Track::Keys && (isBeforeCut(*shot(), row) || isAfterCut(*shot(), row));
        const double before = (isAtCut ? xOfKey(*shot(), row, axis()) : axis().xOf(interval.from)) - point.x();
        const double after = isAtCut ? -before : point.x() - axis().xOf(interval.to);
        const double away = std::max({before, after, 0.0});
        if (away > least) {
            continue;
        }
        least = away;
        // A short span is moved by its inside, and resized from just outside.
        const double inside = std::min(edgeReach, -(before + after) / 4);
        const bool hasEnds = interval.to > interval.from;
        nearest =
            Item{*track, row,
                 hasEnds && after > -inside ? Part::End : (hasEnds && before > -inside ? Part::Start : Part::Whole)};
    }
    return nearest;
}

std::optional<Timeline::Part> Timeline::scaleHandleAt(const QPointF& point) const {
    const Picks picks = shot() && lanes()[Lane::Camera].contains(point) ? document().picks() : Picks{};
    if (!shot() || !canScale(*shot(), picks)) {
        return std::nullopt;
    }
    const Interval extent = extentOf(*shot(), picks);
    if (std::abs(axis().xOf(extent.to) + scaleHandleOffset - point.x()) <= edgeReach) {
        return Part::End;
    }
    return std::abs(axis().xOf(extent.from) - scaleHandleOffset - point.x()) <= edgeReach ? std::optional(Part::Start)
                                                                                          : std::nullopt;
}

std::optional<std::size_t> Timeline::longWayBadgeAt(const QPointF& point) const {
    const std::size_t key = shot() ? keyIndexAt(shot()->keys, axis().timeAt(point.x())) + 1 : 0;
    const bool hasBadge = shot() && key < shot()->keys.size() && isReachedLongWay(*shot(), key);
    return hasBadge && QLineF(point, longWayBadgeOf(*shot(), key, lanes(), axis())).length() <= reach
               ? std::optional(key)
               : std::nullopt;
}

QString Timeline::tipAt(const QPointF& point) const {
    if (document().assetAs<Fight>() && point.y() >= lanes()[Lane::Events].top()) {
        return fightGripAt(point) ? tr("Drag to move it. Double-click for its settings; Delete removes it.")
                                  : tr("Double-click to add one.");
    }
    if (const std::optional<Item> block = blockGripAt(point)) {
        return tipOfBlock(*block);
    }
    if (fightGripAt(point)) {
        return tr("Drag to move it in the fight. Right-click for more.");
    }
    if (scaleHandleAt(point)) {
        return tr("Drag to scale the selection in time.");
    }
    const std::optional<Item> item = itemAt(point);
    if (!item && longWayBadgeAt(point)) {
        return tr("This turns more than 180°. Click to take the short way round.");
    }
    if (!item || item->track != Track::Keys) {
        return {};
    }
    const ShotKey& key = shot()->keys[item->row];
    const ShotSolution solved = solveKey(key, preview().sceneAt(key.time));
    const QString place =
        (isPlaced(key) ? tr("Placed key on frame %1") : tr("Composed key on frame %1")).arg(frameAt(*shot(), key.time));
    return solved.fault == ShotFault::None ? place
                                           : place + '\n' + translated(phraseOf(solved.fault, solved.missingRole));
}

TimeView::Drag Timeline::moving(const Item& held, const QMouseEvent& press) {
    const Picks picks = document().picks();
    const double start = intervalOf(*shot(), held.track, held.row).from;
    const double grip = start - axis().timeAt(press.position().x());
    const bool ripples = keyActions().ripples();
    const Picks carried = withAllPinned(*shot(), ripples ? withAllAfter(*shot(), picks) : picks);
    const auto move = [=, this, y = press.position().y()](const QMouseEvent& event) {
        const double time = snapped(std::max(axis().timeAt(event.position().x()) + grip, 0.0), event,
                                    held.track != Track::Keys, carried);
        offer(ripples ? ripplePicks(shotAtStart(), picks, time - start) : movePicks(shotAtStart(), picks, time - start),
              {axis().xOf(time), y}, frameCaption(time));
    };
    const auto click = [this, held, adds = addsToSelection(press)] {
        if (!adds) {
            pickAlone(held.track, held.row);
        }
    };
    return {picks.keys.empty() ? tr("Move On The Timeline") : tr("Move Keys"), move, click};
}

TimeView::Drag Timeline::resizing(const Item& held) {
    const auto move = [this, held, picks = document().picks()](const QMouseEvent& event) {
        Interval interval = intervalOf(shotAtStart(), held.track, held.row);
        const double time = snapped(std::max(axis().timeAt(event.position().x()), 0.0), event, true, picks);
        (held.part == Part::Start ? interval.from : interval.to) = time;
        offer(twoshot::resize(shotAtStart(), held.track, held.row, interval),
              {axis().xOf(time), lanes().rectOf(held.track).center().y()}, frameCaption(time));
    };
    return {tr("Change How Long It Lasts"), move};
}

TimeView::Drag Timeline::scaling(Part handle, const QMouseEvent& press) {
    const Picks picks = document().picks();
    const Interval extent = extentOf(*shot(), picks);
    const double pivot = handle == Part::End ? extent.from : extent.to;
    const double edge = handle == Part::End ? extent.to : extent.from;
    const auto move = [=, this, grip = edge - axis().timeAt(press.position().x())](const QMouseEvent& event) {
        const double time = snapped(std::max(axis().timeAt(event.position().x()) + grip, 0.0), event, false, picks);
        const double factor = (time - pivot) / (edge - pivot);
        offer(scalePicks(shotAtStart(), picks, pivot, factor,
                         keyActions().snaps() != event.modifiers().testFlag(Qt::AltModifier)),
              {axis().xOf(time), lanes()[Lane::Camera].center().y()}, locale().toString(factor, 'f', 2) + "×");
    };
    return {tr("Scale Keys"), move};
}

Picks Timeline::picksIn(const QRectF& box) const {
    Picks picks = picksWithin(*shot(), {axis().timeAt(box.left()), axis().timeAt(box.right())});
    for (const Track track : tracks) {
        if (const QRectF lane = lanes().rectOf(track);
            track == Track::Blocks || lane.height() == 0 || box.bottom() < lane.top() || box.top() > lane.bottom()) {
            picks.on(track).clear();
        }
    }
    return picks;
}

QString Timeline::frameCaption(double time) const {
    return tr("frame %1").arg(locale().toString(std::round(time * shot()->frameRate * 10) / 10));
}

} // namespace twoshot
