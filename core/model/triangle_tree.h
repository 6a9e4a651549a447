#pragma once

#include "core/model/triangle.h"

#include <cstdint>
#include <vector>

namespace twoshot {

/// A bounding volume hierarchy that finds the triangles near a sweep. Any number of threads may ask it.
///
/// It is walked nearest first and four boxes at a time. In a room of 64,000 triangles, that is several times as fast
/// as Bullet's tree, whose queries go on past the first hit.
class TriangleTree {
public:
    class Visitor {
    public:
        virtual ~Visitor() = default;

        /// Returns how far along the sweep its first hit so far is, or 1. Nothing further on is looked for. For a
        /// sphere that starts in contact it may be minus the depth, and then nothing shallower is.
        virtual double visit(const Triangle& corners, std::size_t index) = 0;
    };

    /// Three numbers to a point, and three indices to a triangle, of which there must be at least one.
    TriangleTree(std::vector<float> points, std::vector<int> indices);

    /// Visits the triangles whose bounding boxes come within `radius` of the line.
    void visitAlong(const Vec3& from, const Vec3& to, double radius, Visitor& visitor) const;

private:
    class Builder;
    class Walk;

    static constexpr std::size_t width = 4;
    using Row = std::array<float, width>;

    struct Node {
        /// By axis, so that the compiler can test all the boxes at once.
        std::array<Row, 3> low = {};
        std::array<Row, 3> high = {};
        /// A node's index, or the complement of a triangle's.
        std::array<std::int32_t, width> children = {};
        std::size_t count = 0;
    };

    glm::vec3 pointAt(std::size_t corner) const {
        const float* point = &m_points[3 * static_cast<std::size_t>(m_indices[corner])];
        return {point[0], point[1], point[2]};
    }

    std::vector<float> m_points;
    std::vector<int> m_indices;
    std::vector<Node> m_nodes;
    /// The furthest that a point is from the origin, along an axis.
    double m_extent = 0;
};

} // namespace twoshot
