#include "core/evaluator/shot/turn_limiter.h"

#include "core/base/angles.h"
#include "core/evaluator/blending/framing.h"
#include "core/evaluator/blending/inertial_blend.h"

#include <utility>

namespace twoshot {

CameraPose TurnLimiter::limit(const CameraPose& camera, const Vec3& subject, double maxRate, double seconds) {
    constexpr double catchingUpSpeed = 8;
    constexpr double caughtUp = 0.01;
    const Vec2 asked(camera.pose.rotation.yaw, camera.pose.rotation.pitch);
    const Vec2 last = std::exchange(m_asked, asked).value_or(asked);
    const Vec2 moved(wrapDegrees(asked.x - last.x), asked.y - last.y);
    const Vec2 wanted = moved + m_lag - damped(m_lag, Vec2(0), catchingUpSpeed, seconds);
    m_lag += moved - wanted * fractionOf(maxRate * seconds, length(wanted));
    m_lag = length(m_lag) < caughtUp ? Vec2(0) : Vec2(wrapDegrees(m_lag.x), m_lag.y);
    if (m_lag == Vec2(0)) {
        return camera;
    }
    Framing framing = framingOf(camera, subject);
    framing.channels[Framing::Yaw] -= m_lag.x;
    framing.channels[Framing::Pitch] -= m_lag.y;
    return cameraOf(framing, subject);
}

} // namespace twoshot
