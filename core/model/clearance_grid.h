#pragma once

#include "core/base/space.h"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace twoshot {

/// A coarse bound on how far each point is from a set of triangles, so that a sweep can pass through open air without
/// looking at any.
class ClearanceGrid {
public:
    /// Three numbers to a point, and three indices to a triangle.
    ClearanceGrid(std::span<const float> points, std::span<const int> indices);

    double cellSize() const { return m_cellSize; }
    /// No triangle is nearer than this.
    double clearanceAt(const Vec3& point) const {
        const Vec3 place = (point - m_low) * m_perLength;
        const Vec3 inside = glm::clamp(place, Vec3(0), m_last);
        const glm::ivec3 cell(inside);
        const double within = std::max(m_cells[indexOf(cell)] - 1, 0);
        const Vec3 outside = glm::abs(place - inside);
        return std::max({within, outside.x, outside.y, outside.z}) * m_cellSize;
    }

private:
    std::size_t indexOf(const glm::ivec3& cell) const {
        return static_cast<std::size_t>((cell.z * m_counts.y + cell.y) * m_counts.x + cell.x);
    }
    std::size_t mark(const std::array<Vec3, 3>& corners);
    void spread(int way);

    Vec3 m_low{0};
    double m_cellSize = 1;
    double m_perLength = 1;
    glm::ivec3 m_counts{1};
    /// The far corner, in cells.
    Vec3 m_last{0};
    /// How many cells away the nearest one with a triangle is, along whichever axis is furthest.
    std::vector<std::uint8_t> m_cells;
};

} // namespace twoshot
