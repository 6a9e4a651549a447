#pragma once

#include "core/evaluator/collision/collision.h"

namespace twoshot {

/// A shot or a blend that is pulled in to less than this fraction of its arm no longer looks like itself.
constexpr double minShotArm = 0.6;

/// Collision for shots, and for blends between cameras. A keyed shot is only pulled in, never swung, because
/// chooseVariant settled its angle when it started.
class BlendCollision {
public:
    /// What the camera must keep a clear line to on this tick.
    struct Constraint {
        /// Empty for a shot of the scenery, which is only pushed out of the geometry.
        std::optional<Vec3> subject;
        double probeRadius;
        /// The two actors of an Auto Cinematic View. It has no keys to respect, so it may swing and rise like a
        /// lock-on.
        std::optional<std::array<Body, 2>> pair = {};
    };

    /// Returns `camera` moved clear of the level. With no constraint, any remaining correction eases out.
    CameraPose resolve(const CameraPose& camera, const std::optional<Constraint>& constraint, const Tick& tick,
                       CollisionTick due);

    /// Call on a cut.
    void restart() { *this = {}; }
    /// Call when a blend starts from `position`, the camera on screen.
    void restartAt(const Vec3& position);
    void addSweeps(int sweeps) { m_collision.addSweeps(sweeps); }
    void rebase(const Rebase& change);

    bool isActive() const { return m_isActive; }
    bool hasCut() const { return m_isActive && m_collision.hasCut(); }
    void describe(Deviations& deviations) const;

private:
    Collision m_collision;
    bool m_isActive = false;
    /// The subject's offset from the player, damped so that it does not jump when the subject changes.
    std::optional<Vec3> m_subject;
    double m_nudge = 0;
};

} // namespace twoshot
