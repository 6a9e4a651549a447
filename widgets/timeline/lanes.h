#pragma once

#include "core/assets/shot/channels.h"
#include "core/editing/fight/fight_timeline.h"
#include "core/editing/shot/shot_edit.h"

#include <QRectF>

namespace twoshot {

/// The rows of the timeline, from the top. Those from Placement to TimeScales are there only for a shot.
enum class Lane : std::uint8_t {
    Ruler,
    Camera,
    Placement,
    Aim,
    Lens,
    Focus,
    Markers,
    Shakes,
    TimeScales,
    Events,
    Paired,
    Player,
    Others,
    Paths,
    Clips
};
constexpr std::size_t laneCount = static_cast<std::size_t>(Lane::Clips) + 1;

inline Lane laneOf(ChannelGroup group) {
    return static_cast<Lane>(static_cast<int>(Lane::Placement) + static_cast<int>(group));
}

inline Lane laneOf(const TimedItem& item, const Fight& fight) {
    const Lane actors = fight.actors[item.actor].id == playerId ? Lane::Player : Lane::Others;
    return std::array{Lane::Events, Lane::Paired, actors, Lane::Clips,
                      Lane::Paths}[static_cast<std::size_t>(item.kind)];
}

/// Where the lanes are in a timeline of some size, names aside. They share out any height to spare.
class Lanes {
public:
    struct Shown {
        bool shot;
        bool groups;
        bool paired;
        bool paths;
        bool clips;
    };

    Lanes(const QSizeF& size, const Shown& shown);

    /// It has no height while the lane is not there.
    const QRectF& operator[](Lane lane) const { return m_rects[static_cast<std::size_t>(lane)]; }
    /// The player's path points have the upper half of their lane, and all others' the lower.
    QRectF rectOf(const TimedItem& item, const Fight& fight) const;
    /// For the keys, their summary and the groups beneath it.
    QRectF rectOf(Track track) const;
    std::optional<Track> trackAt(const QPointF& point) const;
    int minHeight() const { return m_minHeight; }

private:
    std::array<QRectF, laneCount> m_rects;
    int m_minHeight = 0;
};

} // namespace twoshot
