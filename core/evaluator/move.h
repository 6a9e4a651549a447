#pragma once

#include "core/base/easing.h"
#include "core/evaluator/camera_pose.h"

#include <array>

namespace twoshot {

/// A camera described by how it sees a subject: heading, lens, and the subject's place in the picture.
/// Mixing two of these goes round the subject and keeps it between its two spots; mixing poses does neither.
struct Framing {
    enum Channel : std::uint8_t { Pitch, Yaw, Roll, FieldOfView, Depth, Across, Up, Focus, Arm, Opening, ChannelCount };

    std::array<double, ChannelCount> channels{};
};

Framing framingOf(const CameraPose& camera, const Vec3& subject);
CameraPose cameraOf(const Framing& framing, const Vec3& subject);
Framing mixed(const Framing& from, const Framing& to, double share);

/// A framing at one moment, with its change per second.
struct MovingFraming {
    Framing value;
    Framing rate;

    /// From two framings `seconds` apart.
    static MovingFraming between(const Framing& now, const Framing& soon, double seconds);
};

/// One eased move onto a camera that may itself be moving.
/// It keeps only the gap to that camera, and closes it on one eased clock. So no part arrives early, a turn
/// picks its direction once, and a move that interrupts another starts from the present pose and velocity.
class Move {
public:
    Move() = default;
    Move(const MovingFraming& from, const MovingFraming& to, double duration, Ease ease);

    bool isRunning() const;

    void advance(double seconds) { m_elapsed += seconds; }

    /// What is shown on the way to `goal`.
    CameraPose towards(const CameraPose& goal, const Vec3& subject) const;

private:
    MovingFraming m_gap;
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
};

} // namespace twoshot
