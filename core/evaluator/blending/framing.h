#pragma once

#include "core/evaluator/projection/camera_pose.h"

#include <array>
#include <cstdint>

namespace twoshot {

/// A camera relative to a subject: rotation, field of view, and the subject's depth and position on screen.
/// Interpolating two framings orbits the subject and keeps it on screen, which interpolating two poses does not.
struct Framing {
    enum Channel : std::uint8_t { Pitch, Yaw, Roll, FieldOfView, Depth, Across, Up, Focus, Arm, Opening, ChannelCount };

    std::array<double, ChannelCount> channels{};
};

Framing framingOf(const CameraPose& camera, const Vec3& subject);
CameraPose cameraOf(const Framing& framing, const Vec3& subject);
/// `first` minus `second`, with each angle taken the short way round.
Framing difference(const Framing& first, const Framing& second);
Framing mixed(const Framing& from, const Framing& to, double fraction);

/// A framing and its velocity.
struct MovingFraming {
    Framing value;
    Framing rate;

    /// Estimates the velocity from two framings `seconds` apart.
    static MovingFraming between(const Framing& now, const Framing& soon, double seconds);
};

} // namespace twoshot
