#pragma once

#include "core/model/parts.h"
#include "core/model/posing.h"
#include "core/model/triangle_tree.h"

namespace twoshot {

/// A model's rigid triangles, to sweep against from any number of threads.
///
/// The tree finds the triangles near a sweep, and each is then tested exactly.
class MeshSolid {
public:
    /// `parts` has the part of each triangle.
    MeshSolid(std::vector<float> points, std::vector<int> indices, std::vector<std::uint32_t> parts)
        : m_tree(std::move(points), std::move(indices)), m_parts(std::move(parts)) {}

    /// Parts that are no obstacle are passed over, so changing them builds nothing again.
    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius, const PartUses& uses) const;
    void gatherAlong(const Vec3& from, const Vec3& to, double radius, const PartUses& uses,
                     std::map<std::size_t, Triangle>& found) const;

private:
    TriangleTree m_tree;
    std::vector<std::uint32_t> m_parts;
};

/// `mesh` is the model at rest. Null when it has no rigid triangle.
std::shared_ptr<const MeshSolid> solidOf(const Model& model, std::span<const MeshVertex> mesh);

} // namespace twoshot
