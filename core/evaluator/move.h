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

/// Bends the way between two framings round their subject, where it would run through them. It can, when one of
/// the cameras has its back to the subject.
struct Swerve {
    /// How far the subject is held aside half way, in the camera's depth and width.
    Vec2 bulge{0};

    /// `side` is the side to pass on, as 1 or -1. At 0 the nearer is chosen, and kept there.
    static Swerve between(const Framing& from, const Framing& to, double& side);
    Framing applied(Framing framing, double share) const;
};

/// A blend round a subject between two cameras that may both be moving. It picks its way round once.
class RoundBlend {
public:
    CameraPose between(const CameraPose& from, const CameraPose& to, const Vec3& subject, double share);

private:
    double m_yawGap = 0;
    double m_side = 0;
};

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
    Move(const MovingFraming& from, const MovingFraming& to, double duration, Ease ease, const Swerve& swerve = {});

    bool isRunning() const;
    /// From 1 down to 0.
    double gapLeft() const { return 1 - eased(m_ease, shareOf(m_elapsed, m_duration)); }
    void advance(double seconds) { m_elapsed += seconds; }

    /// What is shown on the way to `goal`.
    CameraPose towards(const CameraPose& goal, const Vec3& subject) const;

private:
    MovingFraming m_gap;
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
    Swerve m_swerve;
};

} // namespace twoshot
