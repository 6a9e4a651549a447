#include "widgets/timeline/timeline.h"

#include "core/base/overloaded.h"
#include "widgets/controls/small_parts.h"
#include "widgets/look/key_marks.h"
#include "widgets/look/theme.h"
#include "widgets/timeline/key_actions.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double reach = keyMarkRadius + 2;

bool addsToSelection(const QMouseEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

/// The row whose time is nearest to `x`, if any is within reach.
template <class Row>
std::optional<std::size_t> rowNear(const std::vector<Row>& rows, const TimeScale& scale, double x) {
    const auto away = [&](const Row& row) { return std::abs(scale.xOf(row.time) - x); };
    const auto nearest = std::ranges::min_element(rows, {}, away);
    return nearest != rows.end() && away(*nearest) <= reach ? std::optional<std::size_t>(nearest - rows.begin())
                                                            : std::nullopt;
}

} // namespace

Timeline::Timeline(Document& document, Preview& preview, KeyActions& keyActions, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_keyActions(keyActions) {
    setMinimumHeight(leastLanesHeight());
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Timeline"));
    claimKeys(*this, {Qt::Key_F});
    connect(&preview, &Preview::subjectChanged, this, &Timeline::fit);
    connect(&preview, &Preview::takeChanged, this, [this] {
        // The overview plays the whole take, so that of a long one waits for the end of a drag.
        constexpr double longTake = 120;
        if (!m_document.gestureStart() || m_preview.take().duration() < longTake) {
            m_overview.reset();
        }
    });
    connect(&preview, &Preview::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::settled, this, &Timeline::refit);
    connect(&document, &Document::gestureCancelled, this, [this] { m_drag = {}; });
    connect(&document, &Document::assetOpened, this, [this] { m_drag = {}; });
}

QPoint Timeline::pointAt(Lane lane, double time) const {
    return QPointF(m_scale.xOf(time), laneRect(lane, size()).center().y()).toPoint();
}

void Timeline::fit() {
    m_fits = true;
    refit();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    Take& take = m_preview.take();
    const Shot* shot = m_document.assetAs<Shot>();
    QPainter painter(this);
    TrackPainter tracks(painter, size(), m_scale);
    tracks.ground(m_preview.rulerRate(), take.duration());
    if (!shot) {
        tracks.holders(m_overview ? *m_overview : m_overview.emplace(overviewOf(take)));
    }
    tracks.fight(take, m_document.selectedRows(eventsPointer));
    tracks.playhead(m_preview.time());
    if (shot) {
        tracks.keys(*shot, m_document.selectedRows(keysPointer));
    }
    if (const auto* box = std::get_if<BoxSelect>(&m_drag)) {
        tracks.selectionBox(box->fromTime, box->toTime);
    } else if (const auto* drag = std::get_if<KeyDrag>(&m_drag); drag && drag->refusal) {
        tracks.refusal(drag->refusal->first, drag->refusal->second);
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    constexpr double margin = 4 * theme::grid;
    m_scale.left = laneNamesWidth + margin;
    m_scale.right = std::max(width() - 1.5 * margin, m_scale.left + 1);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!std::holds_alternative<std::monostate>(m_drag) || point.x() < laneNamesWidth) {
        return;
    }
    if (event->button() == Qt::MiddleButton) {
        m_drag = Pan{point.x()};
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (const std::optional<std::size_t> key = keyAt(point)) {
        pressKey(*key, *event);
    } else if (isInKeyLane(point)) {
        const double time = m_scale.timeAt(point.x());
        m_drag = BoxSelect{time, time, addsToSelection(*event) ? m_document.selectedRows(keysPointer) : Rows{}};
    } else {
        selectEventAt(point);
        m_preview.setPlaying(false);
        m_drag = Scrub{};
    }
    mouseMoveEvent(event);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isInKeyLane(event->position()) && !keyAt(event->position())) {
        m_keyActions.insertKeyAt(m_scale.timeAt(event->position().x()));
    } else {
        mousePressEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    std::visit(Overloaded{
                   [&](std::monostate) { setCursor(keyAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor); },
                   [&](Scrub) { m_preview.seek(m_scale.timeAt(std::min<double>(x, width()))); },
                   [&](Pan& pan) {
                       m_scale.pan(x - std::exchange(pan.lastX, x));
                       m_fits = false;
                   },
                   [&](BoxSelect& box) { dragBox(box, x); },
                   [&](KeyDrag& drag) { dragKeys(drag, x); },
               },
               m_drag);
    update();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != (std::holds_alternative<Pan>(m_drag) ? Qt::MiddleButton : Qt::LeftButton)) {
        return;
    }
    const auto finished = std::exchange(m_drag, {});
    if (const auto* drag = std::get_if<KeyDrag>(&finished)) {
        if (drag->refusal) {
            m_document.cancelGesture();
            Q_EMIT m_document.refused(drag->refusal->second);
        } else if (drag->hasMoved) {
            m_document.endGesture();
        } else if (const Shot* shot = m_document.assetAs<Shot>(); shot && drag->held < shot->keys.size()) {
            m_document.selectRows(keysPointer, {drag->held});
            m_preview.seek(shot->keys[drag->held].time);
        }
    }
    update();
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || notches.x() != 0) {
        m_scale.pan((notches.x() + notches.y()) * 60);
    } else {
        m_scale.zoom(std::pow(0.85, notches.y()), event->position().x());
    }
    m_fits = false;
    update();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F) {
        fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_document.assetAs<Shot>() || !std::holds_alternative<std::monostate>(m_drag)) {
        return;
    }
    const std::optional<std::size_t> key = keyAt(event->pos());
    if (key && std::ranges::count(m_document.selectedRows(keysPointer), *key) == 0) {
        m_document.selectRows(keysPointer, {*key});
    } else if (!key && event->reason() == QContextMenuEvent::Mouse) {
        m_preview.seek(m_scale.timeAt(event->x()));
    }
    QMenu menu(this);
    m_keyActions.addActionsTo(menu);
    menu.exec(event->globalPos());
}

bool Timeline::isInKeyLane(const QPointF& point) const {
    return m_document.assetAs<Shot>() && laneRect(Lane::Camera, size()).contains(point);
}

std::optional<std::size_t> Timeline::keyAt(const QPointF& point) const {
    return isInKeyLane(point) ? rowNear(m_document.assetAs<Shot>()->keys, m_scale, point.x()) : std::nullopt;
}

void Timeline::selectEventAt(const QPointF& point) {
    const Fight* fight = laneRect(Lane::Events, size()).contains(point) ? m_document.assetAs<Fight>() : nullptr;
    if (const std::optional<std::size_t> row = fight ? rowNear(fight->events, m_scale, point.x()) : std::nullopt) {
        m_document.selectRows(eventsPointer, {*row});
    }
}

void Timeline::pressKey(std::size_t key, const QMouseEvent& event) {
    Rows keys = m_document.selectedRows(keysPointer);
    const bool wasSelected = std::erase(keys, key) > 0;
    if (!wasSelected && !addsToSelection(event)) {
        keys.clear();
    }
    if (!wasSelected || !addsToSelection(event)) {
        keys.push_back(key);
    }
    m_document.selectRows(keysPointer, keys);
    if (!addsToSelection(event)) {
        m_drag = KeyDrag{event.position().x(), key, keys};
    }
}

void Timeline::dragKeys(KeyDrag& drag, double x) {
    if (!drag.hasMoved) {
        if (std::abs(x - drag.pressX) < theme::grid) {
            return;
        }
        drag.hasMoved = true;
        m_document.beginGesture(tr("Move Keys"));
    }
    const Shot* start = std::get_if<Shot>(m_document.gestureStart());
    if (!start) {
        return;
    }
    const long frames = frameAt(*start, (x - drag.pressX) / m_scale.pixelsASecond());
    KeyEdit edit = moveKeys(*start, drag.keys, frames);
    drag.refusal.reset();
    if (edit.refusal) {
        const double time =
            snappedToFrame(*start, start->keys[drag.held].time + static_cast<double>(frames) / start->frameRate);
        drag.refusal = {std::max(time, 0.0), translated(*edit.refusal)};
    } else {
        m_document.updateGesture(editOf(std::move(edit)));
    }
}

void Timeline::dragBox(BoxSelect& box, double x) {
    box.toTime = m_scale.timeAt(x);
    const auto [from, to] = std::minmax(box.fromTime, box.toTime);
    const std::vector<ShotKey>& all = m_document.assetAs<Shot>()->keys;
    Rows keys = box.kept;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].time >= from && all[i].time <= to && std::ranges::count(box.kept, i) == 0) {
            keys.push_back(i);
        }
    }
    m_document.selectRows(keysPointer, keys);
}

void Timeline::refit() {
    if (m_fits) {
        // Past a shot's end there is room to key more.
        const double duration = std::max(m_preview.take().duration(), 1.0);
        m_scale.from = 0;
        m_scale.to = m_document.assetAs<Shot>() ? std::ceil(duration * 1.2) : duration;
    }
    update();
}

} // namespace twoshot
