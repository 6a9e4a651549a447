#pragma once

#include "core/assets/shot/channels.h"
#include "core/editing/fight/fight_timeline.h"
#include "core/editing/shot/shot_edit.h"

#include <QRectF>

namespace twoshot {

/// The rows of the timeline, from the top. Those from Blocks to Sounds are there only for a shot, but for Camera.
enum class Lane : std::uint8_t {
    Ruler,
    Blocks,
    Camera,
    Placement,
    Aim,
    Lens,
    Focus,
    LensKeys,
    FocusKeys,
    RollKeys,
    Letterbox,
    Fade,
    Markers,
    Shakes,
    TimeScales,
    Sounds,
    Events,
    Paired,
    Actors,
    Paths
};
constexpr std::size_t laneCount = static_cast<std::size_t>(Lane::Paths) + 1;

inline Lane laneOf(ChannelGroup group) {
    return static_cast<Lane>(static_cast<int>(Lane::Placement) + static_cast<int>(group));
}

Lane laneOf(Track track);

/// Where the lanes are in a timeline of some size, names aside. They share out any height to spare.
class Lanes {
public:
    /// Any further actors share the last row.
    static constexpr std::size_t maxActorRows = 8;

    struct Shown {
        /// The open shot, if there is one. Its rarer tracks have a lane only while they have something in them.
        const Shot* shot;
        bool groups;
        bool paired;
        bool paths;
        std::size_t actors;
        bool hasSound;
    };

    Lanes(const QSizeF& size, const Shown& shown);

    /// It has no height while the lane is not there.
    const QRectF& operator[](Lane lane) const { return m_rects[static_cast<std::size_t>(lane)]; }
    /// The row of Actors that has an actor's actions and clips.
    QRectF rowOfActor(std::size_t actor) const;
    /// The first of the actors in the row at a point.
    std::optional<std::size_t> actorAt(const QPointF& point) const;
    /// The player's path points have the upper half of their lane, and all others' the lower.
    QRectF rectOf(const TimedItem& item, const Fight& fight) const;
    /// For the keys, their summary and the groups beneath it.
    QRectF rectOf(Track track) const;
    std::optional<Track> trackAt(const QPointF& point) const;
    int minHeight() const { return m_minHeight; }

private:
    std::array<QRectF, laneCount> m_rects;
    std::size_t m_actorRows;
    int m_minHeight = 0;
};

} // namespace twoshot
