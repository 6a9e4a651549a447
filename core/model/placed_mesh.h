#pragma once

#include "core/model/mesh_solid.h"

#include <map>

namespace twoshot {

/// A model as an obstacle in a fight. The sweep is taken into the model's own space, so moving or scaling it builds
/// nothing again.
class PlacedMesh final : public Obstacles {
public:
    /// With no solid it is empty space.
    explicit PlacedMesh(std::shared_ptr<const MeshSolid> solid = {}, PartUses parts = {},
                        const glm::dmat4& placement = glm::dmat4(1));

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;
    /// Adds each solid triangle that a sweep comes near, in the model's space and by its index.
    void gatherAlong(const Vec3& from, const Vec3& to, double radius, std::map<std::size_t, Triangle>& found) const;

    const glm::dmat4& placement() const { return m_placement; }

private:
    Vec3 local(const Vec3& point) const { return {m_inverse * glm::dvec4(point, 1)}; }

    std::shared_ptr<const MeshSolid> m_solid;
    PartUses m_parts;
    glm::dmat4 m_placement;
    glm::dmat4 m_inverse;
};

} // namespace twoshot
