#pragma once

#include "core/model/triangle.h"

#include <memory>
#include <vector>

namespace twoshot {

/// Bullet's bounding volume hierarchy, which finds the triangles near a sweep. Any number of threads may ask it.
class TriangleTree {
public:
    class Visitor {
    public:
        virtual ~Visitor() = default;

        /// It may be given a triangle more than once, and in any order.
        virtual void visit(const Triangle& corners, std::size_t index) = 0;
        /// How far along the sweep its first hit so far is, or 1. Nothing further on is looked for.
        virtual double limit() const = 0;
    };

    /// Three numbers to a point, and three indices to a triangle, of which there must be at least one.
    TriangleTree(std::vector<float> points, std::vector<int> indices);
    TriangleTree(const TriangleTree&) = delete;
    TriangleTree& operator=(const TriangleTree&) = delete;
    ~TriangleTree();

    /// Visits every triangle whose bounding box comes within `radius` of the line, along each axis.
    void visitAlong(const Vec3& from, const Vec3& to, double radius, Visitor& visitor) const;

private:
    struct Bullet;

    std::unique_ptr<Bullet> m_bullet;
};

} // namespace twoshot
