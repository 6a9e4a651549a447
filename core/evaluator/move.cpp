#include "core/evaluator/move.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

constexpr std::array angleChannels{Framing::Pitch, Framing::Yaw, Framing::Roll};

Framing difference(const Framing& first, const Framing& second) {
    Framing gap;
    for (std::size_t i = 0; i < gap.channels.size(); ++i) {
        gap.channels[i] = first.channels[i] - second.channels[i];
    }
    for (const Framing::Channel angle : angleChannels) {
        gap.channels[angle] = wrapDegrees(gap.channels[angle]);
    }
    return gap;
}

double spreadOf(double fieldOfView) {
    return Lens(fieldOfView, 1).spread().x;
}

} // namespace

Framing framingOf(const CameraPose& camera, const Vec3& subject) {
    const auto& [position, rotation, fieldOfView] = camera.pose;
    const Vec3 local = axesOf(rotation).toLocal(subject - position);
    // Not divided by depth, so that it holds for a subject behind the camera too.
    const double spread = spreadOf(fieldOfView);
    return {{rotation.pitch, rotation.yaw, rotation.roll, fieldOfView, local.x, local.y / spread, local.z / spread,
             camera.focus, camera.arm, camera.opening}};
}

CameraPose cameraOf(const Framing& framing, const Vec3& subject) {
    const auto& [pitch, yaw, roll, lens, depth, across, up, focus, arm, opening] = framing.channels;
    const Rotation rotation{pitch, wrapDegrees(yaw), roll};
    const double fieldOfView = std::clamp(lens, 1.0, 179.0);
    const double spread = spreadOf(fieldOfView);
    const Vec3 position = subject - axesOf(rotation).toWorld({depth, across * spread, up * spread});
    return {{position, rotation, fieldOfView}, std::max(focus, 0.0), std::max(arm, 0.0), std::max(opening, 0.0)};
}

Framing mixed(const Framing& from, const Framing& to, double share) {
    Framing mix;
    for (std::size_t i = 0; i < mix.channels.size(); ++i) {
        mix.channels[i] = lerp(from.channels[i], to.channels[i], share);
    }
    return mix;
}

MovingFraming MovingFraming::between(const Framing& now, const Framing& soon, double seconds) {
    // Anything faster is a cut or a teleport, and carrying it into a move would fling the camera.
    constexpr double fastestTurn = 720;
    constexpr double fastestChange = 5000;

    MovingFraming moving{now, difference(soon, now)};
    for (std::size_t i = 0; i < moving.rate.channels.size(); ++i) {
        double& rate = moving.rate.channels[i];
        const double fastest = i <= Framing::FieldOfView ? fastestTurn : fastestChange;
        rate = std::clamp(rate / seconds, -fastest, fastest);
    }
    return moving;
}

Move::Move(const MovingFraming& from, const MovingFraming& to, double duration, Ease ease)
    : m_gap{difference(from.value, to.value), {}}, m_duration(duration), m_ease(ease) {
    for (std::size_t i = 0; i < m_gap.rate.channels.size(); ++i) {
        m_gap.rate.channels[i] = from.rate.channels[i] - to.rate.channels[i];
    }
}

bool Move::isRunning() const {
    return m_elapsed < m_duration - instant;
}

CameraPose Move::towards(const CameraPose& goal, const Vec3& subject) const {
    if (!isRunning()) {
        return goal;
    }
    // With the default ease, a cubic from the gap and its rate down to rest at nothing.
    const double share = m_elapsed / m_duration;
    const double left = 1 - eased(m_ease, share);
    const double coasting = m_elapsed * (1 - share) * (1 - share);

    Framing framing = framingOf(goal, subject);
    for (std::size_t i = 0; i < framing.channels.size(); ++i) {
        framing.channels[i] += m_gap.value.channels[i] * left + m_gap.rate.channels[i] * coasting;
    }
    return cameraOf(framing, subject);
}

} // namespace twoshot
