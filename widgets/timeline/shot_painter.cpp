#include "widgets/timeline/shot_painter.h"

#include "core/editing/shot/key_edits.h"
#include "io/project/problem.h"
#include "widgets/look/icons.h"
#include "widgets/look/key_marks.h"
#include "widgets/look/picture.h"

#include <QLocale>
#include <QPainter>

#include <numeric>

namespace twoshot {

double xOfKey(const Shot& shot, std::size_t key, const TimeAxis& axis) {
    const double side = (isAfterCut(shot, key) ? 1 : 0) - (isBeforeCut(shot, key) ? 1 : 0);
    return std::round(axis.shownXOf(shot.keys[key].time) + side * (keyMarkRadius + 1));
}

QPointF longWayBadgeOf(const Shot& shot, std::size_t key, const Lanes& lanes, const TimeAxis& axis) {
    return {axis.xOf((shot.keys[key - 1].time + shot.keys[key].time) / 2),
            std::floor(lanes[Lane::Camera].center().y())};
}

ShotPainter::ShotPainter(QPainter& painter, const Lanes& lanes, const TimeAxis& axis, const Shot& shot,
                         const Take& take, const Picks& picks)
    : m_painter(painter), m_lanes(lanes), m_axis(axis), m_tracks(painter, lanes, axis), m_take(take), m_shot(shot),
      m_picks(picks),
      m_shown(keysToShow(m_shot, picks.keys, axis.inView(), (keyMarkRadius + 1) / axis.pixelsPerSecond())) {}

void ShotPainter::paint() const {
    pins();
    groups();
    effects();
    valueKeys(m_shot.lensKeys, Track::Lens);
    valueKeys(m_shot.focusKeys, Track::Focus);
    valueKeys(m_shot.rollKeys, Track::Roll);
    valueKeys(m_shot.letterboxKeys, Track::Letterbox);
    valueKeys(m_shot.fadeKeys, Track::Fade);
    scaleHandles();
    summary();
    faults();
}

void ShotPainter::blends() const {
    const FightEvent& cue = m_take.staging().cue;
    const ShotPlaying playing = playingOf(cue, m_shot);
    const double end = durationOf(m_shot);
    const double out = cue.endsOnGameplay ? m_shot.keys[m_shot.keys.size() - 2].time : end;
    const QColor fill = theme::faded(theme::accentFill, 0.7);
    const auto blend = [&](double from, double to) { m_tracks.bar(m_tracks.span(Lane::Camera, from, to), fill, {}); };
    m_tracks.bar(m_tracks.span(Lane::Camera, m_axis.earliest, 0), theme::hovered, tr("Gameplay"));
    blend(0, playing.blendIn * cue.playRate);
    const double back = cue.endsOnGameplay ? end : end + playing.blendOut * cue.playRate;
    blend(out, back);
    m_tracks.bar(m_tracks.span(Lane::Camera, back, m_axis.inView().to), theme::hovered, tr("Gameplay"));
}

/// A thin line where a layer changes between keys, and a broad bar where it stands still.
void ShotPainter::groups() const {
    for (const ChannelGroup group :
         {ChannelGroup::Placement, ChannelGroup::Aim, ChannelGroup::Lens, ChannelGroup::Focus}) {
        const Lane lane = laneOf(group);
        const double y = middleOf(lane);
        bool changedBefore = true;
        for (std::size_t i = 0; m_lanes[lane].height() > 0 && i < m_shown.size(); ++i) {
            const ShotKey& key = m_shot.keys[m_shown[i].index];
            const ShotKey& next =
                m_shot.keys[m_shown[std::min(i + (isBeforeCut(m_shot, m_shown[i].index) ? 0 : 1), m_shown.size() - 1)]
                                .index];
            const bool changes = differIn(key, next, group);
            const double thickness = changes && key.interpolation != Interpolation::Hold ? 1 : 5;
            const QRectF segment = m_tracks.span(lane, key.time, next.time);
            m_painter.fillRect(QRectF(segment.left(), y - std::floor(thickness / 2), segment.width(), thickness),
                               theme::outline);
            const QColor resting =
                std::exchange(changedBefore, changes) || changes ? theme::quietText : theme::disabledText.darker(115);
            m_painter.fillRect(QRectF(xOfKey(m_shot, m_shown[i].index, m_axis) - 2, y - 3, 4, 7),
                               m_shown[i].isSelected ? theme::accent : resting);
        }
    }
}

void ShotPainter::summary() const {
    const double y = middleOf(Lane::Camera);
    for (std::size_t i = 1; i < m_shown.size(); ++i) {
        const ShotKey& key = m_shot.keys[m_shown[i - 1].index];
        const ShotKey& next = m_shot.keys[m_shown[i].index];
        if (isBeforeCut(m_shot, m_shown[i - 1].index)) {
            continue;
        }
        const Qt::PenStyle moving = areAlike(key, next) ? Qt::SolidLine : Qt::DashLine;
        m_painter.setPen(QPen(theme::disabledText, 2, key.interpolation == Interpolation::Hold ? Qt::DotLine : moving));
        m_painter.drawLine(QPointF(m_axis.shownXOf(key.time), y), QPointF(m_axis.shownXOf(next.time), y));
    }
    for (const auto& [index, isSelected] : m_shown) {
        const ShotKey& key = m_shot.keys[index];
        drawKeyMark(m_painter, {xOfKey(m_shot, index, m_axis), y}, key, isSelected ? theme::accent : theme::text);
    }
    for (const ShownKey& shown : m_shown) {
        if (isReachedLongWay(m_shot, shown.index)) {
            QRectF badge(0, 0, theme::iconSize, theme::iconSize);
            badge.moveCenter(longWayBadgeOf(m_shot, shown.index, m_lanes, m_axis));
            m_painter.fillRect(badge, theme::window);
            iconOf(Severity::Warning).paint(&m_painter, badge.toRect());
        }
    }
}

void ShotPainter::pins() const {
    m_painter.setPen(QPen(theme::faded(theme::text, 0.5), 1, Qt::DotLine));
    const auto draw = [this](Track track, std::size_t row) {
        if (const std::string_view pin = pinOf(m_shot, track, row); !pin.empty()) {
            const QPointF corner(std::round(m_axis.shownXOf(intervalOf(m_shot, track, row).from)) + 0.5,
                                 m_lanes[Lane::Markers].top() + 0.5);
            m_painter.drawLine(QPointF(corner.x(), middleOf(laneOf(track))), corner);
            m_painter.drawLine(
                corner,
                QPointF(m_axis.shownXOf(m_shot.markers[markerIndex(m_shot, pin).value_or(0)].time), corner.y()));
        }
    };
    for (const ShownKey& shown : m_shown) {
        draw(Track::Keys, shown.index);
    }
    for (const Track track : tracksBesideKeys) {
        for (std::size_t row = 0; row < countOn(m_shot, track); ++row) {
            draw(track, row);
        }
    }
}

/// Those of a sequence's shots come after its own, and are dimmed.
void ShotPainter::effects() const {
    const Shot& played = *m_take.staging().solo;
    std::vector<TrackPainter::Flag> markers;
    for (const ShotMarker& marker : played.markers) {
        const QString name = QString::fromStdString(marker.name);
        markers.push_back({marker.time,
                           followsClip(marker) ? name + "  ·  " + QString::fromStdString(marker.clip) : name,
                           isPicked(Track::Markers, markers.size()), markers.size() >= m_shot.markers.size()});
    }
    m_tracks.flags(Lane::Markers, std::move(markers));

    const auto spanBar = [&](Track track, std::size_t row, const QString& label) {
        const Interval interval = intervalOf(played, track, row);
        const QColor resting = row < countOn(m_shot, track) ? theme::outline.lighter(125) : theme::hovered;
        m_tracks.bar(m_tracks.span(laneOf(track), interval.from, interval.to),
                     isPicked(track, row) ? theme::accentFill.lighter(135) : resting, label);
    };
    for (std::size_t row = 0; row < played.shakes.size(); ++row) {
        spanBar(Track::Shakes, row, QLocale().toString(played.shakes[row].amount) + "°");
    }
    for (std::size_t row = 0; row < played.timeScales.size(); ++row) {
        spanBar(Track::TimeScales, row, QLocale().toString(played.timeScales[row].scale) + "×");
    }
}

/// A key that lies outside its block is dimmed.
template <Keyed What>
void ShotPainter::valueKeys(const ValueKeys<What>& keys, Track track) const {
    const double y = middleOf(laneOf(track));
    const Unit unit = tableOf(TableTag<ValueKey<What>>{}).find("value")->unit;
    Rows inOrder(keys.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::ranges::sort(inOrder, std::greater(), [&](std::size_t row) { return keys[row].time; });
    double roomEnds = m_lanes[Lane::Camera].right();
    for (const std::size_t row : inOrder) {
        const ValueKey<What>& key = keys[row];
        const Interval span =
            key.block.empty() ? Interval{0, HUGE_VAL} : spanOf(m_shot, blockIndex(m_shot, key.block).value_or(0));
        const QColor resting = key.time >= span.from && key.time <= span.to ? theme::text : theme::disabledText;
        const double x = std::round(m_axis.shownXOf(key.time));
        drawKeyMark(m_painter, {x, y}, {.interpolation = key.interpolation},
                    isPicked(track, row) ? theme::accent : resting);
        const QString value =
            QString::fromStdString(withUnit(roundedText(key.value, unit == Unit::None ? 2 : 0), unit));
        const QRectF room(QPointF(x + keyMarkRadius + 3, y - 8),
                          QPointF(std::exchange(roomEnds, x - keyMarkRadius), y + 8));
        if (m_painter.fontMetrics().horizontalAdvance(value) < room.width()) {
            m_painter.setPen(theme::quietText);
            m_painter.drawText(room, Qt::AlignVCenter, value);
        }
    }
}

void ShotPainter::scaleHandles() const {
    if (!canScale(m_shot, m_picks)) {
        return;
    }
    const Interval extent = extentOf(m_shot, m_picks);
    const QRectF place =
        m_tracks.span(Lane::Camera, extent.from, extent.to).adjusted(-scaleHandleOffset, 0, scaleHandleOffset, 0);
    m_painter.fillRect(place, theme::faded(theme::accent, 0.14));
    for (const double x : {place.left(), place.right()}) {
        m_painter.fillRect(QRectF(std::round(x) - 2, place.top(), 4, place.height()), theme::accent);
    }
}

void ShotPainter::faults() const {
    constexpr double stride = 6;
    const QRectF keys = m_lanes.rectOf(Track::Keys);
    const double y = middleOf(Lane::Camera);
    for (const ShownKey& shown : m_shown) {
        const ShotKey& key = m_shot.keys[shown.index];
        if (!isPlaced(key) && solveKey(key, sceneAt(m_take, key.time)).fault != ShotFault::None) {
            drawKeyMark(m_painter, {xOfKey(m_shot, shown.index, m_axis), y}, key, theme::failure);
            if (shown.isSelected) {
                m_painter.setPen(QPen(theme::accent, 1.5));
                m_painter.setBrush(Qt::NoBrush);
                m_painter.drawEllipse(QPointF(xOfKey(m_shot, shown.index, m_axis), y), keyMarkRadius + 3,
                                      keyMarkRadius + 3);
            }
        }
    }
    double takenUntil = keys.left();
    for (const FaultSpan& fault : faultsWithin(m_take, m_axis.inView(), stride / m_axis.pixelsPerSecond())) {
        const QRectF place = m_tracks.span(Lane::Camera, fault.from, fault.to).adjusted(-3, 0, 3, 0);
        m_painter.fillRect(QRectF(place.left(), m_lanes[Lane::Camera].bottom() - 3, place.width(), 2), theme::failure);
        if (place.right() > takenUntil) {
            const QPointF corner(std::max(place.left(), takenUntil), m_lanes[Lane::Camera].bottom() + 1);
            takenUntil = drawTag(m_painter, translated(fault.reason), theme::failure, corner,
                                 Qt::AlignLeft | Qt::AlignTop, m_painter.clipBoundingRect())
                             .right() +
                         2;
        }
    }
}

} // namespace twoshot
