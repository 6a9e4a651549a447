#pragma once

#include "core/fight/figures/appearance.h"

namespace twoshot {

/// An actor's clips, blended at one time.
struct MixedPose {
    /// Of every node of their skeleton, in the actor's space. It is empty for a mannequin that plays no clip.
    std::vector<glm::dmat4> matrices = {};
    /// For a mannequin, how much of the pose is the clips'. The rest is its own motion.
    double clipShare = 0;
};

/// Standing, then moving, then the latest action, then the timeline's rows: each is blended over those before it.
MixedPose mixedPoseAt(const FightActor& actor, const Appearance& appearance, double time);

} // namespace twoshot
