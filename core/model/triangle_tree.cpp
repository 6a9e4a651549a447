#include "core/model/triangle_tree.h"

#include "core/base/easing.h"

#include <glm/common.hpp>

#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

namespace twoshot {
namespace {

btVector3 bulletVectorOf(const Vec3& point) {
    return {static_cast<btScalar>(point.x), static_cast<btScalar>(point.y), static_cast<btScalar>(point.z)};
}

class Callback final : public btTriangleCallback {
public:
    explicit Callback(TriangleTree::Visitor& visitor) : m_visitor(visitor) {}

    void processTriangle(btVector3* given, int /*part*/, int index) override {
        const auto corner = [given](int i) { return Vec3(given[i].x(), given[i].y(), given[i].z()); };
        m_visitor.visit({corner(0), corner(1), corner(2)}, static_cast<std::size_t>(index));
    }

private:
    TriangleTree::Visitor& m_visitor;
};

} // namespace

struct TriangleTree::Bullet {
    Bullet(std::vector<float> givenPoints, std::vector<int> givenIndices)
        : points(std::move(givenPoints)), indices(std::move(givenIndices)) {}

    std::vector<float> points;
    std::vector<int> indices;
    btTriangleIndexVertexArray triangles{static_cast<int>(indices.size() / 3), indices.data(), 3 * sizeof(int),
                                         static_cast<int>(points.size() / 3),  points.data(),  3 * sizeof(float)};
    /// Uncompressed, since the compressed tree has only 21 bits for a triangle's number.
    btBvhTriangleMeshShape shape{&triangles, false};
    /// Covers Bullet's rounding to floats.
    double slack = 1e-6 * std::max(shape.getLocalAabbMin().length(), shape.getLocalAabbMax().length());
};

TriangleTree::TriangleTree(std::vector<float> points, std::vector<int> indices)
    : m_bullet(std::make_unique<Bullet>(std::move(points), std::move(indices))) {}

TriangleTree::~TriangleTree() = default;

void TriangleTree::visitAlong(const Vec3& from, const Vec3& to, double radius, Visitor& visitor) const {
    Callback callback(visitor);
    const Vec3 reach(radius + m_bullet->slack);
    if (distance(from, to) <= reach.x) {
        m_bullet->shape.processAllTriangles(&callback, bulletVectorOf(glm::min(from, to) - reach),
                                            bulletVectorOf(glm::max(from, to) + reach));
        return;
    }
    // The tree returns triangles in any order. A sphere meets many more than a ray, so its near part is queried first.
    constexpr double firstRadii = 5;
    const double shortest = radius > 0 ? std::max(firstRadii * radius / distance(from, to), 1e-6) : 1;
    for (double done = 0; done < visitor.limit();) {
        const double end = std::min(std::max(3 * done, shortest), 1.0);
        m_bullet->shape.performConvexcast(&callback, bulletVectorOf(lerp(from, to, done)),
                                          bulletVectorOf(lerp(from, to, end)), bulletVectorOf(-reach),
                                          bulletVectorOf(reach));
        done = end;
    }
}

} // namespace twoshot
