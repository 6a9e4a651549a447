#pragma once

#include "core/assets/rig/other_views.h"

#include <array>

namespace twoshot {

/// The curve through a rail's points, with places on it given as centimetres from its start. It refers to `view`.
class Rail {
public:
    explicit Rail(const RailView& view);

    double length() const { return m_lengths[m_samples]; }
    /// Beyond its ends, an open rail stops and a closed one goes round.
    Vec3 pointAt(double place) const { return curveAt(stationOf(place)); }
    Vec3 directionAt(double place) const;
    double placeNearest(const Vec3& point) const;
    /// The last of the points that it has passed by there.
    std::size_t pointBefore(double place) const;
    /// The same place, within the rail or the same number of times round it as `near`.
    double placeLike(double place, double near) const;

private:
    static constexpr std::size_t samplesPerSpan = 24;

    /// A station is a point's number and the share of the way to the next.
    Vec3 curveAt(double station) const;
    double stationOf(double place) const;

    const RailView& m_view;
    std::size_t m_samples;
    std::array<double, mostRailPoints * samplesPerSpan + 1> m_lengths;
};

} // namespace twoshot
