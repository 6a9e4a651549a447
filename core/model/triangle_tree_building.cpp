#include "core/model/triangle_tree.h"

#include <glm/common.hpp>

#include <algorithm>
#include <span>
#include <tuple>

namespace twoshot {

/// Splits by the surface area heuristic, which parts a room's walls from each other and so leaves its air in few boxes.
class TriangleTree::Builder {
public:
    explicit Builder(TriangleTree& tree) : m_nodes(tree.m_nodes), m_items(tree.m_indices.size() / 3) {
        for (std::size_t corner = 0; corner < tree.m_indices.size(); ++corner) {
            const glm::vec3 point = tree.pointAt(corner);
            m_items[corner / 3].box.include({point, point});
            m_items[corner / 3].triangle = static_cast<std::int32_t>(corner / 3);
        }
        addNode(groupOf(m_items), 0);
    }

private:
    struct Box {
        glm::vec3 low{HUGE_VALF};
        glm::vec3 high{-HUGE_VALF};

        void include(const Box& other) {
            low = glm::min(low, other.low);
            high = glm::max(high, other.high);
        }
        double area() const {
            const Vec3 size = glm::max(high - low, 0.0F);
            return size.x * size.y + size.y * size.z + size.z * size.x;
        }
    };

    struct Item {
        Box box;
        std::int32_t triangle = 0;
    };

    struct Group {
        std::span<Item> items;
        Box box;
    };

    static constexpr std::size_t binCount = 12;

    static Group groupOf(std::span<Item> items) {
        Group group{items, {}};
        std::ranges::for_each(items, [&](const Item& item) { group.box.include(item.box); });
        return group;
    }

    static std::size_t binOf(const Item& item, const Box& whole, int axis) {
        const float middle = (item.box.low[axis] + item.box.high[axis]) / 2;
        const float place = (middle - whole.low[axis]) / (whole.high[axis] - whole.low[axis]) * binCount;
        return place > 0 ? static_cast<std::size_t>(std::min(place, binCount - 1.0F)) : 0;
    }

    /// Moves the items of the cheapest first half to the front, and counts them. 0 if no plane parts them.
    static std::size_t partitionByArea(const Group& group) {
        // A sample is enough to choose by.
        const std::size_t stride = group.items.size() / 256 + 1;
        std::tuple best(HUGE_VAL, 0, std::size_t{0});
        for (int axis = 0; axis < 3; ++axis) {
            std::array<Box, binCount> boxes;
            std::array<double, binCount> counts{};
            for (std::size_t i = 0; i < group.items.size(); i += stride) {
                const std::size_t bin = binOf(group.items[i], group.box, axis);
                boxes[bin].include(group.items[i].box);
                ++counts[bin];
            }
            std::array<double, binCount> costBelow{};
            Box side;
            double count = 0;
            for (std::size_t bin = 1; bin < binCount; ++bin) {
                side.include(boxes[bin - 1]);
                count += counts[bin - 1];
                costBelow[bin] = count > 0 ? count * side.area() : HUGE_VAL;
            }
            side = {};
            count = 0;
            for (std::size_t bin = binCount - 1; bin > 0; --bin) {
                side.include(boxes[bin]);
                count += counts[bin];
                best = count > 0 ? std::min(best, {costBelow[bin] + count * side.area(), axis, bin}) : best;
            }
        }
        const auto isBelow = [&](const Item& item) {
            return binOf(item, group.box, std::get<1>(best)) < std::get<2>(best);
        };
        return group.items.size() - std::ranges::partition(group.items, isBelow).size();
    }

    std::int32_t addNode(const Group& whole, int depth) {
        // Halving from here on bounds the depth, whatever the mesh.
        constexpr int deepest = 24;
        std::array<Group, width> parts{whole};
        Node node{.count = 1};
        for (; node.count < std::min(width, whole.items.size()); ++node.count) {
            Group& largest =
                *std::ranges::max_element(parts.data(), parts.data() + node.count, {}, [](const Group& part) {
                    return part.items.size() > 1 ? part.box.area() : -1;
                });
            const std::size_t below = depth < deepest && whole.items.size() > width ? partitionByArea(largest) : 0;
            const std::size_t half = below > 0 ? below : largest.items.size() / 2;
            parts[node.count] = groupOf(largest.items.subspan(half));
            largest = groupOf(largest.items.first(half));
        }
        const std::size_t index = m_nodes.size();
        m_nodes.emplace_back();
        for (std::size_t i = 0; i < node.count; ++i) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                node.low[axis][i] = parts[i].box.low[static_cast<int>(axis)];
                node.high[axis][i] = parts[i].box.high[static_cast<int>(axis)];
            }
            node.children[i] = parts[i].items.size() == 1 ? ~parts[i].items[0].triangle : addNode(parts[i], depth + 1);
        }
        m_nodes[index] = node;
        return static_cast<std::int32_t>(index);
    }

    std::vector<Node>& m_nodes;
    std::vector<Item> m_items;
};

TriangleTree::TriangleTree(std::vector<float> points, std::vector<int> indices)
    : m_points(std::move(points)), m_indices(std::move(indices)) {
    const Builder builder(*this);
    const Node& root = m_nodes.front();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        m_extent = std::max<double>({m_extent, -std::ranges::min(root.low[axis]), std::ranges::max(root.high[axis])});
    }
}

} // namespace twoshot
