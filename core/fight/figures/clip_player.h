#pragma once

#include "core/fight/figures/appearance.h"

namespace twoshot {

/// When a row plays, in the fight's time.
Interval timesOf(const PlayedClip& played, const Appearance& appearance);

/// Plays one clip on an actor: trimmed, looped, retargeted, and with its root motion separated from its pose.
/// It refers to `played`.
class ClipPlayer {
public:
    /// Empty if the actor has no such clip, or it does not fit their skeleton.
    static std::optional<ClipPlayer> of(const PlayedClip& played, const Appearance& appearance);

    SkeletonPose skeletonPoseAt(double time) const;

    /// How far the root has gone over the ground since the row began.
    Vec3 travelAt(double time) const;

    /// The offset that keeps the pose over the actor's feet. For a clip played in place, only its steady travel is
    /// removed.
    Vec3 shiftAt(double time) const;

private:
    ClipPlayer(const PlayedClip& played, const FoundClip& found, const Appearance& appearance);

    /// The number of finished loops, and the time within the next.
    std::pair<double, double> placeAt(double time) const;
    Vec3 onGround(const glm::dmat4& matrix) const { return Vec3(m_placement * matrix[3]) * Vec3(1, 1, 0); }
    Vec3 rootAt(double into) const;

    const PlayedClip* m_played;
    const ModelClip* m_clip;
    const Model* m_source;
    std::optional<Retargeter> m_retargeter;
    /// From the clip's own space to the actor's.
    glm::dmat4 m_placement;
    Interval m_times;
    double m_from;
    double m_length;
    /// The topmost node that travels.
    std::optional<std::size_t> m_root;
};

/// The staging's fight, with the travel of every clip that has root motion added to its actor's path.
Fight withRootMotion(const Staging& staging);

} // namespace twoshot
