#pragma once

#include "core/evaluator/blend.h"

namespace twoshot {

/// A blend to or from a view that has no arm, whose camera may have nothing in common with the other.
/// It goes round the fighters, and if both of its ends can see the player it stays on the player's side of the walls.
class ViewBlend {
public:
    ViewBlend() = default;
    /// `rate` is how `from` is moving round the player.
    ViewBlend(const CameraPose& from, const Framing& rate, const CameraPose& to, double duration, Ease ease,
              const Tick& now);

    bool isRunning() const { return m_blend.isRunning(); }
    bool avoidsWalls() const { return isRunning() && m_avoidsWalls; }
    void advance(double seconds) { m_blend.advance(seconds); }
    CameraPose towards(const CameraPose& goal, const Tick& tick);

private:
    Blend m_blend;
    std::optional<ActorId> m_subject;
    bool m_avoidsWalls = false;
};

bool isInThePlayersHead(const Vec3& position, const Tick& now);

} // namespace twoshot
