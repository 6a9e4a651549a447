#include "core/model/triangle_tree.h"

#include <glm/common.hpp>

#include <algorithm>

namespace twoshot {

class TriangleTree::Walk {
public:
    Walk(const TriangleTree& tree, const Vec3& from, const Vec3& to, double radius, Visitor& visitor)
        : m_tree(tree), m_visitor(visitor),
          // It covers the rounding to floats.
          m_reach(static_cast<float>(radius + 1e-6 * (tree.m_extent + length(from) + distance(from, to)))),
          m_isSphere(radius > 0) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto along = static_cast<int>(axis);
            const double travel = to[along] - from[along];
            m_from[axis] = static_cast<float>(from[along]);
            m_travel[axis] = static_cast<float>(travel);
            m_perTravel[axis] = static_cast<float>(std::abs(travel) > 1e-18 ? 1 / travel : 1e18);
        }
    }

    void enter(const Node& node) {
        const auto [enters, leaves] = crossingsOf(node);
        const Row times = m_isSphere ? timesOfSphere(node, enters) : enters;
        std::array<std::pair<float, std::int32_t>, width> met;
        std::size_t count = 0;
        for (std::size_t i = 0; i < node.count; ++i) {
            if (std::max(times[i], enters[i]) <= leaves[i]) {
                std::size_t place = count++;
                for (; place > 0 && met[place - 1].first > times[i]; --place) {
                    met[place] = met[place - 1];
                }
                met[place] = {times[i], node.children[i]};
            }
        }
        for (std::size_t i = 0; i < count && met[i].first <= m_limit; ++i) {
            if (const std::int32_t child = met[i].second; child >= 0) {
                enter(m_tree.m_nodes[static_cast<std::size_t>(child)]);
            } else {
                visit(~static_cast<std::uint32_t>(child));
            }
        }
    }

private:
    // The loops over a node's boxes have no branches, so that the compiler can make them vector instructions.
    static float least(float one, float other) { return one < other ? one : other; }
    static float most(float one, float other) { return one > other ? one : other; }

    /// When the line enters and leaves each box, grown by the radius.
    std::pair<Row, Row> crossingsOf(const Node& node) const {
        Row enters{};
        Row leaves;
        leaves.fill(static_cast<float>(std::max(m_limit, 0.0) + 1e-6));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t i = 0; i < width; ++i) {
                const float one = (node.low[axis][i] - m_from[axis] - m_reach) * m_perTravel[axis];
                const float other = (node.high[axis][i] - m_from[axis] + m_reach) * m_perTravel[axis];
                enters[i] = most(enters[i], least(one, other));
                leaves[i] = least(leaves[i], most(one, other));
            }
        }
        return {enters, leaves};
    }

    /// No later than when the sphere meets each box, or minus how deep it may be in it from the start.
    ///
    /// A grown box has corners that no sphere reaches. The distance to a box is convex in time, so a Newton step from
    /// `enters` comes closer to the true time, and never passes it.
    Row timesOfSphere(const Node& node, const Row& enters) const {
        Row squared{};
        Row closing{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t i = 0; i < width; ++i) {
                const float centre = m_from[axis] + m_travel[axis] * enters[i];
                const float gap = least(most(centre, node.low[axis][i]), node.high[axis][i]) - centre;
                squared[i] += gap * gap;
                closing[i] += gap * m_travel[axis];
            }
        }
        Row times;
        for (std::size_t i = 0; i < width; ++i) {
            const float away = std::sqrt(squared[i]);
            const float gap = away - m_reach;
            const float step = most(gap, 0) * away / most(closing[i], 1e-30F);
            const float depth = least(gap, 0);
            times[i] = enters[i] + step + (enters[i] > 0 ? 0 : depth);
        }
        return times;
    }

    void visit(std::size_t triangle) {
        const auto corner = [&](std::size_t i) { return Vec3(m_tree.pointAt(3 * triangle + i)); };
        m_limit = m_visitor.visit({corner(0), corner(1), corner(2)}, triangle);
    }

    const TriangleTree& m_tree;
    Visitor& m_visitor;
    float m_reach;
    bool m_isSphere;
    std::array<float, 3> m_from{};
    std::array<float, 3> m_travel{};
    std::array<float, 3> m_perTravel{};
    double m_limit = 1;
};

void TriangleTree::visitAlong(const Vec3& from, const Vec3& to, double radius, Visitor& visitor) const {
    Walk(*this, from, to, radius, visitor).enter(m_nodes.front());
}

} // namespace twoshot
