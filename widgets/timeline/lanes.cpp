#include "widgets/timeline/lanes.h"

#include "widgets/timeline/time_view.h"

#include <numeric>

namespace twoshot {

Lanes::Lanes(const QSizeF& size, const Shown& shown) {
    const int group = shown.shot && shown.groups ? 13 : 0;
    const int track = shown.shot ? 17 : 0;
    const int fight = shown.shot ? 17 : 22;
    const std::array<int, laneCount> heights{rulerHeight,
                                             shown.shot ? 22 : 32,
                                             group,
                                             group,
                                             group,
                                             group,
                                             track,
                                             track,
                                             track,
                                             fight,
                                             shown.paired ? fight : 0,
                                             fight,
                                             fight,
                                             shown.paths ? fight : 0,
                                             shown.clips ? fight : 0};
    m_minHeight = std::accumulate(heights.begin(), heights.end(), 0);

    const double stretch = std::clamp((size.height() - rulerHeight) / (m_minHeight - rulerHeight), 1.0, 1.6);
    double top = 0;
    for (std::size_t i = 0; i < laneCount; ++i) {
        m_rects[i] = {namesWidth, top, size.width() - namesWidth, std::floor(heights[i] * (i == 0 ? 1 : stretch))};
        top = m_rects[i].bottom();
    }
}

QRectF Lanes::rectOf(const TimedItem& item, const Fight& fight) const {
    const QRectF& lane = (*this)[laneOf(item, fight)];
    const double half = item.kind == Timed::PathPoint ? lane.height() / 2 : 0;
    return fight.actors[item.actor].id == playerId ? lane.adjusted(0, 0, 0, -half) : lane.adjusted(0, half, 0, 0);
}

QRectF Lanes::rectOf(Track track) const {
    if (track == Track::Keys) {
        return {(*this)[Lane::Camera].topLeft(), (*this)[Lane::Focus].bottomRight()};
    }
    return (*this)[static_cast<Lane>(static_cast<int>(Lane::Focus) + static_cast<int>(track))];
}

std::optional<Track> Lanes::trackAt(const QPointF& point) const {
    const auto* found = std::ranges::find_if(tracks, [&](Track track) { return rectOf(track).contains(point); });
    return found == tracks.end() ? std::nullopt : std::optional(*found);
}

} // namespace twoshot
