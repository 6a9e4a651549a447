#include "core/evaluator/blending/inertial_blend.h"

#include "core/base/angles.h"
#include "core/evaluator/blending/framing.h"

namespace twoshot {

InertialBlend::InertialBlend(const MovingFraming& from, const MovingFraming& to, double duration, Ease ease)
    : m_gap{difference(from.value, to.value), {}}, m_duration(duration), m_ease(ease) {
    for (std::size_t i = 0; i < m_gap.rate.channels.size(); ++i) {
        m_gap.rate.channels[i] = from.rate.channels[i] - to.rate.channels[i];
    }
}

bool InertialBlend::isRunning() const {
    return m_elapsed < m_duration - timeEpsilon;
}

CameraPose InertialBlend::towards(const CameraPose& goal, const Vec3& subject) const {
    if (!isRunning()) {
        return goal;
    }
    // With the default ease this is a cubic Hermite curve, from the first offset and velocity to rest at zero.
    const double fraction = m_elapsed / m_duration;
    const double left = 1 - eased(m_ease, fraction);
    const double coasting = m_elapsed * (1 - fraction) * (1 - fraction);

    Framing framing = framingOf(goal, subject);
    for (std::size_t i = 0; i < framing.channels.size(); ++i) {
        framing.channels[i] += m_gap.value.channels[i] * left + m_gap.rate.channels[i] * coasting;
    }
    return cameraOf(framing, subject);
}

} // namespace twoshot
