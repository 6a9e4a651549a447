#pragma once

#include "core/audit/finding.h"
#include "core/evaluator/types/body.h"
#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/input.h"
#include "core/fight/preview/take.h"

namespace twoshot {

/// One frame, as the rules see it. It refers to the take, and to the step's input and frame.
struct Sample {
    Sample(const Take& take, double now, const Input& world, const Frame& shown, bool isWithoutLocks);

    /// Whether a lock has finished blending in, and has the camera.
    bool isFraming() const;
    /// Whether the rig has the camera, in a fight that has no locks.
    bool isFollowing() const;
    /// The degrees per second that the player is asking for.
    double steering() const;
    /// Empty for a point that is outside the picture.
    std::optional<Spot> seenAt(const Vec3& point) const;

    /// Picks the setting that belongs to whichever has the camera.
    Remedy remedy(std::string_view ofLock, std::string_view ofRig) const;

    const Staging& staging;
    double time;
    double fightTime;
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
