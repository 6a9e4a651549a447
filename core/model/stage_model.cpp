#include "core/model/stage_model.h"

#include "core/base/numbers.h"

namespace twoshot {

namespace {

/// The bounds of the bind pose, in the scale and axes of the topmost bone. Empty unless every vertex is skinned.
Bounds boundsAsBound(const Model& model) {
    Bounds bounds;
    if (model.vertices.empty() || !std::ranges::all_of(model.vertices, &ModelVertex::isSkinned)) {
        return bounds;
    }
    const Joint& top = *std::ranges::min_element(model.joints, {}, &Joint::node);
    glm::dmat3 carrier(matrixAt(model, {}, 0, top.node) * top.offset);
    for (const int axis : {0, 1, 2}) {
        // The bone may lean, so each axis is squared up to the nearest.
        const Vec3 size = glm::abs(carrier[axis]);
        carrier[axis] = glm::sign(carrier[axis]) * glm::step(std::max({size.x, size.y, size.z}), size) * length(size);
    }
    for (const ModelVertex& vertex : model.vertices) {
        bounds.include(carrier * Vec3(vertex.position));
    }
    return bounds;
}

} // namespace

StageModel staged(Model model) {
    StageModel result{std::move(model)};
    const Model& own = result.model;
    result.rest = matricesOf(own, skeletonPoseAt(own, nullptr, 0), glm::dmat4(1));
    result.mesh = skinned(own, result.rest);
    result.parts = Parts(own);
    result.guessedBones = guessHumanBones(own);
    for (std::uint32_t node = 0; node < own.nodes.size(); ++node) {
        result.bonesByName.emplace(plainBoneName(own.nodes[node].name), node);
    }
    result.bonesByName.erase("");
    for (const std::uint32_t index : own.indices) {
        result.bounds.include(result.mesh[index].position);
    }
    // A file may leave its character crouched or in mid leap, and then the pose that it was bound in is the better
    // measure.
    const auto heightOf = [&](const Bounds& bounds) { return transformed(bounds, glm::dmat4(own.axes)).size().z; };
    if (const Bounds bound = boundsAsBound(own); heightOf(bound) > 1.02 * heightOf(result.bounds)) {
        result.bounds = bound;
    }
    if (own.indices.empty()) {
        const ModelClip* clip = own.clips.empty() ? nullptr : &own.clips.front();
        for (const glm::dmat4& matrix : matricesOf(own, skeletonPoseAt(own, clip, 0), glm::dmat4(1))) {
            result.bounds.include(matrix[3]);
        }
    }
    return result;
}

Vec3 sizeOf(const StageModel& model, ModelFile file) {
    file.yaw = 0;
    return transformed(model.bounds, placementOf(model.model, file)).size();
}

Phrase factsOf(const StageModel& model, const ModelFile& file) {
    const Vec3 size = sizeOf(model, file);
    return {uiText("Model", "%1 cm tall, %2 by %3 m. Triangles: %4. Clips: %5."),
            {roundedText(size.z, 1), roundedText(size.x / 100), roundedText(size.y / 100),
             std::to_string(model.model.indices.size() / 3), std::to_string(model.model.clips.size())}};
}

} // namespace twoshot
