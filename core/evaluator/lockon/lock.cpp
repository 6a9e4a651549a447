#include "core/evaluator/lockon/lock.h"

#include "core/base/angles.h"
#include "core/evaluator/blending/framing.h"
#include "core/evaluator/blending/inertial_blend.h"
#include "core/evaluator/lockon/lock_timing.h"

#include <utility>

namespace twoshot {
namespace {

/// Updates the target's position. A target who has left the scene keeps the last one.
TrackedTarget found(TrackedTarget tracked, const Tick& tick) {
    if (const Actor* actor = tick.scene.find(tracked.target.actor)) {
        tracked.point = tick.scene.pointOf(*actor, tracked.target.point, tick.time);
        tracked.height = actor->height;
        tracked.headroom = tick.scene.topOf(*actor, tick.time).z - tracked.point.z;
    }
    return tracked;
}

} // namespace

Lock::Lock(const TargetRef& target, Preset preset, const LockStart& lockStart, bool isConversation, const Tick& tick,
           std::optional<double> floor)
    : m_tracked(found({target}, tick)), m_isConversation(isConversation),
      m_framer(std::move(preset), m_tracked, lockStart, isConversation, tick, floor) {}

void Lock::advance(const Tick& tick, std::optional<double> floor) {
    m_tracked = found(m_tracked, tick);
    m_framer.advance(m_tracked, tick, floor);
    if (m_outgoing) {
        m_outgoing->advance(m_tracked, tick, floor);
        m_blendElapsed += tick.seconds;
        blend(tick.player());
    }
}

void Lock::retarget(const TargetRef& target, const Tick& tick, std::optional<double> floor) {
    m_tracked = found({target}, tick);
    m_framer.retarget(m_tracked, tick, floor);
    if (m_outgoing) {
        m_outgoing->retarget(m_tracked, tick, floor);
        blend(tick.player());
    }
}

double Lock::changePreset(Preset preset, const Tick& tick, std::optional<double> floor) {
    const Rotation heading = camera().pose.rotation;
    m_outgoing =
        std::exchange(m_framer, Framer(std::move(preset), m_tracked, {heading}, m_isConversation, tick, floor));

    const LockOnPreset& before = m_outgoing->preset().settings();
    const Rotation& after = m_framer.output().camera.pose.rotation;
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
    if (m_blendElapsed >= m_blendTime - timeEpsilon) {
        finishBlend();
        return;
    }
    Framing from = framingOf(m_outgoing->output().camera, player);
    const Framing to = framingOf(m_framer.output().camera, player);
    m_yawGap = unwrapNear(from.channels[Framing::Yaw] - to.channels[Framing::Yaw], m_yawGap);
    from.channels[Framing::Yaw] = to.channels[Framing::Yaw] + m_yawGap;
    m_blended = cameraOf(mixed(from, to, smoothstep(m_blendElapsed / m_blendTime)), player);
}

} // namespace twoshot
