#pragma once

#include "core/fight/preview/shot_take.h"
#include "widgets/timeline/track_painter.h"

namespace twoshot {

/// How far outside the ends of a selection its scaling handles stand, in pixels.
constexpr double scaleHandleOffset = 12;

/// Where a key is drawn. The two at a cut stand to either side of it.
double xOfKey(const Shot& shot, std::size_t key, const TimeAxis& axis);

/// The middle of the badge between a key and the one before, which it is reached from the long way round.
QPointF longWayBadgeOf(const Shot& shot, std::size_t key, const Lanes& lanes, const TimeAxis& axis);

/// Paints a shot's lanes. It looks only at what is in view, and at one key for every few pixels however many
/// there are.
class ShotPainter {
    Q_DECLARE_TR_FUNCTIONS(ShotPainter)

public:
    /// `shot` is as it is edited, and the take has it as it is played.
    ShotPainter(QPainter& painter, const Lanes& lanes, const TimeAxis& axis, const Shot& shot, const Take& take,
                const Picks& picks);

    void paint() const;
    /// The blends of the fight that is being shown round the shot.
    void blends() const;

private:
    double middleOf(Lane lane) const { return std::floor(m_lanes[lane].center().y()); }
    void groups() const;
    void summary() const;
    void pins() const;
    void effects() const;
    template <Keyed What>
    void valueKeys(const ValueKeys<What>& keys, Track track) const;
    bool isPicked(Track track, std::size_t row) const { return std::ranges::count(m_picks.on(track), row) > 0; }
    void scaleHandles() const;
    void faults() const;

    QPainter& m_painter;
    const Lanes& m_lanes;
    const TimeAxis& m_axis;
    TrackPainter m_tracks;
    const Take& m_take;
    const Shot& m_shot;
    const Picks& m_picks;
    std::vector<ShownKey> m_shown;
};

} // namespace twoshot
