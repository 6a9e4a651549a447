#pragma once

#include "core/base/spring.h"
#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// Aims a camera that has been moved, and widens its lens, so that the subject and the target stay as near their
/// authored places on screen as they can. With the camera where it was authored, it changes nothing.
class Reframing {
public:
    struct Moved {
        const Pose& authored;
        Vec3 position;
        /// The degrees that it has gone round the subject.
        double swing;
        double widestFieldOfView;
    };

    /// With no time given, it comes to rest at once.
    Pose reframe(const Moved& moved, const CollisionRequest& request, double aspect, std::optional<double> seconds);

    bool isAtRest() const { return m_yaw.value() == 0 && m_pitch.value() == 0 && m_widening.value() == 0; }
    /// The degrees that the aim has been turned off the subject.
    double turn() const { return std::hypot(m_yaw.value(), m_pitch.value()); }
    double widening() const { return m_widening.value(); }

    /// On each tick that it is not used, so that it knows how fast the camera was turning.
    void follow(const Pose& authored, double seconds) { note(authored.rotation, authored.rotation, seconds); }

    /// For a change of coordinates.
    void turnBy(double degrees) {
        m_last.x += degrees;
        m_lastAuthored.x += degrees;
    }

private:
    static Vec2 turnOf(const Rotation& rotation) { return {rotation.yaw, rotation.pitch}; }

    void holdTurnTo(const Vec2& turn);
    void holdToRate(const Rotation& unturned, const Rotation& authored, double mostTurn);
    void holdToAcceleration(const Rotation& unturned, const Rotation& authored, double seconds);
    void note(const Rotation& shown, const Rotation& authored, double seconds);

    Spring m_yaw;
    Spring m_pitch;
    Spring m_widening;
    /// The yaw and pitch of the tick before, and how much faster than the authored camera it turned.
    Vec2 m_last{0};
    Vec2 m_lastAuthored{0};
    Vec2 m_addedRate{0};
};

} // namespace twoshot
