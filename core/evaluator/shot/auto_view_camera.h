#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/types/shot_requests.h"
#include "core/evaluator/types/tick.h"

#include <glm/vec4.hpp>

namespace twoshot {

/// The camera of an Auto Cinematic View.
class AutoViewCamera {
public:
    explicit AutoViewCamera(PlayAutoView request) : m_request(std::move(request)) {}

    /// Resets the lag.
    void reveal() { m_goal.reset(); }
    /// Rotates the stored state when the frame of reference changes.
    void turnBy(double degrees) { m_request.anchorYaw += degrees; }
    /// An actor who has left the scene is ignored.
    CameraPose camera(const Tick& tick, double seconds);
    /// The midpoint of the two actors.
    Vec3 subject() const { return {m_framing}; }
    /// The role and the focus role, while both are in the scene.
    const std::optional<std::array<Body, 2>>& pair() const { return m_pair; }

private:
    /// The midpoint of the two actors, and the camera's distance from it.
    using Framed = glm::dvec4;

    PlayAutoView m_request;
    Framed m_framing{0};
    std::optional<Framed> m_goal;
    std::optional<std::array<Body, 2>> m_pair;
};

} // namespace twoshot
