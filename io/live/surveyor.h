#pragma once

#include "core/capi/twoshot.h"
#include "io/live/messages.h"

#include <set>

namespace twoshot::live {

/// Finds a game's walls with nothing but its sweep. It works through the cubes of a grid, nearest to the camera and the
/// player first, and a few in each frame.
class Surveyor {
public:
    std::vector<SurfacePoint> advance(const TwoshotInput& input, const TwoshotFrame& frame, double seconds);

private:
    using Cube = std::array<int, 3>;
    using Point = std::array<double, 3>;

    /// Nearest first. One that is near both is there twice.
    std::vector<Cube> waitingAround(const Point& one, const Point& other) const;

    std::set<Cube> m_done;
};

} // namespace twoshot::live
