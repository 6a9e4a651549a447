#include "core/evaluator/rig/third_person_camera.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/rig/orbit.h"

#include <utility>

namespace twoshot {
namespace {

double frameYawOf(const ViewTick& now) {
    return now.rig.thirdPerson.yawMode == YawMode::FollowsCharacter ? now.player.yaw : 0;
}

Vec2 turnBetween(const Rotation& from, const Rotation& to) {
    return {wrapDegrees(to.yaw - from.yaw), to.pitch - from.pitch};
}

/// The heading that has `target` in the middle of the picture.
Rotation headingFor(const ViewTick& now, const Vec3& target, const Range& pitches) {
    constexpr double minGap = 150;
    const Vec3 line = target - now.player.framePoint();
    const Vec2 turn = turnToSee(std::max(groundLength(line), minGap), line.z, now.values.socketOffset);
    return {pitches.clamped(turn.y), rotationAlong(line).yaw + turn.x};
}

/// How much of `turn` to make in `seconds`, when the part outside the dead zone decays exponentially.
Vec2 closing(const Vec2& turn, double deadZone, double speed, double seconds) {
    const double size = length(turn);
    return size > deadZone ? turn * ((1 - deadZone / size) * -std::expm1(-speed * seconds)) : Vec2(0);
}

/// Clamps the camera's height by shortening the arm, which keeps the player's position on screen. If the pivot is
/// itself out of range, the height is clamped directly.
Vec3 heldWithin(const Range& heights, const Vec3& pivot, Vec3 position) {
    const double height = heights.clamped(position.z);
    if (height != position.z && heights.contains(pivot.z)) {
        position = lerp(pivot, position, (height - pivot.z) / (position.z - pivot.z));
    }
    return {position.x, position.y, height};
}

} // namespace

ThirdPersonCamera::ThirdPersonCamera(const ViewTick& now, const Rotation& heading)
    : m_pivot(now.player.framePoint()), m_goal(m_pivot) {
    turnTo(now, heading);
}

void ThirdPersonCamera::advance(const ViewTick& now) {
    // Eased, since a character's velocity may change in one frame.
    constexpr double leadingSpeed = 3;
    const ThirdPerson& view = now.rig.thirdPerson;
    const double seconds = now.tick.seconds;
    const Vec3 run = now.velocity * Vec3(1, 1, 0);
    if (view.lookAhead != 0 || m_lead != Vec3(0)) {
        const Vec3 lead = run * (view.lookAhead / std::max(length(run), view.lookAheadSpeed));
        m_lead = damped(m_lead, lead, leadingSpeed, seconds);
    }
    const Vec3 goal = now.player.framePoint() + m_lead;
    m_pivot = lagBehind(m_pivot, std::exchange(m_goal, goal), goal, view.positionLagSpeed, seconds);

    m_unsteeredFor = now.tick.turn == Vec2(0) ? m_unsteeredFor + seconds : 0;
    const Vec2 turn = now.tick.turn + automaticTurn(now);
    const bool staysPut = turn == Vec2(0) && now.tick.axes.zoom == 0 && !view.yawLimits.enabled &&
                          Range{view.minPitch, view.maxPitch}.contains(m_turn.y);
    if (!staysPut) {
        orbit(now, turn, now.tick.axes.zoom * now.tick.realSeconds);
    }
    const Vec2 turned = turnBetween(std::exchange(m_lastAim, aim(now)), aim(now));
    m_lag = lagBehind(m_lag, Vec2(0), turned, view.rotationLagSpeed, now.tick.realSeconds) - turned;
}

void ThirdPersonCamera::turnTo(const ViewTick& now, const Rotation& heading) {
    m_turn = {heading.yaw - frameYawOf(now), heading.pitch};
    orbit(now, Vec2(0), 0);
    m_lag = Vec2(0);
    m_lastAim = aim(now);
    m_unsteeredFor = 0;
}

ViewPose ThirdPersonCamera::camera(const ViewTick& now) const {
    const ThirdPerson& view = now.rig.thirdPerson;
    const Rotation heading{aim(now).pitch + m_lag.y, wrapDegrees(aim(now).yaw + m_lag.x)};
    const Vec3 offset = pivotOffsetAt(view, heading);
    const Vec3 arm = now.view.axesFor(heading).toWorld(now.values.socketOffset - Vec3(now.values.armLength, 0, 0));
    const Vec3 lag = m_pivot - m_goal;
    const Vec3 followed =
        m_pivot - lag * (1 - now.lagAllowed({m_goal + offset + arm, heading}, lag, now.player.framePoint()));
    const Vec3 pivot = followed + offset;
    const double feet = followed.z - now.player.frameHeight;
    return {heldWithin({feet + view.floor, feet + view.ceiling}, pivot, pivot + arm), heading, pivot, aim(now)};
}

Rotation ThirdPersonCamera::aim(const ViewTick& now) const {
    return {m_turn.y, wrapDegrees(m_turn.x + frameYawOf(now))};
}

/// The turn that the camera makes by itself: to a lock's target, else to a soft target, else to recenter.
Vec2 ThirdPersonCamera::automaticTurn(const ViewTick& now) const {
    const ThirdPerson& view = now.rig.thirdPerson;
    // The part of this tick that falls after `delay` seconds without look input.
    const auto secondsAfter = [&](double delay) { return std::clamp(m_unsteeredFor - delay, 0.0, now.tick.seconds); };
    if (const std::optional<Vec3>& target = now.lookTargets.lockTarget) {
        return closing(turnBetween(aim(now), headingFor(now, *target, validPitch)), 0, turnToLockSpeed,
                       now.tick.seconds);
    }
    const SoftFollow& soft = view.softFollow;
    if (const std::optional<Vec3>& target = now.lookTargets.softTarget; target && soft.enabled && soft.speed > 0) {
        return closing(turnBetween(aim(now), headingFor(now, *target, {soft.minPitch, soft.maxPitch})), soft.deadZone,
                       soft.speed, secondsAfter(soft.delay));
    }
    if (view.recenter.enabled && groundLength(now.velocity) > view.recenter.minSpeed) {
        const double most = view.recenter.rate * secondsAfter(view.recenter.delay);
        return {std::clamp(wrapDegrees(now.player.yaw - aim(now).yaw), -most, most), 0};
    }
    return Vec2(0);
}

/// `turn` and `zoom` are totals for the tick, so the orbit is stepped by one second.
void ThirdPersonCamera::orbit(const ViewTick& now, const Vec2& turn, double zoom) {
    const ThirdPerson& view = now.rig.thirdPerson;
    const YawLimits& yaws = view.yawLimits;
    const OrbitLimits limits{.pitch = {view.minPitch, view.maxPitch},
                             .distance = {view.zoom.minDistance, view.zoom.maxDistance},
                             .yaw = yaws.enabled ? std::optional(Range{yaws.minYaw, yaws.maxYaw}) : std::nullopt,
                             .zoomSpeed = view.zoom.speed};
    const OrbitState state{m_turn.x, m_turn.y, zoomedArm(view, now.choices.zoom)};
    if (const std::optional<OrbitPose> next =
            stepOrbit(limits, state, {.look = turn, .zoom = zoom, .seconds = 1}).pose) {
        m_turn = {next->state.yaw, next->state.pitch};
        now.choices.zoom = view.zoom.enabled && zoom != 0 ? next->state.distance - view.armLength : now.choices.zoom;
    }
}

double zoomedArm(const ThirdPerson& view, double zoom) {
    return view.zoom.enabled ? std::clamp(view.armLength + zoom, view.zoom.minDistance, view.zoom.maxDistance)
                             : view.armLength;
}

Vec3 pivotOffsetAt(const ThirdPerson& view, const Rotation& heading) {
    const double highness = fractionOf(view.maxPitch - heading.pitch, view.maxPitch - view.minPitch);
    const Vec3 offset = lerp(view.lowPivot, view.highPivot, highness);
    return Vec2(offset) == Vec2(0) ? offset : axesOf({.yaw = heading.yaw}).toWorld(offset);
}

} // namespace twoshot
