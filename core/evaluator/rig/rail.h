#pragma once

#include "core/assets/rig/rail_view.h"

#include <array>

namespace twoshot {

/// The spline through a rail's points. A place is a distance along it in centimetres. It refers to `view`.
class Rail {
public:
    explicit Rail(const RailView& view);

    double length() const { return m_lengths[m_samples]; }
    /// Beyond its ends, an open rail stops and a closed one goes round.
    Vec3 pointAt(double place) const { return curveAt(stationOf(place)); }
    Vec3 directionAt(double place) const;
    double placeNearest(const Vec3& point) const;
    /// The index of the last point at or before `place`.
    std::size_t pointBefore(double place) const;
    /// On an open rail, `place` clamped to its ends. On a closed one, the equivalent place that is nearest to `near`.
    double placeLike(double place, double near) const;

private:
    static constexpr std::size_t samplesPerSpan = 24;

    /// A station is the spline's parameter: a point's index plus the fraction of the way to the next.
    Vec3 curveAt(double station) const;
    double stationOf(double place) const;

    const RailView& m_view;
    std::size_t m_samples;
    std::array<double, maxRailPoints * samplesPerSpan + 1> m_lengths;
};

} // namespace twoshot
