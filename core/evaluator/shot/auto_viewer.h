#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/evaluator/shot/requests.h"
#include "core/evaluator/step_scene.h"

#include <glm/vec4.hpp>

namespace twoshot {

/// The camera of an Auto Cinematic View.
class AutoViewer {
public:
    explicit AutoViewer(PlayAutoView request) : m_request(std::move(request)) {}

    /// Its lag starts afresh.
    void reveal() { m_goal.reset(); }
    /// For a change of coordinates.
    void turnBy(double degrees) { m_request.anchorYaw += degrees; }
    /// One who has left the scene is left out of the picture.
    CameraPose camera(const Tick& tick, double seconds);
    /// The middle of the two.
    Vec3 subject() const { return {m_framing}; }
    /// The role and the focus role, while both are in the scene.
    const std::optional<std::array<Body, 2>>& pair() const { return m_pair; }

private:
    /// The middle of the two, and the distance from it.
    using Framed = glm::dvec4;

    PlayAutoView m_request;
    Framed m_framing{0};
    std::optional<Framed> m_goal;
    std::optional<std::array<Body, 2>> m_pair;
};

} // namespace twoshot
