#pragma once

#include "core/base/spring.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Aims a camera that collision has moved, and widens its lens, to keep the subject and the target near their authored
/// positions on screen. It changes nothing for a camera at its authored position.
class Reframing {
public:
    struct Moved {
        const Pose& authored;
        Vec3 position;
        /// The degrees that collision has swung the camera round the subject.
        double swing;
        double widestFieldOfView;
    };

    /// Returns the final pose. With `seconds` empty, as after a cut, it skips the smoothing.
    Pose reframe(const Moved& moved, const CollisionRequest& request, double aspect, std::optional<double> seconds);

    bool isAtRest() const { return m_yaw.value() == 0 && m_pitch.value() == 0 && m_widening.value() == 0; }
    /// The degrees that the aim has been turned off the subject.
    double turn() const { return std::hypot(m_yaw.value(), m_pitch.value()); }
    double widening() const { return m_widening.value(); }

    /// Call on every tick on which `reframe` is not called, to keep track of the camera's turn rate.
    void follow(const Pose& authored, double seconds) { note(authored.rotation, authored.rotation, seconds); }

    /// Rotates the stored state when the frame of reference changes.
    void turnBy(double degrees) {
        m_last.x += degrees;
        m_lastAuthored.x += degrees;
    }

private:
    static Vec2 turnOf(const Rotation& rotation) { return {rotation.yaw, rotation.pitch}; }

    void holdTurnTo(const Vec2& turn);
    void holdToRate(const Rotation& unturned, const Rotation& authored, double maxTurn);
    void holdToAcceleration(const Rotation& unturned, const Rotation& authored, double seconds);
    void note(const Rotation& shown, const Rotation& authored, double seconds);

    Spring m_yaw;
    Spring m_pitch;
    Spring m_widening;
    /// The shown and authored yaw and pitch of the last tick, and the turn rate that reframing added.
    Vec2 m_last{0};
    Vec2 m_lastAuthored{0};
    Vec2 m_addedRate{0};
};

} // namespace twoshot
