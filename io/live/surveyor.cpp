#include "io/live/surveyor.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace twoshot::live {
namespace {

constexpr int linesASide = 8;
constexpr double cubeSide = linesASide * surveySpacing;
constexpr double sweepsASecond = 90000;
/// A floor at 0 then lies in one layer of cubes, and not between two.
constexpr std::array gridOrigin{0.0, 0.0, -cubeSide / 2};

/// Casts the lines of cubes, both ways, since an engine may see only the front of a surface.
class Scan {
public:
    using Point = std::array<double, 3>;

    explicit Scan(const TwoshotInput& input) : m_input(input) {}

    void addCube(const Point& corner) {
        const Point middle{corner[0] + cubeSide / 2, corner[1] + cubeSide / 2, corner[2] + cubeSide / 2};
        if (Point normal{}; sweep(middle, middle, cubeSide * 0.9, normal) >= 1) {
            return;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (int line = 0; line < linesASide * linesASide; ++line) {
                const std::div_t square = std::div(line, linesASide);
                Point start = corner;
                start[(axis + 1) % 3] += (square.quot + 0.5) * surveySpacing;
                start[(axis + 2) % 3] += (square.rem + 0.5) * surveySpacing;
                // Levels are built on round numbers, and a line that starts on a surface does not see it.
                start[axis] += 0.37;
                addLine(start, axis, cubeSide);
                start[axis] += cubeSide;
                addLine(start, axis, -cubeSide);
            }
        }
    }

    int sweeps = 0;
    std::vector<SurfacePoint> found;

private:
    double sweep(const Point& from, const Point& to, double radius, Point& normal) {
        ++sweeps;
        return m_input.sweep(m_input.sweep_context, from.data(), to.data(), radius, normal.data());
    }

    /// A surface belongs to the axis that it faces most, so that it is found once.
    void addLine(Point from, std::size_t axis, double length) {
        Point to = from;
        to[axis] += length;
        while ((to[axis] - from[axis]) * length > 0) {
            Point normal{};
            const double share = sweep(from, to, 0, normal);
            if (!(share < 1)) {
                return;
            }
            from[axis] += (to[axis] - from[axis]) * std::max(share, 0.0);
            const double facing = normal[axis] * (length > 0 ? -1 : 1);
            if (share > 0 && facing > 0 && std::isfinite(normal[0] + normal[1] + normal[2]) &&
                std::ranges::all_of(normal, [&](double part) { return std::abs(part) <= facing * 1.001; })) {
                found.push_back({from, normal});
            }
            from[axis] += std::copysign(surveySpacing, length);
        }
    }

    const TwoshotInput& m_input;
};

} // namespace

std::vector<SurfacePoint> Surveyor::advance(const TwoshotInput& input, const TwoshotFrame& frame, double seconds) {
    // A slow game must keep up with its player too.
    const double budget = std::clamp(seconds, 1 / 60.0, 0.1) * sweepsASecond;
    Point player = std::to_array(input.player->position);
    player[2] += input.player->frame_height;
    Scan scan(input);
    for (const Cube& cube : waitingAround(player, std::to_array(frame.position))) {
        if (!input.sweep || scan.sweeps >= budget) {
            break;
        }
        if (m_done.insert(cube).second) {
            scan.addCube({cube[0] * cubeSide, cube[1] * cubeSide, cube[2] * cubeSide + gridOrigin[2]});
        }
    }
    return std::move(scan.found);
}

std::vector<Surveyor::Cube> Surveyor::waitingAround(const Point& one, const Point& other) const {
    constexpr int reach = 6;
    constexpr int reachUp = 3;
    std::vector<std::pair<int, Cube>> ranked;
    for (const Point& centre : {one, other}) {
        const auto along = [&](std::size_t axis) {
            return static_cast<int>(std::floor((centre[axis] - gridOrigin[axis]) / cubeSide));
        };
        for (int x = -reach; x <= reach; ++x) {
            for (int y = -reach; y <= reach; ++y) {
                for (int z = -reachUp; z <= reachUp && x * x + y * y <= reach * reach; ++z) {
                    if (const Cube cube{along(0) + x, along(1) + y, along(2) + z}; !m_done.contains(cube)) {
                        ranked.emplace_back(x * x + y * y + z * z, cube);
                    }
                }
            }
        }
    }
    std::ranges::sort(ranked);
    std::vector<Cube> cubes;
    std::ranges::transform(ranked, std::back_inserter(cubes), &std::pair<int, Cube>::second);
    return cubes;
}

} // namespace twoshot::live
