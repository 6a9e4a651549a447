#include "widgets/timeline/time_view.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/look/theme.h"
#include "widgets/timeline/key_actions.h"
#include "widgets/timeline/ruler_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace twoshot {

bool addsToSelection(const QMouseEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

TimeView::TimeView(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_keyActions(keyActions), m_axis(axis) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    reserveKeys(*this, {Qt::Key_F});
    connect(&preview, &Preview::subjectChanged, this, &TimeView::fit);
    connect(&preview, &Preview::changed, this, qOverload<>(&QWidget::update));
    connect(&preview, &Preview::takeChanged, this, &TimeView::refit);
    connect(&preview, &Preview::changed, this, [this] {
        if (m_preview.isLive()) {
            refit();
        }
    });
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::assetOpened, this, &TimeView::endDrag);
    connect(&document, &Document::gestureCancelled, this, [this] {
        if (m_drag && m_drag->cancel) {
            m_drag->cancel();
        }
        endDrag();
    });
}

void TimeView::fit() {
    m_axis.fits = true;
    m_axis.to = m_axis.from;
    refit();
}

void TimeView::showFindings(Findings findings) {
    m_findings = std::move(findings);
    update();
}

QRectF TimeView::tracksRect() const {
    return QRectF(rect()).adjusted(namesWidth, rulerHeight, 0, 0);
}

TimeView::Drag TimeView::scrubbing() {
    m_preview.setPlaying(false);
    return {std::nullopt, [this](const QMouseEvent& event) {
                m_preview.seek(m_axis.timeAt(std::min<double>(event.position().x(), width())));
            }};
}

TimeView::Drag TimeView::boxSelecting(const QMouseEvent& press, std::function<Picks(const QRectF&)> picksIn) {
    const Picks kept = addsToSelection(press) ? m_document.picks() : Picks{};
    const auto move = [this, kept, picksIn = std::move(picksIn)](const QMouseEvent& event) {
        m_box = QRectF(m_pressedAt, event.position()).normalized();
        m_document.select(joined(kept, picksIn(*m_box)));
    };
    return {QString(), move, [this, kept] { m_document.select(kept); }};
}

bool TimeView::pick(Track track, std::size_t row, const QMouseEvent& press) {
    Picks picks = m_document.picks();
    const bool wasPicked = std::erase(picks.on(track), row) > 0;
    if (!wasPicked && !addsToSelection(press)) {
        picks = {};
    }
    // Shift also locks a drag to an axis, so only Ctrl takes away.
    const bool stays = !wasPicked || !press.modifiers().testFlag(Qt::ControlModifier);
    if (stays) {
        picks.on(track).push_back(row);
    }
    m_document.select(picks);
    return stays;
}

void TimeView::pickAlone(Track track, std::size_t row) {
    m_document.select(pickOf(track, row));
    if (track == Track::Keys) {
        m_preview.goToKey(row);
    } else {
        m_preview.seek(intervalOf(*shot(), track, row).from);
        m_document.showSettingsOf(childPointer(pointerOf(track), row) + "/time");
    }
}

double TimeView::snapped(double time, const QMouseEvent& event, bool toKeys, const Picks& moving) const {
    constexpr double reach = 5;
    Snapping snapping{m_keyActions.snaps() != event.modifiers().testFlag(Qt::AltModifier),
                      reach / m_axis.pixelsPerSecond(), toKeys};
    const Take& take = m_preview.take();
    for (const FightEvent& fightEvent : take.fight().events) {
        snapping.otherTimes.push_back(snappedToFrame(shotAtStart(), take.timeOfFightTime(fightEvent.time)));
    }
    return snappedTime(shotAtStart(), time, snapping, moving);
}

void TimeView::offer(Edit edit, const QPointF& place, const QString& caption, const QString& path) {
    m_note = {place, edit.refusal ? translated(*edit.refusal) : caption, edit.refusal.has_value()};
    if (!edit.refusal) {
        m_document.updateGestureOf(path.isEmpty() ? m_document.path() : path, std::move(edit));
    }
}

bool TimeView::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
        help && help->y() < rulerHeight) {
        constexpr double reach = 6;
        QStringList causes;
        for (const Finding& finding : m_findings) {
            if (help->x() > m_axis.xOf(finding.from) - reach && help->x() < m_axis.xOf(finding.to) + reach) {
                causes.append(translated(finding.cause));
            }
        }
        QToolTip::showText(help->globalPos(), causes.isEmpty() ? QString() : tooltipOf(causes.join('\n')), this);
        return true;
    }
    return QWidget::event(event);
}

void TimeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    paintNames(painter);
    painter.setClipRect(rect().adjusted(namesWidth, 0, 0, 0));
    const RulerPainter ruler(painter, m_axis, tracksRect());
    ruler.ground(m_preview);
    painter.setRenderHint(QPainter::Antialiasing);
    ruler.findings(m_findings);
    ruler.loopRange(m_preview.playhead().range());
    ruler.playhead(m_preview.time());
    painter.save();
    painter.setClipRect(tracksRect());
    paintTracks(painter);
    painter.restore();
    if (m_box) {
        ruler.selectionBox(*m_box);
    }
    if (m_note) {
        ruler.note(m_note->place, m_note->words, m_note->isRefusal);
    }
}

void TimeView::resizeEvent(QResizeEvent* /*event*/) {
    spreadAxis();
}

void TimeView::showEvent(QShowEvent* /*event*/) {
    spreadAxis();
}

/// The axis is shared, and a view that is hidden may have any size.
void TimeView::spreadAxis() {
    if (!isVisible()) {
        return;
    }
    constexpr double margin = 5 * theme::grid;
    m_axis.left = namesWidth + margin;
    m_axis.right = std::max(width() - margin, m_axis.left + 1);
}

void TimeView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (m_drag || m_document.gestureStart()) {
        return;
    }
    if (event->button() == Qt::MiddleButton) {
        m_drag = {std::nullopt, [this, last = point](const QMouseEvent& move) mutable {
                      const QPointF travel = move.position() - std::exchange(last, move.position());
                      m_axis.pan(travel.x());
                      panUpwards(travel.y());
                  }};
    } else if (event->button() == Qt::LeftButton && point.y() >= rulerHeight) {
        m_drag = press(*event);
    } else if (event->button() == Qt::LeftButton && point.x() >= namesWidth) {
        const std::optional<bool> end = rangeEndAt(point);
        m_drag = end || addsToSelection(*event) ? rangeDragging(end.value_or(false), *event) : scrubbing();
    }
    m_button = event->button();
    m_pressedAt = point;
    m_hasMoved = false;
    mouseMoveEvent(event);
}

void TimeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_drag) {
        setCursor(rangeEndAt(point) ? Qt::SplitHCursor : cursorAt(point));
        return;
    }
    if (m_drag->gesture && !m_hasMoved) {
        if ((point - m_pressedAt).manhattanLength() < theme::grid) {
            return;
        }
        m_document.beginGesture(*m_drag->gesture);
    }
    m_hasMoved = true;
    m_drag->move(*event);
    update();
}

void TimeView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != m_button) {
        return;
    }
    const Drag drag = *m_drag;
    const std::optional<Note> note = m_note;
    endDrag();
    if (note && note->isRefusal) {
        m_document.cancelGesture();
        Q_EMIT m_document.refused(note->words);
    } else if (m_hasMoved && drag.gesture) {
        m_document.endGesture();
    } else if (drag.click) {
        drag.click();
    }
}

void TimeView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || notches.x() != 0) {
        m_axis.pan((notches.x() + notches.y()) * 60);
    } else {
        m_axis.zoom(std::pow(0.85, notches.y()), event->position().x());
    }
    update();
}

void TimeView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F) {
        fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// Whether it is the start of the loop range that is under a point, or its end. Empty when neither is.
std::optional<bool> TimeView::rangeEndAt(const QPointF& point) const {
    const std::optional<Interval>& range = m_preview.playhead().range();
    const auto isNear = [&](double time) { return std::abs(m_axis.xOf(time) - point.x()) <= 6; };
    if (!range || point.y() >= rulerHeight / 2.0 || !(isNear(range->from) || isNear(range->to))) {
        return std::nullopt;
    }
    return !isNear(range->to);
}

TimeView::Drag TimeView::rangeDragging(bool isStart, const QMouseEvent& press) {
    const auto timeAt = [this](const QMouseEvent& event) {
        const Interval& whole = m_preview.playhead().whole();
        return std::clamp(m_preview.nearestFrame(m_axis.timeAt(event.position().x())), whole.from, whole.to);
    };
    const std::optional<Interval> before = m_preview.playhead().range();
    const double fixed = before && rangeEndAt(press.position()) ? (isStart ? before->to : before->from) : timeAt(press);
    const auto move = [this, fixed, timeAt](const QMouseEvent& event) {
        m_preview.playhead().setRange(Interval{std::min(fixed, timeAt(event)), std::max(fixed, timeAt(event))});
    };
    return {QString(), move, {}, [this, before] { m_preview.playhead().setRange(before); }};
}

void TimeView::endDrag() {
    m_drag.reset();
    m_box.reset();
    m_note.reset();
    update();
}

void TimeView::refit() {
    const Interval& whole = m_preview.playhead().whole();
    m_axis.earliest = whole.from;
    // Not under a drag, which would slide the frames from beneath the pointer.
    if (m_axis.fits && !m_document.gestureStart()) {
        const double end = std::max(whole.to, 1.0);
        // Past a shot's end there is room to key more, and its ruler stays put while it still suits.
        const bool hasRoom = shot() && !m_preview.trial().showsFight;
        const bool suits = hasRoom && m_axis.from == whole.from && end < m_axis.to && end > m_axis.to / 2;
        m_axis.from = whole.from;
        m_axis.to = suits ? m_axis.to : (hasRoom ? std::ceil(end * 2.2) / 2 : end);
    }
    update();
}

} // namespace twoshot
