#include "widgets/timeline/lanes.h"

#include "widgets/timeline/time_view.h"

#include <numeric>

namespace twoshot {

Lane laneOf(Track track) {
    using enum Lane;
    constexpr std::array<Lane, tracks.size()> lanes{Camera,   Markers,   Shakes,   TimeScales, Blocks, Sounds,
                                                    LensKeys, FocusKeys, RollKeys, Letterbox,  Fade};
    return lanes[static_cast<std::size_t>(track)];
}

Lanes::Lanes(const QSizeF& size, const Shown& shown)
    : m_actorRows(std::clamp<std::size_t>(shown.actors, 1, maxActorRows)) {
    std::array<int, laneCount> heights{rulerHeight};
    const auto set = [&](Lane lane, bool isShown, int height) {
        heights[static_cast<std::size_t>(lane)] = isShown ? height : 0;
    };
    const auto isUsed = [&](Track track) { return shown.shot && countOn(*shown.shot, track) > 0; };
    const int fight = shown.shot ? 17 : 22;
    set(Lane::Blocks, isUsed(Track::Blocks), 36);
    set(Lane::Camera, true, shown.shot ? 22 : 32);
    for (const Lane lane : {Lane::Placement, Lane::Aim, Lane::Lens, Lane::Focus}) {
        set(lane, shown.shot && shown.groups, 13);
    }
    for (const Track track : {Track::Lens, Track::Focus, Track::Roll, Track::Letterbox, Track::Fade}) {
        set(laneOf(track), isUsed(track), 15);
    }
    for (const Lane lane : {Lane::Markers, Lane::Shakes, Lane::TimeScales}) {
        set(lane, shown.shot, 17);
    }
    set(Lane::Sounds, isUsed(Track::Sounds) || (shown.shot && shown.hasSound), 28);
    set(Lane::Events, true, fight);
    set(Lane::Paired, shown.paired, fight);
    set(Lane::Actors, true, static_cast<int>(m_actorRows) * (m_actorRows > 3 ? 15 : fight));
    set(Lane::Paths, shown.paths, fight);
    m_minHeight = std::accumulate(heights.begin(), heights.end(), 0);

    const double stretch = std::clamp((size.height() - rulerHeight) / (m_minHeight - rulerHeight), 1.0, 1.6);
    double top = 0;
    for (std::size_t i = 0; i < laneCount; ++i) {
        m_rects[i] = {namesWidth, top, size.width() - namesWidth, std::floor(heights[i] * (i == 0 ? 1 : stretch))};
        top = m_rects[i].bottom();
    }
}

QRectF Lanes::rowOfActor(std::size_t actor) const {
    const QRectF& all = (*this)[Lane::Actors];
    const double height = std::floor(all.height() / static_cast<double>(m_actorRows));
    return {all.left(), all.top() + height * static_cast<double>(std::min(actor, m_actorRows - 1)), all.width(),
            height};
}

std::optional<std::size_t> Lanes::actorAt(const QPointF& point) const {
    for (std::size_t actor = 0; actor < m_actorRows; ++actor) {
        if (rowOfActor(actor).contains(point)) {
            return actor;
        }
    }
    return std::nullopt;
}

QRectF Lanes::rectOf(const TimedItem& item, const Fight& fight) const {
    if (item.kind != Timed::PathPoint) {
        return item.kind < Timed::Action ? (*this)[item.kind == Timed::Event ? Lane::Events : Lane::Paired]
                                         : rowOfActor(item.actor);
    }
    const QRectF& lane = (*this)[Lane::Paths];
    const double half = lane.height() / 2;
    return fight.actors[item.actor].id == playerId ? lane.adjusted(0, 0, 0, -half) : lane.adjusted(0, half, 0, 0);
}

QRectF Lanes::rectOf(Track track) const {
    return track == Track::Keys ? QRectF((*this)[Lane::Camera].topLeft(), (*this)[Lane::Focus].bottomRight())
                                : (*this)[laneOf(track)];
}

std::optional<Track> Lanes::trackAt(const QPointF& point) const {
    const auto found = std::ranges::find_if(tracks, [&](Track track) { return rectOf(track).contains(point); });
    return found == tracks.end() ? std::nullopt : std::optional(*found);
}

} // namespace twoshot
