#include "core/model/triangle_tree.h"

#include <glm/common.hpp>

#include <algorithm>

namespace twoshot {

class TriangleTree::Walk {
public:
    Walk(const TriangleTree& tree, const Vec3& from, const Vec3& to, double radius, Visitor& visitor)
        : m_tree(tree), m_visitor(visitor), m_from(from), m_travel(to - from),
          // It covers the rounding to floats.
          m_reach(radius + 1e-6 * (tree.m_extent + length(from) + length(m_travel))),
          m_perSquare(1 / std::max(dot(m_travel, m_travel), 1e-18)), m_isSphere(radius > 0) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto along = static_cast<int>(axis);
            m_fromLow[axis] = static_cast<float>(from[along] + m_reach);
            m_fromHigh[axis] = static_cast<float>(from[along] - m_reach);
            m_perTravel[axis] = static_cast<float>(std::abs(m_travel[along]) > 1e-18 ? 1 / m_travel[along] : 1e18);
        }
    }

    void enter(const Node& node) {
        const auto [enters, leaves] = crossingsOf(node);
        std::array<std::pair<double, std::int32_t>, width> met;
        std::size_t count = 0;
        for (std::size_t i = 0; i < node.count; ++i) {
            if (enters[i] <= leaves[i]) {
                const double time = m_isSphere ? timeOfSphere(node, i, enters[i]) : enters[i];
                std::size_t place = count++;
                for (; place > 0 && met[place - 1].first > time; --place) {
                    met[place] = met[place - 1];
                }
                met[place] = {time, node.children[i]};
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
    /// When the line enters and leaves each box, grown by the radius.
    std::pair<Row, Row> crossingsOf(const Node& node) const {
        Row enters{};
        Row leaves;
        leaves.fill(static_cast<float>(std::max(m_limit, 0.0) + 1e-6));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t i = 0; i < width; ++i) {
                const float one = (node.low[axis][i] - m_fromLow[axis]) * m_perTravel[axis];
                const float other = (node.high[axis][i] - m_fromHigh[axis]) * m_perTravel[axis];
                const float first = one < other ? one : other;
                const float last = one > other ? one : other;
                enters[i] = enters[i] > first ? enters[i] : first;
                leaves[i] = leaves[i] < last ? leaves[i] : last;
            }
        }
        return {enters, leaves};
    }

    /// No later than when the sphere meets the box, or minus how deep it may be in it from the start.
    double timeOfSphere(const Node& node, std::size_t i, double enters) const {
        const Vec3 low(node.low[0][i], node.low[1][i], node.low[2][i]);
        const Vec3 high(node.high[0][i], node.high[1][i], node.high[2][i]);
        if (enters == 0) {
            const Vec3 gap = glm::clamp(m_from, low, high) - m_from;
            if (dot(gap, gap) < m_reach * m_reach) {
                return length(gap) - m_reach;
            }
        }
        // A box that is grown by the radius has corners that no sphere reaches. The ball round a small box fits better.
        const double squaredSize = dot(high - low, high - low);
        if (squaredSize > 4 * m_reach * m_reach) {
            return enters;
        }
        const Vec3 offset = (low + high) * 0.5 - m_from;
        const double reach = m_reach + 0.5 * std::sqrt(squaredSize);
        const double along = dot(offset, m_travel) * m_perSquare;
        const Vec3 aside = offset - m_travel * along;
        const double room = reach * reach - dot(aside, aside);
        return room < 0 ? HUGE_VAL : std::max(along - std::sqrt(room * m_perSquare), enters);
    }

    void visit(std::size_t triangle) {
        const auto corner = [&](std::size_t i) { return Vec3(m_tree.pointAt(3 * triangle + i)); };
        m_limit = m_visitor.visit({corner(0), corner(1), corner(2)}, triangle);
    }

    const TriangleTree& m_tree;
    Visitor& m_visitor;
    Vec3 m_from;
    Vec3 m_travel;
    double m_reach;
    double m_perSquare;
    bool m_isSphere;
    std::array<float, 3> m_fromLow{};
    std::array<float, 3> m_fromHigh{};
    std::array<float, 3> m_perTravel{};
    double m_limit = 1;
};

void TriangleTree::visitAlong(const Vec3& from, const Vec3& to, double radius, Visitor& visitor) const {
    Walk(*this, from, to, radius, visitor).enter(m_nodes.front());
}

} // namespace twoshot
