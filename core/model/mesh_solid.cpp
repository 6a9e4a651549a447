#include "core/model/mesh_solid.h"

namespace twoshot {
namespace {

/// Keeps the first hit. Of those that touch from the start, it keeps the deepest.
class FirstHit final : public TriangleTree::Visitor {
public:
    FirstHit(const Vec3& from, const Vec3& to, double radius, std::span<const std::uint32_t> parts,
             const PartUses& uses)
        : m_from(from), m_to(to), m_radius(radius), m_parts(parts), m_uses(uses) {}

    const std::optional<Hit>& hit() const { return m_hit; }

    double visit(const Triangle& corners, std::size_t index) override {
        const std::optional<Hit> hit = m_uses[m_parts[index]].isSolid ? sweepTriangle(corners, m_from, m_to, m_radius,
                                                                                      std::clamp(m_order, 0.0, 1.0))
                                                                      : std::nullopt;
        if (hit) {
            const double order =
                hit->fraction > 0 ? hit->fraction : distance(m_from, nearestPointOn(corners, m_from)) - m_radius;
            if (order < m_order) {
                m_order = order;
                m_hit = hit;
            }
        }
        return std::min(m_order, 1.0);
    }

private:
    Vec3 m_from;
    Vec3 m_to;
    double m_radius;
    std::span<const std::uint32_t> m_parts;
    const PartUses& m_uses;

    double m_order = HUGE_VAL;
    std::optional<Hit> m_hit;
};

template <class Visit>
class EveryTriangle final : public TriangleTree::Visitor {
public:
    explicit EveryTriangle(Visit visit) : m_visit(visit) {}

    double visit(const Triangle& corners, std::size_t index) override {
        m_visit(corners, index);
        return 1;
    }

private:
    Visit m_visit;
};

} // namespace

std::optional<Hit> MeshSolid::sweep(const Vec3& from, const Vec3& to, double radius, const PartUses& uses) const {
    FirstHit first(from, to, radius, m_parts, uses);
    m_tree.visitAlong(from, to, radius, first);
    return first.hit();
}

void MeshSolid::gatherAlong(const Vec3& from, const Vec3& to, double radius, const PartUses& uses,
                            std::map<std::size_t, Triangle>& found) const {
    EveryTriangle each([&](const Triangle& corners, std::size_t index) {
        if (uses[m_parts[index]].isSolid && !found.contains(index) && sweepTriangle(corners, from, to, radius)) {
            found[index] = corners;
        }
    });
    m_tree.visitAlong(from, to, radius, each);
}

std::shared_ptr<const MeshSolid> solidOf(const Model& model, std::span<const MeshVertex> mesh) {
    std::vector<int> indices;
    std::vector<std::uint32_t> parts;
    for (std::size_t i = 0; i < model.indices.size(); i += 3) {
        const std::span corners = std::span(model.indices).subspan(i, 3);
        const auto at = [&](std::size_t corner) { return Vec3(mesh[corners[corner]].position); };
        if (const double area = length(cross(at(1) - at(0), at(2) - at(0)));
            area > 0 && std::isfinite(area) && !model.vertices[corners[0]].isSkinned) {
            indices.insert(indices.end(), corners.begin(), corners.end());
            parts.push_back(model.vertices[corners[0]].part);
        }
    }
    if (indices.empty()) {
        return nullptr;
    }
    std::vector<float> points;
    points.reserve(3 * mesh.size());
    for (const MeshVertex& vertex : mesh) {
        points.insert(points.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
    }
    return std::make_shared<MeshSolid>(std::move(points), std::move(indices), std::move(parts));
}

} // namespace twoshot
