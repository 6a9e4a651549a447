#include "core/evaluator/lockon/lock.h"

#include "core/base/angles.h"
#include "core/evaluator/move.h"

#include <utility>

namespace twoshot {
namespace {

/// One who has left the scene stays where they were.
Quarry found(Quarry quarry, const Tick& tick) {
    if (const Actor* actor = tick.scene.find(quarry.mark.actor)) {
        quarry.point = tick.scene.pointOf(*actor, quarry.mark.point, tick.time);
        quarry.height = actor->height;
        quarry.headroom = tick.scene.topOf(*actor, tick.time).z - quarry.point.z;
    }
    return quarry;
}

} // namespace

Lock::Lock(const Mark& target, Preset preset, const Outset& outset, bool isAConversation, const Tick& tick,
           std::optional<double> floor)
    : m_quarry(found({target}, tick)), m_isAConversation(isAConversation),
      m_framer(std::move(preset), m_quarry, outset, isAConversation, tick, floor) {}

void Lock::advance(const Tick& tick, std::optional<double> floor) {
    m_quarry = found(m_quarry, tick);
    m_framer.advance(m_quarry, tick, floor);
    if (m_outgoing) {
        m_outgoing->advance(m_quarry, tick, floor);
        m_blendElapsed += tick.seconds;
        blend(tick.player());
    }
}

void Lock::retarget(const Mark& target, const Tick& tick, std::optional<double> floor) {
    m_quarry = found({target}, tick);
    m_framer.retarget(m_quarry, tick, floor);
    if (m_outgoing) {
        m_outgoing->retarget(m_quarry, tick, floor);
        blend(tick.player());
    }
}

double Lock::changePreset(Preset preset, const Tick& tick, std::optional<double> floor) {
    const Rotation heading = camera().pose.rotation;
    m_outgoing =
        std::exchange(m_framer, Framer(std::move(preset), m_quarry, {heading}, m_isAConversation, tick, floor));

    const LockOnPreset& before = m_outgoing->preset().settings();
    const Rotation& after = m_framer.framed().camera.pose.rotation;
    const bool changesStyle = before.camera.holdAngle.enabled != settings().camera.holdAngle.enabled;
    m_yawGap = wrapDegrees(heading.yaw - after.yaw);
    m_blendElapsed = 0;
    m_blendTime = changesStyle ? settings().timing.styleChangeTime : settings().timing.blendTime;
    if (m_blendTime > 0) {
        m_blendTime =
            std::max(m_blendTime, timeWithinTopRate(settings(), std::hypot(m_yawGap, heading.pitch - after.pitch)));
    }
    blend(tick.player());
    return m_blendTime;
}

void Lock::finishBlend() {
    m_outgoing.reset();
}

void Lock::blend(const Vec3& player) {
    if (m_blendElapsed >= m_blendTime - instant) {
        finishBlend();
        return;
    }
    Framing from = framingOf(m_outgoing->framed().camera, player);
    const Framing to = framingOf(m_framer.framed().camera, player);
    m_yawGap = windNear(from.channels[Framing::Yaw] - to.channels[Framing::Yaw], m_yawGap);
    from.channels[Framing::Yaw] = to.channels[Framing::Yaw] + m_yawGap;
    m_blended = cameraOf(mixed(from, to, smoothstep(m_blendElapsed / m_blendTime)), player);
}

} // namespace twoshot
