#pragma once

#include "core/evaluator/input.h"

namespace twoshot {

/// Where the frame points are at any moment of one step, counted in seconds from its start.
/// Past the end of the step they carry on at the same velocity.
class StepScene {
public:
    StepScene(const Actor& playerBefore, std::span<const Actor> othersBefore, const Input& after, double seconds)
        : m_playerBefore(playerBefore), m_othersBefore(othersBefore), m_after(after), m_seconds(seconds) {}

    Vec3 player(double time) const { return between(m_playerBefore, m_after.player, time); }

    /// One who has just arrived or left stands still. `id` must be in the scene before the step or after it.
    Vec3 other(ActorId id, double time) const;

    /// Whether `id` is in the scene at the end of the step.
    bool has(ActorId id) const;

private:
    Vec3 between(const Actor& before, const Actor& after, double time) const;

    const Actor& m_playerBefore;
    std::span<const Actor> m_othersBefore;
    const Input& m_after;
    double m_seconds;
};

} // namespace twoshot
