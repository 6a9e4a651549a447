#include "core/model/clearance_grid.h"

#include "core/model/posing.h"

namespace twoshot {

ClearanceGrid::ClearanceGrid(std::span<const float> points, std::span<const int> indices) {
    const auto pointAt = [&](std::size_t corner) {
        const std::span point = points.subspan(3 * static_cast<std::size_t>(indices[corner]));
        return Vec3(point[0], point[1], point[2]);
    };
    Bounds bounds;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        bounds.include(pointAt(corner));
    }
    // In proportion to the triangles, so that it adds a fixed share to the time that loading takes.
    const double cells = std::clamp(5.0 * static_cast<double>(indices.size()), 1e4, 4e6);
    const Vec3 size = glm::max(bounds.size(), std::max({bounds.size().x, bounds.size().y, bounds.size().z}) / 100);
    m_cellSize = std::cbrt(size.x * size.y * size.z / cells);
    m_perLength = 1 / m_cellSize;
    m_low = bounds.low - 1.5 * m_cellSize;
    m_counts = glm::ivec3(bounds.size() * m_perLength) + 4;
    m_last = Vec3(m_counts) - 1.001;
    m_cells.assign(indexOf(m_counts - 1) + 1, UINT8_MAX - 1);
    // Many huge triangles would take too long to mark. The grid then promises no clearance at all.
    const std::size_t mostPieces = 4 * m_cells.size() + indices.size();
    std::size_t pieces = 0;
    for (std::size_t corner = 0; corner < indices.size(); corner += 3) {
        if (pieces > mostPieces) {
            std::ranges::fill(m_cells, 0);
            return;
        }
        pieces += mark({(pointAt(corner) - m_low) * m_perLength, (pointAt(corner + 1) - m_low) * m_perLength,
                        (pointAt(corner + 2) - m_low) * m_perLength});
    }
    spread(1);
    spread(-1);
}

/// The corners are in cells. A large triangle is halved, until its box fits it well.
/// Returns the number of pieces.
std::size_t ClearanceGrid::mark(const std::array<Vec3, 3>& corners) {
    constexpr double slack = 1e-3;
    const Vec3 low = glm::min(corners[0], glm::min(corners[1], corners[2])) - slack;
    const Vec3 high = glm::max(corners[0], glm::max(corners[1], corners[2])) + slack;
    if (const Vec3 size = high - low; std::max({size.x, size.y, size.z}) > 3) {
        const auto lengthOf = [&](std::size_t edge) { return distance(corners[edge], corners[(edge + 1) % 3]); };
        const std::size_t longest = std::ranges::max(std::array<std::size_t, 3>{0, 1, 2}, {}, lengthOf);
        const Vec3 middle = (corners[longest] + corners[(longest + 1) % 3]) / 2.0;
        return mark({corners[longest], middle, corners[(longest + 2) % 3]}) +
               mark({middle, corners[(longest + 1) % 3], corners[(longest + 2) % 3]});
    }
    const glm::ivec3 first(low);
    const glm::ivec3 last(high);
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            std::fill_n(&m_cells[indexOf({first.x, y, z})], last.x - first.x + 1, 0);
        }
    }
    return 1;
}

/// One pass of the chessboard distance transform: each cell from the thirteen neighbours that came before it.
void ClearanceGrid::spread(int way) {
    const auto inOrder = [way](int step, int count) { return way > 0 ? step : count - 1 - step; };
    const auto width = static_cast<std::size_t>(m_counts.x);
    std::vector<std::uint8_t> nearest(width + 2);
    for (int row = 0; row < m_counts.y * m_counts.z; ++row) {
        const int y = inOrder(row % m_counts.y, m_counts.y);
        const int z = inOrder(row / m_counts.y, m_counts.z);
        std::ranges::fill(nearest, UINT8_MAX - 1);
        for (const glm::ivec2& step : {glm::ivec2(-1, 0), {-1, -1}, {0, -1}, {1, -1}}) {
            if (const glm::ivec3 other(0, y + step.x * way, z + step.y * way);
                glm::clamp(other, glm::ivec3(0), m_counts - 1) == other) {
                const std::span cells(&m_cells[indexOf(other)], width);
                std::transform(cells.begin(), cells.end(), nearest.begin() + 1, nearest.begin() + 1,
                               [](auto a, auto b) { return std::min(a, b); });
            }
        }
        std::uint8_t* cells = &m_cells[indexOf({0, y, z})];
        int before = UINT8_MAX - 1;
        for (int step = 0; step < m_counts.x; ++step) {
            const auto x = static_cast<std::size_t>(inOrder(step, m_counts.x));
            before = std::min<int>(cells[x], std::min<int>({before, nearest[x], nearest[x + 1], nearest[x + 2]}) + 1);
            cells[x] = static_cast<std::uint8_t>(before);
        }
    }
}

} // namespace twoshot
