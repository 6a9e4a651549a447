#pragma once

#include "core/evaluator/blending/framing.h"
#include "core/evaluator/blending/inertial_blend.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// The path of a blend between two cameras.
struct BlendRoute {
    /// The actor that the path orbits. Empty means the player.
    std::optional<ActorId> subject = {};
    /// Centimetres by which the middle of the path is raised, to pass over someone.
    double lift = 0;
    /// The path is a straight line instead of an orbit.
    bool isStraight = false;
};

/// Interpolates two moving cameras in spherical coordinates round a subject, so the path orbits the subject and never
/// passes through it. The direction of the orbit is chosen on the first call and then kept.
class OrbitBlend {
public:
    explicit OrbitBlend(const BlendRoute& route = {}) : m_route(route) {}

    CameraPose between(const CameraPose& from, const CameraPose& to, const Vec3& subject, double fraction);

private:
    BlendRoute m_route;
    /// The differences in bearing and in yaw between the two cameras, unwrapped from call to call.
    std::optional<Vec2> m_gaps;
};

/// Picks a path that hits no actor: round the player, else round whoever is in the way, else raised over them.
BlendRoute routeBetween(const CameraPose& from, const CameraPose& to, const Tick& now);
/// The frame point of a blend's subject. Empty if that actor has left the scene.
std::optional<Vec3> pointOf(std::optional<ActorId> blendSubject, const Tick& now);

/// An eased blend from the pose on screen to a camera that may move freely, such as a shot. Unlike an InertialBlend,
/// the result always lies between the two. The outgoing camera follows the subject and slows to rest.
class Blend {
public:
    Blend() = default;
    Blend(const MovingFraming& from, double duration, Ease ease = Ease::Smooth, const BlendRoute& route = {})
        : m_from(from), m_duration(duration), m_ease(ease), m_orbit(route) {}

    bool isRunning() const { return m_elapsed < m_duration - timeEpsilon; }
    /// The weight of the outgoing camera, from 1 down to 0.
    double fractionLeft() const { return 1 - eased(m_ease, fractionOf(m_elapsed, m_duration)); }
    void advance(double seconds) { m_elapsed += seconds; }
    /// Rotates the stored state when the frame of reference changes.
    void turnBy(double degrees) { m_from.value.channels[Framing::Yaw] += degrees; }

    CameraPose towards(const CameraPose& goal, const Vec3& subject);

private:
    MovingFraming m_from;
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
    OrbitBlend m_orbit;
};

} // namespace twoshot
