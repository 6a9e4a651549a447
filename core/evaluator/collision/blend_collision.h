#pragma once

#include "core/evaluator/collision/collision.h"

namespace twoshot {

/// Collision for what lies above the gameplay camera: shots, and the blends between cameras. A keyed shot only comes
/// in, since where it stands was settled when it started.
class BlendCollision {
public:
    /// What is to be kept clear on this tick.
    struct Wish {
        /// With none, the shot is of the scenery, and is only nudged out of it.
        std::optional<Vec3> subject;
        double probeRadius;
        /// A view that is there to show two people, and has no keys to be true to, may move as a lock does.
        std::optional<std::array<Body, 2>> pair = {};
    };

    /// With no wish, what is left of a correction eases away, and then the camera is left alone.
    CameraPose resolve(const CameraPose& camera, const std::optional<Wish>& wish, const Tick& tick, CollisionTick due);

    /// The picture cuts.
    void restart() { *this = {}; }
    /// A blend sets off from the picture on screen.
    void restartAt(const Vec3& position);
    void countAlso(int sweeps) { m_collision.countAlso(sweeps); }
    void rebase(const Rebase& change);

    bool isActive() const { return m_isActive; }
    bool hasCut() const { return m_isActive && m_collision.hasCut(); }
    void describe(Gave& gave) const;

private:
    Collision m_collision;
    bool m_isActive = false;
    /// From the player. It glides from one subject to the next.
    std::optional<Vec3> m_subject;
    double m_nudge = 0;
};

} // namespace twoshot
