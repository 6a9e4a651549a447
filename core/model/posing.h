#pragma once

#include "core/assets/model_file.h"
#include "core/model/model.h"

namespace twoshot {

// A model at a moment of its clips.

/// By node. One with no pose stands as its matrix has it.
using SkeletonPose = std::vector<std::optional<NodePose>>;

/// `order` has the letters X, Y and Z, starting with the axis that is turned about first.
glm::dquat rotationOfEuler(const Vec3& degrees, std::string_view order);

glm::dmat4 matrixOf(const NodePose& pose);
/// Any shear is lost.
NodePose nodePoseOf(const glm::dmat4& matrix);
/// Relative to its parent.
glm::dmat4 matrixOf(const ModelNode& node, const std::optional<NodePose>& pose);

/// Samples a track at a time of the file, clamped to its ends.
glm::dvec4 valueAt(const ModelTrack& track, double time);
/// A null clip leaves the model at rest.
SkeletonPose skeletonPoseAt(const Model& model, const ModelClip* clip, double time);
void blendTowards(SkeletonPose& skeletonPose, const SkeletonPose& goal, double fraction, const Model& model);

/// Every node's matrix in the space that `placement` leads to.
std::vector<glm::dmat4> matricesOf(const Model& model, const SkeletonPose& skeletonPose, const glm::dmat4& placement);
/// The same for one node, without posing the rest.
glm::dmat4 matrixAt(const Model& model, std::span<const ModelClip> clips, double time, std::size_t node);

/// From the file's space to the world's, or to its actor's.
glm::dmat4 placementOf(const Model& model, const ModelFile& file);

/// A vertex ready to draw.
struct MeshVertex {
    glm::vec3 position;
    glm::vec3 normal;
    Paint paint;
};

std::vector<MeshVertex> skinned(const Model& model, const std::vector<glm::dmat4>& matrices);

struct Bounds {
    Vec3 low{HUGE_VAL};
    Vec3 high{-HUGE_VAL};

    void include(const Vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    Vec3 size() const { return glm::max(high - low, 0.0); }
};

Bounds transformed(const Bounds& bounds, const glm::dmat4& matrix);

} // namespace twoshot
