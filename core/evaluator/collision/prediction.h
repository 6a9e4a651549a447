#pragma once

#include "core/evaluator/collision/probe.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Extrapolates the subject, the target and the authored arm from their latest velocities.
class Prediction {
public:
    /// `seconds` have passed since the last sample.
    void sample(const ArmScene& scene, double seconds);

    /// How long the subject has stood still.
    double stillFor() const { return m_stillFor; }

    /// The scene `time` after the last sample. Both fighters slide along whatever they would walk into.
    ArmScene after(double time, const Probe& probe, bool movesTarget) const;

    /// Drops the last sample, so that a change of coordinates is not mistaken for motion.
    void forget() { m_last.reset(); }

private:
    std::optional<ArmScene> m_last;
    Vec3 m_velocity{0};
    Vec3 m_targetVelocity{0};
    double m_yawRate = 0;
    double m_stillFor = 0;
};

} // namespace twoshot
