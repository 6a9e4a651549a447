#include "core/model/stage_model.h"

#include "core/base/numbers.h"
#include "core/model/bind_pose.h"

namespace twoshot {

StageModel staged(Model model) {
    StageModel result{std::move(model)};
    const Model& own = result.model;
    const std::vector<glm::dmat4> rest = matricesOf(own, skeletonPoseAt(own, nullptr, 0), glm::dmat4(1));
    result.mesh = skinned(own, rest);
    result.standing = standingMatricesOf(own, rest);
    result.parts = Parts(own);
    result.bulks = bulksOf(own);
    result.guessedBones = guessHumanBones(own);
    for (std::uint32_t node = 0; node < own.nodes.size(); ++node) {
        result.bonesByName.emplace(plainBoneName(own.nodes[node].name), node);
    }
    result.bonesByName.erase("");
    for (const std::uint32_t index : own.indices) {
        result.bounds.include(result.mesh[index].position);
    }
    const auto heightOf = [&](const Bounds& bounds) { return transformed(bounds, glm::dmat4(own.axes)).size().z; };
    if (const Bounds bound = boundsAsBound(own); heightOf(bound) > 1.02 * heightOf(result.bounds)) {
        result.bounds = bound;
    }
    if (!own.hasMesh()) {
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
