#include "core/model/bulk.h"

#include <map>

namespace twoshot {

std::vector<Bulk> bulksOf(const Model& model) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, Bounds> boxes;
    for (const ModelVertex& vertex : model.vertices) {
        const auto heaviest =
            static_cast<std::size_t>(std::ranges::max_element(vertex.weights) - vertex.weights.begin());
        if (vertex.weights[heaviest] > 0) {
            boxes[{vertex.joints[heaviest], vertex.part}].include(vertex.position);
        }
    }
    std::vector<Bulk> bulks;
    bulks.reserve(boxes.size());
    for (const auto& [carrier, bounds] : boxes) {
        bulks.push_back({carrier.first, carrier.second, bounds});
    }
    return bulks;
}

bool holds(const Bulk& bulk, const Model& model, std::span<const glm::dmat4> matrices, const Vec3& point, double margin,
           double thinnest) {
    const Joint& joint = model.joints[bulk.joint];
    const glm::dmat4 carrier = matrices[joint.node] * joint.offset;
    const Vec3 offset = point - Vec3(carrier * glm::dvec4(bulk.bounds.low + bulk.bounds.size() / 2.0, 1));
    Vec3 within(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along(carrier[axis]);
        const double thickness = bulk.bounds.size()[axis] * length(along);
        if (!(thickness >= thinnest)) {
            return false;
        }
        within[axis] = dot(offset, along) / length(along) / (thickness / 2 + margin);
    }
    return length(within) < 1;
}

} // namespace twoshot
