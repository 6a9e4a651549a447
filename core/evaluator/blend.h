#pragma once

#include "core/evaluator/move.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// The way that a blend takes.
struct BlendRoute {
    /// Whom it goes round. With nobody, the player.
    std::optional<ActorId> subject = {};
    /// Raises the middle of the way, to pass over someone.
    double lift = 0;
    /// It goes along a line, and round nobody.
    bool isStraight = false;
};

/// Mixes two cameras that may both be moving, by their bearing, elevation and distance from a subject. So it goes round
/// the subject, and between two that stand together it only turns. It picks its way round once.
class RoundBlend {
public:
    explicit RoundBlend(const BlendRoute& route = {}) : m_route(route) {}

    CameraPose between(const CameraPose& from, const CameraPose& to, const Vec3& subject, double share);

private:
    BlendRoute m_route;
    /// Of the bearing and of the yaw, kept wound.
    std::optional<Vec2> m_gaps;
};

/// Round the player, unless that runs into someone: then round them, or over whoever is still in the way.
BlendRoute routeBetween(const CameraPose& from, const CameraPose& to, const Tick& now);
/// That actor's frame point; nothing for one who has left.
std::optional<Vec3> pointOf(std::optional<ActorId> blendSubject, const Tick& now);

/// An eased blend from what was on screen onto a camera that may do anything meanwhile, as a shot does. Unlike a Move
/// it stays between the two. The camera that it leaves travels with the subject, and coasts to rest.
class Blend {
public:
    Blend() = default;
    Blend(const MovingFraming& from, double duration, Ease ease = Ease::Smooth, const BlendRoute& route = {})
        : m_from(from), m_duration(duration), m_ease(ease), m_round(route) {}

    bool isRunning() const { return m_elapsed < m_duration - instant; }
    /// From 1 down to 0.
    double shareLeft() const { return 1 - eased(m_ease, shareOf(m_elapsed, m_duration)); }
    void advance(double seconds) { m_elapsed += seconds; }
    /// For a change of coordinates.
    void turnBy(double degrees) { m_from.value.channels[Framing::Yaw] += degrees; }

    CameraPose towards(const CameraPose& goal, const Vec3& subject);

private:
    MovingFraming m_from;
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
    RoundBlend m_round;
};

} // namespace twoshot
