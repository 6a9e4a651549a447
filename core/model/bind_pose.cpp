#include "core/model/bind_pose.h"

#include <algorithm>
#include <map>

namespace twoshot {
namespace {

/// From the space that a skin was bound in to the file's, going by one of its joints at rest.
glm::dmat3 bindSpaceOf(const Model& model, const Joint& joint) {
    glm::dmat3 carrier(matrixAt(model, {}, 0, joint.node) * joint.offset);
    for (const int axis : {0, 1, 2}) {
        // The bone may lean, so each axis is squared up to the nearest.
        const Vec3 size = glm::abs(carrier[axis]);
        carrier[axis] = glm::sign(carrier[axis]) * glm::step(std::max({size.x, size.y, size.z}), size) * length(size);
    }
    return carrier;
}

/// The vertices of the largest skinned part. Each mesh may be bound in a space of its own, so only one can be used.
std::vector<const ModelVertex*> largestSkinOf(const Model& model) {
    std::vector<std::vector<const ModelVertex*>> skins(std::max<std::size_t>(model.parts.size(), 1));
    for (const ModelVertex& vertex : model.vertices) {
        if (vertex.isSkinned) {
            skins[vertex.part].push_back(&vertex);
        }
    }
    return std::move(*std::ranges::max_element(skins, {}, [](const auto& skin) { return skin.size(); }));
}

bool turnAlike(const glm::dmat3& one, const glm::dmat3& other) {
    constexpr double slack = 0.02;
    return distance(one[0], other[0]) + distance(one[1], other[1]) <= slack * length(one[0]);
}

} // namespace

Bounds boundsAsBound(const Model& model) {
    Bounds bounds;
    if (model.vertices.empty() || !std::ranges::all_of(model.vertices, &ModelVertex::isSkinned)) {
        return bounds;
    }
    const glm::dmat3 space = bindSpaceOf(model, *std::ranges::min_element(model.joints, {}, &Joint::node));
    for (const ModelVertex& vertex : model.vertices) {
        bounds.include(space * Vec3(vertex.position));
    }
    return bounds;
}

std::vector<glm::dmat4> standingMatricesOf(const Model& model, std::vector<glm::dmat4> rest) {
    const std::vector<const ModelVertex*> skin = largestSkinOf(model);
    std::map<std::uint32_t, const Joint*> joints;
    for (const ModelVertex* vertex : skin) {
        const Joint& heaviest = model.joints[vertex->joints[0]];
        joints.emplace(heaviest.node, &heaviest);
    }
    const auto carrierOf = [&](const Joint* joint) { return glm::dmat3(rest[joint->node] * joint->offset); };
    if (std::ranges::all_of(joints, [&](const auto& entry) {
            return turnAlike(carrierOf(joints.begin()->second), carrierOf(entry.second));
        })) {
        return rest;
    }
    glm::dmat4 space(bindSpaceOf(model, *joints.begin()->second));
    const Vec3 up = transpose(model.axes)[2];
    double lowest = HUGE_VAL;
    for (const ModelVertex* vertex : skin) {
        lowest = std::min(lowest, dot(up, glm::dmat3(space) * Vec3(vertex->position)));
    }
    // Only a skin that reaches below its origin, as one that is bound about its hips does, is raised.
    space[3] = {up * std::max(-lowest, 0.0), 1};
    for (std::uint32_t node = 0; node < rest.size(); ++node) {
        const ModelNode& own = model.nodes[node];
        if (const auto joint = joints.find(node); joint != joints.end()) {
            rest[node] = space * inverse(joint->second->offset);
        } else if (own.parent) {
            rest[node] = rest[*own.parent] * own.matrix;
        }
    }
    return rest;
}

} // namespace twoshot
