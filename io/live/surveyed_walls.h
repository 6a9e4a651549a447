#pragma once

#include "core/assets/level.h"
#include "io/live/messages.h"

#include <map>
#include <set>

namespace twoshot {

/// Makes walls of the points that a game's survey found. Each point stands for a square of the survey's grid, and the
/// squares of one plane are joined into rectangles. A slope becomes steps.
class SurveyedWalls {
public:
    void add(const live::SurfacePoint& point);

    /// The largest, if there are more than `most`. With `hasGround`, those that are no higher than 0 are left out.
    std::vector<Wall> walls(std::size_t most, bool hasGround) const;

private:
    struct Plane {
        /// The axis of the lines that met it.
        int axis;
        /// Which way it faces: tenths of a degree for an upright one, and otherwise 1 or -1.
        int facing;
        /// From the origin along its normal, in half centimetres.
        std::int64_t offset;

        auto operator<=>(const Plane&) const = default;
    };
    /// Its row and column among the lines.
    using Square = std::pair<int, int>;

    static Wall wallOf(const Plane& plane, const Square& first, const Square& last);

    std::map<Plane, std::set<Square>> m_squares;
    std::size_t m_count = 0;
};

} // namespace twoshot
