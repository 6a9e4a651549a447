#include "io/import/mesh_solid.h"

#include "core/base/easing.h"
#include "core/model/triangle.h"

#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

namespace twoshot {

namespace {

btVector3 bulletVectorOf(const Vec3& point) {
    return {static_cast<btScalar>(point.x), static_cast<btScalar>(point.y), static_cast<btScalar>(point.z)};
}

/// Keeps the first hit. Of those that touch from the start, it keeps the deepest.
class FirstHit final : public btTriangleCallback {
public:
    FirstHit(const Vec3& from, const Vec3& to, double radius) : m_from(from), m_to(to), m_radius(radius) {}

    const std::optional<Hit>& hit() const { return m_hit; }

    void processTriangle(btVector3* given, int /*part*/, int /*index*/) override {
        const auto corner = [given](int i) { return Vec3(given[i].x(), given[i].y(), given[i].z()); };
        const Triangle corners{corner(0), corner(1), corner(2)};
        if (isOutOfReach(corners)) {
            return;
        }
        if (const std::optional<Hit> hit = sweepTriangle(corners, m_from, m_to, m_radius)) {
            const double order =
                hit->share > 0 ? hit->share : distance(m_from, nearestPointOn(corners, m_from)) - m_radius;
            if (order < m_order) {
                m_order = order;
                m_hit = hit;
            }
        }
    }

private:
    /// Most triangles that the tree offers are small, and beside the way or beyond the first hit so far.
    bool isOutOfReach(const Triangle& corners) const {
        const auto squared = [](const Vec3& vector) { return dot(vector, vector); };
        const Vec3 middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3);
        const double size = std::sqrt(
            std::max({squared(corners[0] - middle), squared(corners[1] - middle), squared(corners[2] - middle)}));
        const Vec3 travel = m_to - m_from;
        const double along = std::min(shareOf(dot(middle - m_from, travel), squared(travel)), m_hit ? m_hit->share : 1);
        const double reach = (size + m_radius) * 1.001;
        return squared(m_from + travel * along - middle) > reach * reach;
    }

    Vec3 m_from;
    Vec3 m_to;
    double m_radius;
    double m_order = HUGE_VAL;
    std::optional<Hit> m_hit;
};

class MeshSolid final : public Obstacles {
public:
    MeshSolid(std::vector<btScalar> points, std::vector<int> indices, double reach)
        : m_points(std::move(points)), m_indices(std::move(indices)), m_slack(reach * 1e-6),
          m_triangles(static_cast<int>(m_indices.size() / 3), m_indices.data(), 3 * sizeof(int),
                      static_cast<int>(m_points.size() / 3), m_points.data(), 3 * sizeof(btScalar)),
          // Uncompressed, since the compressed tree has only 21 bits for a triangle's number.
          m_shape(&m_triangles, false) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        FirstHit first(from, to, radius);
        const Vec3 reach(radius + m_slack);
        if (distance(from, to) <= reach.x) {
            m_shape.processAllTriangles(&first, bulletVectorOf(glm::min(from, to) - reach),
                                        bulletVectorOf(glm::max(from, to) + reach));
        } else {
            // The tree offers all that is along the way, in any order. So for a sphere, which meets many more
            // triangles than a ray does, the near part is asked for first.
            constexpr double firstRadii = 5;
            const double shortest = radius > 0 ? std::max(firstRadii * radius / distance(from, to), 1e-6) : 1;
            for (double done = 0; done < (first.hit() ? first.hit()->share : 1);) {
                const double end = std::min(std::max(3 * done, shortest), 1.0);
                m_shape.performConvexcast(&first, bulletVectorOf(lerp(from, to, done)),
                                          bulletVectorOf(lerp(from, to, end)), bulletVectorOf(-reach),
                                          bulletVectorOf(reach));
                done = end;
            }
        }
        return first.hit();
    }

private:
    std::vector<btScalar> m_points;
    std::vector<int> m_indices;
    /// Covers Bullet's rounding to floats.
    double m_slack;
    btTriangleIndexVertexArray m_triangles;
    /// Its casts only read it, though they are not marked so.
    mutable btBvhTriangleMeshShape m_shape;
};

} // namespace

std::shared_ptr<const Obstacles> solidOf(const StageModel& model) {
    std::vector<int> indices;
    for (std::size_t i = 0; i < model.model.indices.size(); i += 3) {
        const std::span corners = std::span(model.model.indices).subspan(i, 3);
        const auto at = [&](std::size_t corner) { return Vec3(model.mesh[corners[corner]].position); };
        if (const double area = length(cross(at(1) - at(0), at(2) - at(0)));
            area > 0 && std::isfinite(area) && !model.model.vertices[corners[0]].isSkinned) {
            indices.insert(indices.end(), corners.begin(), corners.end());
        }
    }
    if (indices.empty()) {
        return nullptr;
    }
    std::vector<btScalar> points;
    points.reserve(3 * model.mesh.size());
    for (const MeshVertex& vertex : model.mesh) {
        points.insert(points.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
    }
    return std::make_shared<MeshSolid>(std::move(points), std::move(indices),
                                       std::max(length(model.bounds.low), length(model.bounds.high)));
}

} // namespace twoshot
