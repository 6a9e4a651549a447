#include "io/live/surveyed_walls.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"

namespace twoshot {
namespace {

constexpr int upright = 2;
constexpr double slabThickness = 10;

Vec3 normalOf(int axis, int facing) {
    return axis == upright ? Vec3(0, 0, facing) : axesOf({.yaw = facing / 10.0}).forward;
}

/// A level surface is counted along X and Y, and an upright one along the other level axis and Z.
std::pair<int, int> axesAcross(int axis) {
    return axis == upright ? std::pair(0, 1) : std::pair(1 - axis, upright);
}

/// Takes out the rectangle that starts at the first square, and returns its last.
std::pair<int, int> takeRectangle(std::set<std::pair<int, int>>& squares) {
    const auto [firstRow, firstColumn] = *squares.begin();
    int lastColumn = firstColumn;
    while (squares.contains({firstRow, lastColumn + 1})) {
        ++lastColumn;
    }
    for (int row = firstRow;; ++row) {
        const auto from = squares.lower_bound({row, firstColumn});
        const auto to = squares.upper_bound({row, lastColumn});
        if (std::distance(from, to) <= lastColumn - firstColumn) {
            return {row - 1, lastColumn};
        }
        squares.erase(from, to);
    }
}

} // namespace

void SurveyedWalls::add(const live::SurfacePoint& point) {
    constexpr std::size_t mostSquares = 2'000'000;
    const Vec3 place(point.position[0], point.position[1], point.position[2]);
    const Vec3 normal(point.normal[0], point.normal[1], point.normal[2]);
    if (!validCoordinate.contains(2 * length(place)) || ++m_count > mostSquares) {
        return;
    }
    const Vec3 size = abs(normal);
    const int axis = size.z >= std::max(size.x, size.y) ? upright : size.x >= size.y ? 0 : 1;
    const int facing = axis == upright ? (normal.z < 0 ? -1 : 1)
                                       : static_cast<int>(std::lround(10 * toDegrees(std::atan2(normal.y, normal.x))));
    const auto [row, column] = axesAcross(axis);
    const auto square = [&](int along) { return static_cast<int>(std::floor(place[along] / live::surveySpacing)); };
    // Half a turn has two names.
    const int heading = facing == -1800 ? 1800 : facing;
    m_squares[{axis, heading, std::llround(2 * dot(place, normalOf(axis, heading)))}].emplace(square(row),
                                                                                              square(column));
}

std::vector<Wall> SurveyedWalls::walls(std::size_t most, bool hasGround) const {
    std::vector<Wall> walls;
    for (auto [plane, squares] : m_squares) {
        while (!squares.empty()) {
            const Square first = *squares.begin();
            walls.push_back(wallOf(plane, first, takeRectangle(squares)));
        }
    }
    std::erase_if(walls, [&](const Wall& wall) { return hasGround && wall.center.z + wall.size.z / 2 < 0.5; });
    std::ranges::stable_sort(walls, std::greater(),
                             [](const Wall& wall) { return wall.size.x * wall.size.y * wall.size.z; });
    walls.resize(std::min(walls.size(), most));
    return walls;
}

/// A slab behind the surface.
Wall SurveyedWalls::wallOf(const Plane& plane, const Square& first, const Square& last) {
    const Vec3 normal = normalOf(plane.axis, plane.facing);
    const auto [row, column] = axesAcross(plane.axis);
    Vec3 middle(0);
    middle[row] = (first.first + last.first + 1) * live::surveySpacing / 2;
    middle[column] = (first.second + last.second + 1) * live::surveySpacing / 2;
    middle[plane.axis] = (static_cast<double>(plane.offset) / 2 - dot(middle, normal)) / normal[plane.axis];
    middle -= normal * (slabThickness / 2);
    const double breadth = (last.first - first.first + 1) * live::surveySpacing / std::abs(normal[plane.axis]);
    const double height = (last.second - first.second + 1) * live::surveySpacing;
    const Vec3 centre(roundTo(middle.x, 2), roundTo(middle.y, 2), roundTo(middle.z, 2));
    return plane.axis == upright ? Wall{centre, {breadth, height, slabThickness}}
                                 : Wall{centre, {slabThickness, roundTo(breadth, 2), height}, plane.facing / 10.0};
}

} // namespace twoshot
