#pragma once

#include "core/evaluator/collision/scene.h"

namespace twoshot {

/// How much the player blocks the view, from 0 to 1, by filling the screen or by standing in front of the target. A
/// camera that was authored to be close does not count as blocked by being there.
double playerObstructionOf(const Body& player, const std::optional<KeptTarget>& target, const Vec3& camera,
                           const Vec3& authored);

/// How far the player is faded, from 0 to 1. It rises quickly, and falls slowly enough not to flicker.
class PlayerFade {
public:
    double amount() const { return m_amount; }

    /// Moves towards `obstruction`, or towards 1 if the camera is about to enter the player. An empty `obstruction`
    /// means that this camera never fades them. A change in `cuts` snaps the fade.
    void advance(std::optional<double> obstruction, const Body& player, const Vec3& camera, std::uint32_t cuts,
                 const Tick& tick);

    /// Call when the frame of reference changes, so that the change is not taken for the camera's own motion.
    void forgetMotion() { m_offset.reset(); }

private:
    double m_amount = 0;
    std::uint32_t m_cuts = 0;
    /// The camera's offset from the player's feet.
    std::optional<Vec3> m_offset;
};

} // namespace twoshot
