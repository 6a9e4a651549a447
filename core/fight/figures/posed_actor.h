#pragma once

#include "core/evaluator/types/actor.h"
#include "core/fight/figures/mannequin.h"
#include "core/fight/figures/mixing.h"

namespace twoshot {

/// An actor at one time. It refers to both `actor` and `staging`, and poses nothing until it is asked.
class PosedActor final : public Skeleton {
public:
    PosedActor(const FightActor& actor, const Staging& staging, double time)
        : m_actor(&actor), m_staging(&staging), m_time(time) {}

    std::optional<Vec3> offsetOf(std::string_view bone) const override;

    /// The offset from their path to the position that the evaluator is given, which is under the Frame Bone if they
    /// have one.
    Vec3 shift() const;

    /// Whether a point of the world is within `margin` of the inside of their head, their trunk or a thick limb.
    bool holds(const Vec3& point, double margin) const;

    /// `floor` is the height of what lies beneath them.
    Figure figure(double floor) const;

private:
    Appearance appearance() const { return {*m_actor, *m_staging}; }
    /// These two are in the space of the actor's path.
    std::optional<Vec3> pointOf(std::string_view bone) const;
    const MixedPose& pose() const;

    const FightActor* m_actor;
    const Staging* m_staging;
    double m_time;
    mutable std::optional<MixedPose> m_pose;
};

} // namespace twoshot
