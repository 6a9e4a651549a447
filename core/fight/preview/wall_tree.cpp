#include "core/fight/preview/wall_tree.h"

#include "core/model/triangle_tree.h"

namespace twoshot {
namespace {

class FirstBoxHit final : public TriangleTree::Visitor {
public:
    FirstBoxHit(const BoxLevel& level, const Vec3& from, const Vec3& to, double radius)
        : m_level(level), m_from(from), m_to(to), m_radius(radius), m_hit(level.sweepGround(from, to, radius)) {}

    const std::optional<Hit>& hit() const { return m_hit; }

    double visit(const Triangle& /*corners*/, std::size_t index) override {
        const std::optional<Hit> hit = m_level.boxes()[index].sweep(m_from, m_to, m_radius);
        if (hit && (!m_hit || std::pair(hit->fraction, index) < std::pair(m_hit->fraction, m_index))) {
            m_hit = hit;
            m_index = index;
        }
        return m_hit ? m_hit->fraction : 1;
    }

private:
    const BoxLevel& m_level;
    Vec3 m_from;
    Vec3 m_to;
    double m_radius;
    std::optional<Hit> m_hit;
    /// The ground also has index 0, so it wins every tie.
    std::size_t m_index = 0;
};

/// Each box goes into the tree as a degenerate triangle along its bounding box's diagonal, which has the same bounds.
TriangleTree treeOf(const std::vector<SolidBox>& boxes) {
    std::vector<float> points;
    std::vector<int> indices;
    for (const SolidBox& box : boxes) {
        const int first = static_cast<int>(points.size() / 3);
        indices.insert(indices.end(), {first, first + 1, first + 1});
        for (const glm::vec3 corner : {box.centre - box.reach, box.centre + box.reach}) {
            points.insert(points.end(), {corner.x, corner.y, corner.z});
        }
    }
    return {std::move(points), std::move(indices)};
}

class WallTree final : public Obstacles {
public:
    explicit WallTree(BoxLevel level) : m_level(std::move(level)), m_tree(treeOf(m_level.boxes())) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        FirstBoxHit first(m_level, from, to, radius);
        m_tree.visitAlong(from, to, cornerReach * radius, first);
        return first.hit();
    }

private:
    BoxLevel m_level;
    TriangleTree m_tree;
};

} // namespace

std::shared_ptr<const Obstacles> solidOf(BoxLevel level) {
    constexpr std::size_t quickerWithoutTree = 48;
    if (level.boxes().size() <= quickerWithoutTree) {
        return std::make_shared<BoxLevel>(std::move(level));
    }
    return std::make_shared<WallTree>(std::move(level));
}

} // namespace twoshot
