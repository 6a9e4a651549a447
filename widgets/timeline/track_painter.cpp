#include "widgets/timeline/track_painter.h"

#include "core/fight/body_pose.h"
#include "io/project/problem.h"
#include "widgets/look/key_marks.h"
#include "widgets/look/picture.h"
#include "widgets/look/theme.h"

#include <QPainter>

#include <numeric>

namespace twoshot {
namespace {

constexpr std::array<double, 5> laneHeights{24, 32, 22, 22, 22};

} // namespace

int leastLanesHeight() {
    return static_cast<int>(std::accumulate(laneHeights.begin(), laneHeights.end(), 0.0));
}

QRectF laneRect(Lane lane, const QSizeF& size) {
    const double stretch =
        std::clamp((size.height() - laneHeights[0]) / (leastLanesHeight() - laneHeights[0]), 1.0, 1.6);
    QRectF rect(laneNamesWidth, 0, size.width() - laneNamesWidth, laneHeights[0]);
    for (std::size_t i = 1; i <= static_cast<std::size_t>(lane); ++i) {
        rect = {rect.left(), rect.bottom(), rect.width(), std::floor(laneHeights[i] * stretch)};
    }
    return rect;
}

void TrackPainter::ground(double frameRate, double duration) {
    laneNames();
    const QRectF tracks(lane(Lane::Camera).topLeft(), QPointF(m_size.width(), m_size.height()));
    m_painter.setClipRect(tracks.united(lane(Lane::Ruler)));
    m_painter.fillRect(tracks, theme::well);
    const QRectF playing(QPointF(std::max(m_scale.xOf(0), 0.0), tracks.top()),
                         QPointF(std::clamp(m_scale.xOf(duration), 0.0, m_size.width()), tracks.bottom()));
    m_painter.fillRect(playing, theme::faded(theme::raised, 0.55));
    for (const Lane which : {Lane::Camera, Lane::Events, Lane::Player, Lane::Others}) {
        m_painter.fillRect(QRectF(tracks.left(), lane(which).bottom() - 1, tracks.width(), 1), theme::well);
    }
    ruler(frameRate);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void TrackPainter::holders(const TakeOverview& overview) {
    const std::array labels{tr("Rig"), tr("Locking on"), tr("Locked"), tr("Letting go"), tr("Shot")};
    const QColor moving = theme::faded(theme::accentFill, 0.55);
    const std::array fills{theme::hovered, moving, theme::accentFill, moving, theme::outline.lighter(120)};
    for (const auto& [from, to, holder] : overview.holders) {
        const auto index = static_cast<std::size_t>(holder);
        bar(span(Lane::Camera, from, to), fills[index], labels[index]);
    }
    for (const Stretch& giving : overview.giving) {
        const QRectF place = span(Lane::Camera, giving.from, giving.to);
        m_painter.fillRect(place.adjusted(0, place.height() - 3, 0, 0), theme::caution);
        m_painter.setPen(theme::caution);
        if (m_painter.fontMetrics().horizontalAdvance(tr("gives")) < place.width()) {
            m_painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, tr("gives"));
        }
    }
}

void TrackPainter::keys(const Shot& shot, const Rows& selected) {
    const double y = std::floor(lane(Lane::Camera).center().y());
    const auto drawKey = [&](const ShotKey& key, const QColor& colour) {
        drawKeyMark(m_painter, {std::round(m_scale.xOf(key.time)), y}, key.interpolation, colour);
    };
    // Only what is in view, and one key for every few pixels, however many there are.
    std::size_t index = keyIndexAt(shot.keys, m_scale.timeAt(0));
    while (index < shot.keys.size() && m_scale.xOf(shot.keys[index].time) < m_size.width() + keyMarkRadius) {
        const ShotKey& key = shot.keys[index];
        index = std::max(index + 1, keyIndexAt(shot.keys, key.time + 3 / m_scale.pixelsASecond()));
        if (index < shot.keys.size()) {
            m_painter.setPen(
                QPen(theme::disabledText, 2, key.interpolation == Interpolation::Hold ? Qt::DotLine : Qt::SolidLine));
            const QRectF segment = span(Lane::Camera, key.time, shot.keys[index].time);
            m_painter.drawLine(QPointF(segment.left(), y), QPointF(segment.right(), y));
        }
        drawKey(key, theme::text);
    }
    for (const std::size_t key : selected) {
        drawKey(shot.keys[key], theme::accent);
    }
}

void TrackPainter::fight(const Take& take, const Rows& selectedEvents) {
    events(take, selectedEvents);
    for (const FightActor& actor : take.fight().actors) {
        const bool isPlayer = actor.id == playerId;
        for (const ActorAction& action : actor.actions) {
            bar(span(isPlayer ? Lane::Player : Lane::Others, take.timeOfFightTime(action.time),
                     take.timeOfFightTime(action.time + durationOf(action.kind))),
                theme::faded(isPlayer ? theme::player : theme::target, 0.34), translated(labelOf(action.kind)));
        }
    }
}

void TrackPainter::playhead(double time) {
    const double x = std::round(m_scale.xOf(time));
    const double foot = lane(Lane::Ruler).bottom();
    m_painter.fillRect(QRectF(x - 1, foot, 2, m_size.height()), theme::faded(theme::accent, 0.85));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::accent);
    m_painter.drawPolygon(QPolygonF({{-6, -10}, {6, -10}, {6, -5}, {0, 1}, {-6, -5}}).translated(x, foot));
}

void TrackPainter::selectionBox(double fromTime, double toTime) {
    m_painter.setPen(theme::accent);
    m_painter.setBrush(theme::faded(theme::accent, 0.15));
    m_painter.drawRect(span(Lane::Camera, std::min(fromTime, toTime), std::max(fromTime, toTime)));
}

void TrackPainter::refusal(double time, const QString& reason) {
    const QPointF centre(m_scale.xOf(time), std::floor(lane(Lane::Camera).center().y()));
    m_painter.setPen(QPen(theme::failure, 2.5, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF& arm : {QPointF(7, 7), QPointF(7, -7)}) {
        m_painter.drawLine(centre - arm, centre + arm);
    }
    drawTag(m_painter, reason, theme::failure, {centre.x(), lane(Lane::Events).top()}, Qt::AlignTop,
            m_painter.clipBoundingRect());
}

/// Cut to a little beyond the view, so that nothing is drawn at a huge size.
QRectF TrackPainter::span(Lane which, double from, double to) const {
    const auto xOf = [this](double time) {
        return std::clamp(m_scale.xOf(time), 0.0, m_size.width() + laneNamesWidth);
    };
    const QRectF row = lane(which);
    return {QPointF(xOf(from), row.top() + 3), QPointF(xOf(to), row.bottom() - 4)};
}

void TrackPainter::laneNames() {
    const std::array names{tr("Camera"), tr("Events"), tr("Player"), tr("Others")};
    const std::array colours{theme::text, theme::quietText, theme::player, theme::target};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const QRectF row = lane(static_cast<Lane>(i + 1));
        const QRectF place(10, row.top(), laneNamesWidth - 12, row.height() - 1);
        m_painter.setPen(colours[i]);
        m_painter.drawText(
            place, Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(names[i], Qt::ElideRight, static_cast<int>(place.width())));
    }
}

void TrackPainter::ruler(double frameRate) {
    const double foot = lane(Lane::Ruler).bottom();
    m_painter.setFont(theme::smallFont());
    for (const RulerTick& tick : ticksOf(m_scale, frameRate)) {
        const double x = std::round(m_scale.xOf(tick.time));
        const double length = tick.label.isEmpty() ? 4 : 8;
        m_painter.fillRect(QRectF(x, foot - length, 1, length),
                           tick.label.isEmpty() ? theme::outline : theme::disabledText);
        if (!tick.label.isEmpty()) {
            m_painter.fillRect(QRectF(x, foot, 1, m_size.height()),
                               theme::faded(theme::text, tick.isWholeSecond ? 0.07 : 0.03));
            m_painter.setPen(tick.isWholeSecond ? theme::text : theme::quietText);
            m_painter.drawText(QRectF(x - 40, 0, 81, foot - 9), Qt::AlignCenter, tick.label);
        }
    }
}

void TrackPainter::bar(const QRectF& place, const QColor& fill, const QString& label) {
    if (place.right() < laneNamesWidth || place.left() > m_size.width()) {
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(place.adjusted(0, 0, -1, 0), 3, 3);
    const QRectF room(QPointF(std::max(place.left(), laneNamesWidth) + theme::grid, place.top()), place.bottomRight());
    if (m_painter.fontMetrics().horizontalAdvance(label) < room.width()) {
        m_painter.setPen(theme::text);
        m_painter.drawText(room, Qt::AlignVCenter, label);
    }
}

void TrackPainter::events(const Take& take, const Rows& selected) {
    const std::vector<FightEvent>& all = take.fight().events;
    Rows order(all.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t row) { return all[row].time; });

    // From the last to the first, so that each label knows how much room the next has left it.
    double roomEnds = m_size.width() + laneNamesWidth;
    for (const std::size_t row : order) {
        const double time = take.timeOfFightTime(all[row].time);
        const QRectF place = span(Lane::Events, time, time);
        const QColor colour = std::ranges::count(selected, row) > 0 ? theme::accent : theme::quietText;
        m_painter.fillRect(QRectF(std::round(place.left()) - 1, place.top(), 2, place.height()), colour);
        const QRectF room(QPointF(place.left() + 5, place.top()),
                          QPointF(std::exchange(roomEnds, place.left() - 2), place.bottom()));
        if (room.width() > 0 && place.left() >= laneNamesWidth) {
            m_painter.setPen(colour);
            m_painter.drawText(room, Qt::AlignVCenter,
                               m_painter.fontMetrics().elidedText(translated(labelOf(all[row].kind)), Qt::ElideRight,
                                                                  static_cast<int>(room.width())));
        }
    }
}

} // namespace twoshot
