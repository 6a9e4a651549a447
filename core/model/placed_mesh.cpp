#include "core/model/placed_mesh.h"

namespace twoshot {

PlacedMesh::PlacedMesh(std::shared_ptr<const MeshSolid> solid, PartUses parts, const glm::dmat4& placement)
    : m_solid(std::move(solid)), m_parts(std::move(parts)), m_placement(placement), m_inverse(inverse(placement)) {}

std::optional<Hit> PlacedMesh::sweep(const Vec3& from, const Vec3& to, double radius) const {
    const std::optional<Hit> hit =
        m_solid ? m_solid->sweep(local(from), local(to), radius * length(m_inverse[0]), m_parts) : std::nullopt;
    return hit ? std::optional(Hit{hit->fraction, normalize(glm::dmat3(m_placement) * hit->normal)}) : std::nullopt;
}

void PlacedMesh::gatherAlong(const Vec3& from, const Vec3& to, double radius,
                             std::map<std::size_t, Triangle>& found) const {
    if (m_solid) {
        m_solid->gatherAlong(local(from), local(to), radius * length(m_inverse[0]), m_parts, found);
    }
}

} // namespace twoshot
