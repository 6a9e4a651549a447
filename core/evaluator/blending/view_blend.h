#pragma once

#include "core/evaluator/blending/blend.h"

namespace twoshot {

/// A blend to or from a view that is not third person, where the two cameras may be far apart. It orbits the fighters.
/// If both ends have a line of sight to the player, it asks for collision on the way.
class ViewBlend {
public:
    ViewBlend() = default;
    /// `rate` is the velocity of `from` relative to the player.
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

bool isInPlayersHead(const Vec3& position, const Tick& now);

} // namespace twoshot
