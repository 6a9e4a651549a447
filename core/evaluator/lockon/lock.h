#pragma once

#include "core/evaluator/lockon/framer.h"

namespace twoshot {

/// The camera of a lock: one preset's, or a blend of two while one gives way to another.
class Lock {
public:
    /// The target must be in the scene. `floor` is the lowest that the camera may stand.
    Lock(const Mark& target, Preset preset, const Outset& outset, bool isAConversation, const Tick& tick,
         std::optional<double> floor);

    void advance(const Tick& tick, std::optional<double> floor);
    void retarget(const Mark& target, const Tick& tick, std::optional<double> floor);

    /// Starts the blend to another preset, and gives its length. Any blend in progress is dropped.
    double changePreset(Preset preset, const Tick& tick, std::optional<double> floor);
    void finishBlend();
    bool isBlending() const { return m_outgoing.has_value(); }

    const Mark& target() const { return m_quarry.mark; }
    /// Where the target was last seen in the scene.
    const Vec3& targetPoint() const { return m_quarry.point; }
    double targetHeadroom() const { return m_quarry.headroom; }
    bool isAConversation() const { return m_isAConversation; }
    const Framer& framer() const { return m_framer; }
    const LockOnPreset& settings() const { return m_framer.preset().settings(); }
    const CameraPose& camera() const { return m_outgoing ? m_blended : m_framer.framed().camera; }

private:
    void blend(const Vec3& player);

    Quarry m_quarry;
    bool m_isAConversation;
    Framer m_framer;

    std::optional<Framer> m_outgoing;
    double m_blendTime = 0;
    double m_blendElapsed = 0;
    /// From the new camera to the old. It is kept wound, so that the blend picks its way round once.
    double m_yawGap = 0;
    CameraPose m_blended;
};

} // namespace twoshot
