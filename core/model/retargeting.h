#pragma once

#include "core/model/stage_model.h"

namespace twoshot {

/// A model's skeleton, with the corrections to its guessed bones.
struct MappedSkeleton {
    const StageModel* model;
    std::span<const BoneMatch> matches = {};

    HumanBones bones() const { return matches.empty() ? model->guessedBones : guessHumanBones(model->model, matches); }
};

/// Carries poses from one skeleton to another.
///
/// Each bone of the target turns in the world as its partner does, and keeps its own length. Two exports of one rig are
/// paired by name, bone for bone. Any other two are paired as humans, and their rest poses are first lined up limb by
/// limb, so an A-pose can take a T-pose's clips. It refers to both skeletons' models.
class Retargeter {
public:
    /// `yaw` turns the performance, in degrees to the right.
    Retargeter(const MappedSkeleton& source, const MappedSkeleton& target, double yaw = 0);

    /// False if the two are neither one rig nor both human.
    bool fits() const { return !m_pairs.empty(); }
    bool isOneRig() const { return m_isOneRig; }

    /// From the source's space to the target's.
    const glm::dmat4& transfer() const { return m_transfer; }

    SkeletonPose retarget(const SkeletonPose& sourcePose) const;

private:
    struct Pair {
        std::uint32_t source = 0;
        /// From the source bone's axes to the target's.
        glm::dquat offset{1, 0, 0, 0};
        /// Whether it moves as well as turns. The two bones are then joined at these points of their own.
        bool moves = false;
        Vec3 sourcePoint{0};
        Vec3 targetPoint{0};
    };

    /// Returns the ratio of the two rigs' sizes if all their bones have it, or else nothing.
    std::optional<double> pairByName();
    void pairAsHumans(const HumanBones& source, const HumanBones& target);
    void joinAtHips(const HumanBones& source, const HumanBones& target);

    const StageModel* m_source;
    const StageModel* m_target;
    /// By the target's node.
    std::map<std::uint32_t, Pair> m_pairs;
    glm::dmat4 m_transfer{1};
    bool m_isOneRig = false;
};

/// How far to the right of its rest pose a human faces at a time of its first clip, in degrees.
double headingAt(const StageModel& model, double time);

} // namespace twoshot
