#include "core/evaluator/lockon/framer_parts.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/keep_in_frame.h"

#include <glm/common.hpp>

namespace twoshot {

void PullBack::advance(double needed, double passing, const Dynamics& dynamics, double seconds) {
    if (!dynamics.enabled) {
        *this = PullBack(needed);
        return;
    }
    // Rising to near the last peak renews the hold, since no two peaks of a fight are quite alike.
    constexpr double nearThePeak = 0.85;
    const bool isRenewed = needed >= m_held || (needed > m_lastNeeded && needed > m_held * nearThePeak);
    m_unneededFor = isRenewed ? 0 : m_unneededFor + seconds;
    m_held = m_unneededFor > dynamics.armHoldTime ? needed : std::max(m_held, needed);
    m_lastNeeded = needed;

    // Any faster reads as a cut.
    constexpr double topSpeed = 1400;
    const double before = m_spring.value();
    const double goal = std::max(m_held, passing);
    m_spring.follow(goal, goal > before ? dynamics.armOutTime : dynamics.armInTime, seconds);
    if (const double moved = m_spring.value() - before; std::abs(moved) > topSpeed * seconds) {
        m_spring.holdTo(before + std::copysign(topSpeed * seconds, moved), std::copysign(topSpeed, moved));
    }
}

SteerResponse::SteerResponse(const CameraChanges& camera, const Vec2& steer) {
    if (steer == Vec2(0)) {
        return;
    }
    const double up = smoothstep(steer.y);
    const double down = smoothstep(-steer.y);
    if (const PitchResponse& response = camera.pitchResponse; response.enabled) {
        armScale += (response.armUp - 1) * up + (response.armDown - 1) * down;
        lensChange = response.lensUp * up + response.lensDown * down;
    }
    if (const SteerComposition& composition = camera.composition; composition.enabled) {
        const Spot turning = composition.turning * Vec2(std::copysign(1.0, steer.x), 1) * smoothstep(std::abs(steer.x));
        shift = composition.lookingUp * up + composition.lookingDown * down + turning;
    }
}

double SteerResponse::fieldOfView(double atRest) const {
    return std::clamp(atRest + lensChange, std::min(atRest, anyFieldOfView.min), std::max(atRest, anyFieldOfView.max));
}

Vec2 steerOf(const Vec2& degreesFromRest) {
    constexpr StickRules usual;
    return glm::clamp(degreesFromRest / Vec2(usual.yawRange, usual.pitchRange), -1.0, 1.0);
}

Vec3 keptInFrame(const Vec3& player, const Lens& lens, const Spot& safeFrame) {
    if (isWithin(lens.spotOf(player), safeFrame)) {
        return player;
    }
    Spot spot = nearestSpotWithin(lens, player, Spot(1));
    for (const int axis : {0, 1}) {
        const double edge = std::max(frameEdge, safeFrame[axis]);
        spot[axis] = softlyWithin(spot[axis], -edge, edge, edge - safeFrame[axis]);
    }
    return normalize(lens.rayThrough(spot)) * std::max(length(player), nearPlane);
}

double lockOnTime(const LockTiming& timing, double turn) {
    const double turning =
        timing.timeFollowsTheTurn ? std::min(std::abs(turn) / timing.turningAt, timing.noLongerThan) : 0;
    return std::max(timing.framingBlendTime, turning);
}

double timeWithinTopRate(const LockOnPreset& preset, double turn) {
    constexpr double peakOverMean = 1.5;
    return choosesTheAngle(preset) && preset.dynamics.enabled
               ? peakOverMean * std::abs(turn) / preset.dynamics.maxTurnRate
               : 0;
}

} // namespace twoshot
