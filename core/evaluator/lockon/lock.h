#pragma once

#include "core/evaluator/lockon/framer.h"

namespace twoshot {

/// The camera of one lock-on. It runs the Framer of the active preset, and blends from the previous preset's when that
/// changes.
class Lock {
public:
    /// The target must be in the scene. `floor` is the lowest height for the camera.
    Lock(const TargetRef& target, Preset preset, const LockStart& lockStart, bool isConversation, const Tick& tick,
         std::optional<double> floor);

    void advance(const Tick& tick, std::optional<double> floor);
    void retarget(const TargetRef& target, const Tick& tick, std::optional<double> floor);

    /// Starts a blend to another preset, and returns its duration. Any blend in progress is dropped.
    double changePreset(Preset preset, const Tick& tick, std::optional<double> floor);
    void finishBlend();
    bool isBlending() const { return m_outgoing.has_value(); }

    const TargetRef& target() const { return m_tracked.target; }
    /// Where the target was last seen in the scene.
    const Vec3& targetPoint() const { return m_tracked.point; }
    double targetHeadroom() const { return m_tracked.headroom; }
    bool isConversation() const { return m_isConversation; }
    const Framer& framer() const { return m_framer; }
    const LockOnPreset& settings() const { return m_framer.preset().settings(); }
    const CameraPose& camera() const { return m_outgoing ? m_blended : m_framer.output().camera; }

private:
    void blend(const Vec3& player);

    TrackedTarget m_tracked;
    bool m_isConversation;
    Framer m_framer;

    std::optional<Framer> m_outgoing;
    double m_blendTime = 0;
    double m_blendElapsed = 0;
    /// The yaw from the new camera to the old. It is unwrapped, so that the blend never changes direction.
    double m_yawGap = 0;
    CameraPose m_blended;
};

} // namespace twoshot
