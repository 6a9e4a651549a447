#pragma once

#include "core/audit/finding.h"
#include "core/evaluator/frame.h"
#include "core/evaluator/input.h"
#include "core/evaluator/shot/shot_space.h"

namespace twoshot {

/// One frame, as the rules see it. It refers to the step's input and frame.
struct Sample {
    Sample(double now, const Input& world, const Frame& shown, bool isWithoutLocks);

    /// Whether a lock has arrived, and nothing else has the picture.
    bool isFraming() const;
    /// Whether the rig has the picture, in a fight where that is all there is to judge.
    bool isFollowing() const;
    /// The degrees a second that the player is asking for.
    double steering() const;
    /// Nothing for a point that is outside the picture.
    std::optional<Spot> seenAt(const Vec3& point) const;

    /// The setting for whatever has the camera.
    Remedy remedy(std::string_view ofALock, std::string_view ofARig) const;

    double time;
    const Input& input;
    const Frame& frame;
    /// Without shakes and kicks, which are judged apart from the rest.
    const Pose& pose;
    View view;
    Body player;
    /// Whoever is locked; in a shot with no lock, the nearest other.
    const Actor* opponent = nullptr;
    std::optional<Body> target;
    /// The point of the target that is framed.
    Vec3 targetPoint{0};

private:
    bool m_isWithoutLocks;
};

} // namespace twoshot
