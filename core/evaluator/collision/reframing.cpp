#include "core/evaluator/collision/reframing.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// How far from the middle of the picture a fighter is comfortable.
constexpr double comfortableSpot = 0.32;

/// The degrees right of the view's middle and above it.
Vec2 anglesTo(const View& view, const Vec3& point) {
    const Rotation along = rotationAlong(view.axes().toLocal(point - view.eye()));
    return {along.yaw, along.pitch};
}

/// The way to look between two points, and the degrees that they are apart.
std::pair<Rotation, double> lookBetween(const Vec3& eye, const Vec3& first, const Vec3& second) {
    const auto towards = [&](const Vec3& point) { return (point - eye) / std::max(distance(point, eye), instant); };
    const Vec3 middle = towards(first) + towards(second);
    return {rotationAlong(middle), 2 * toDegrees(std::acos(std::min(length(middle) / 2, 1.0)))};
}

/// The turn from `moved` that keeps the point between the two where it was on screen, so that each gives as much. The
/// further they part, the nearer the middle it goes. A target who is far outside the authored picture is left to the
/// lock, which is still turning to them.
Vec2 turnToShare(const Pose& authored, const Pose& moved, const Vec3& subject, const Vec3& target) {
    constexpr double centredAfter = 35;
    const auto [before, apartBefore] = lookBetween(authored.position, subject, target);
    const auto [after, apart] = lookBetween(moved.position, subject, target);
    const double offCentre = 1 - smoothstep(0, centredAfter, apart - apartBefore);
    const double weight = 1 - smoothstep(70, 110, apartBefore);
    const Vec2 offset(wrapDegrees(authored.rotation.yaw - before.yaw), authored.rotation.pitch - before.pitch);
    return (Vec2(wrapDegrees(after.yaw - moved.rotation.yaw), after.pitch - moved.rotation.pitch) +
            offset * offCentre) *
           weight;
}

/// As much of a turn from `rotation` as leaves the direction `to` within `room` of the middle at a depth of 1, or no
/// further out than the angles that it had.
Vec2 turnKeeping(const Vec3& to, const Rotation& rotation, Vec2 turn, const Vec2& room, const Vec2& had) {
    const Vec2 reach = glm::max(Vec2(toDegrees(std::atan(room.x)), toDegrees(std::atan(room.y))), glm::abs(had) + 1.0);
    // The steeper the direction, the less a yaw moves it on screen.
    const Rotation along = rotationAlong(to);
    const double sine = Angle::ofDegrees(reach.x).sine / std::max(Angle::ofDegrees(along.pitch).cosine, instant);
    if (sine < 1) {
        const double aside = wrapDegrees(along.yaw - rotation.yaw);
        const double most = std::max(toDegrees(std::asin(sine)), std::abs(aside));
        turn.x = std::clamp(turn.x, aside - most, aside + most);
    }
    const Vec3 level = axesOf({.yaw = rotation.yaw + turn.x}).toLocal(to);
    const double above = toDegrees(std::atan2(level.z, level.x)) - rotation.pitch;
    return {turn.x, std::clamp(turn.y, above - reach.y, above + reach.y)};
}

/// As much of a turn from `rotation` as leaves the direction `to` within `reach` degrees of the middle.
Vec2 turnHolding(const Vec3& to, const Rotation& rotation, Vec2 turn, const Vec2& reach) {
    const Rotation along = rotationAlong(to);
    const double sine =
        Angle::ofDegrees(std::min(reach.x, 90.0)).sine / std::max(Angle::ofDegrees(along.pitch).cosine, instant);
    const double most = sine < 1 && reach.x < 90 ? toDegrees(std::asin(sine)) : std::max(reach.x, 90.0);
    const double aside = wrapDegrees(along.yaw - rotation.yaw - turn.x);
    turn.x += aside - std::clamp(aside, -most, most);
    const Vec3 level = axesOf({.yaw = rotation.yaw + turn.x}).toLocal(to);
    const double above = toDegrees(std::atan2(level.z, std::abs(level.x))) - rotation.pitch;
    return {turn.x, std::clamp(turn.y, above - reach.y, above + reach.y)};
}

/// How many times broader the picture must be to hold a point as well as the authored one did.
double broadeningToHold(const Vec3& point, const View& authored, const View& moved) {
    constexpr double nearest = 1;
    const std::optional<Spot> was = authored.spotOf(point);
    if (!was) {
        return 0;
    }
    const Vec3 local = moved.axes().toLocal(point - moved.eye());
    const Spot spot = Spot(local.y, local.z) / (moved.lens().spread() * std::max(local.x, nearest));
    const Spot excess = glm::abs(spot) / glm::max(glm::abs(*was), comfortableSpot);
    return std::max(excess.x, excess.y);
}

void settle(Spring& spring, double goal, double time, std::optional<double> seconds) {
    constexpr double unseen = 0.004;
    goal = std::abs(goal) < unseen ? 0 : goal;
    if (seconds) {
        spring.follow(goal, time, *seconds);
    }
    if (!seconds || (goal == 0 && std::abs(spring.value()) + std::abs(spring.velocity()) * time < unseen)) {
        spring = Spring(goal);
    }
}

} // namespace

Pose Reframing::reframe(const Moved& moved, const CollisionRequest& request, double aspect,
                        std::optional<double> seconds) {
    constexpr double aimTime = 0.06;

    constexpr double widenTime = 0.08;
    constexpr double narrowTime = 0.8;
    constexpr double steepestPitch = -62;
    constexpr double outermostSpot = 0.49;
    const Pose& authored = moved.authored;
    const Vec3 subject = request.subject.framePoint();
    const View before(authored, aspect);

    // Turning with the arm leaves the subject where they were on screen.
    Pose pose{moved.position, authored.rotation, authored.fieldOfView};
    pose.rotation.yaw += moved.swing;
    pose.rotation.pitch +=
        rotationAlong(subject - moved.position).pitch - rotationAlong(subject - authored.position).pitch;

    Vec2 turn(request.ownsYaw ? 0 : -moved.swing, 0);
    if (request.target) {
        turn = turnToShare(authored, pose, subject, request.target->point) + turn;
    }
    turn.y = std::max(turn.y, std::min(steepestPitch, authored.rotation.pitch) - pose.rotation.pitch);
    const auto holdingTheTarget = [&](const Vec2& asked, double fieldOfView) {
        if (!request.target || !request.ownsYaw || (seconds && *seconds <= instant)) {
            return asked;
        }
        constexpr double targetSpot = 0.47;
        constexpr double givesUpFrom = 100;
        constexpr double givenUpBy = 170;
        const Vec3& target = request.target->point;
        const Vec2 room = Lens(fieldOfView, aspect).spread() * targetSpot *
                          (1 - smoothstep(givesUpFrom, givenUpBy, lookBetween(moved.position, subject, target).second));
        const Vec2 had = glm::abs(anglesTo(before, target));
        const Vec2 edge = Lens(authored.fieldOfView, aspect).spread() * 0.5;
        const Vec2 outside = glm::max(had - Vec2(toDegrees(std::atan(edge.x)), toDegrees(std::atan(edge.y))), 0.0);
        return turnHolding(target - moved.position, pose.rotation, asked,
                           Vec2(toDegrees(std::atan(room.x)), toDegrees(std::atan(room.y))) + 2.0 * outside);
    };
    m_yaw.holdTo(wrapDegrees(m_yaw.value()), m_yaw.velocity());
    turn = holdingTheTarget(turn, moved.widestFieldOfView);
    turn.x = windNear(turn.x, m_yaw.value());
    settle(m_yaw, turn.x, request.ownsYaw ? aimTime : 0, seconds);
    settle(m_pitch, turn.y, aimTime, seconds);
    const bool takesTime = seconds && *seconds > instant;
    if (takesTime) {
        holdToRate(pose.rotation, authored.rotation, request.topTurnRate * *seconds);
    }

    // Keeping the subject in the picture comes before the top rate, but is never worth a whip.
    constexpr double whipRate = 340;
    const Vec2 room = Lens(authored.fieldOfView + widening(), aspect).spread() * outermostSpot;
    holdTurnTo(holdingTheTarget(turnKeeping(subject - moved.position, pose.rotation, {m_yaw.value(), m_pitch.value()},
                                            room, anglesTo(before, subject)),
                                authored.fieldOfView + widening()));
    if (takesTime) {
        holdToRate(pose.rotation, authored.rotation, std::max(whipRate, request.topTurnRate) * *seconds);
    }
    pose.rotation.yaw = wrapDegrees(pose.rotation.yaw + m_yaw.value());
    pose.rotation.pitch = std::clamp(pose.rotation.pitch + m_pitch.value(), -90.0, 90.0);
    m_last = turnOf(pose.rotation);
    m_lastAuthored = turnOf(authored.rotation);

    const View view(pose, aspect);
    double broadening = std::max(broadeningToHold(request.subject.eyes(), before, view), 1.0);
    if (const std::optional<KeptTarget>& target = request.target) {
        broadening = std::max({broadening, broadeningToHold(target->point, before, view),
                               broadeningToHold(target->point + Vec3(0, 0, target->headroom / 2), before, view),
                               broadeningToHold(subject, before, view)});
    }
    const double needed = 2 * toDegrees(std::atan(before.lens().spread().x * broadening / 2));
    const double goal = std::min(needed, moved.widestFieldOfView) - authored.fieldOfView;
    settle(m_widening, goal, goal > widening() ? widenTime : narrowTime, seconds);
    m_widening.holdTo(std::clamp(widening(), 0.0, moved.widestFieldOfView - authored.fieldOfView),
                      m_widening.velocity());
    pose.fieldOfView += widening();
    return pose;
}

void Reframing::holdTurnTo(const Vec2& turn) {
    m_yaw.holdTo(turn.x, turn.x == m_yaw.value() ? m_yaw.velocity() : 0);
    m_pitch.holdTo(turn.y, turn.y == m_pitch.value() ? m_pitch.velocity() : 0);
}

/// The authored camera may turn as fast as it likes. What is added here does not take it past `mostTurn`.
void Reframing::holdToRate(const Rotation& unturned, const Rotation& authored, double mostTurn) {
    const auto since = [](const Vec2& last, const Vec2& now) {
        return Vec2(wrapDegrees(now.x - last.x), now.y - last.y);
    };
    const Vec2 added(m_yaw.value(), m_pitch.value());
    const Vec2 turn = since(m_last, turnOf(unturned) + added);
    const double most = std::max(mostTurn, length(since(m_lastAuthored, turnOf(authored))));
    if (length(turn) > most + instant) {
        holdTurnTo(added - turn * (1 - most / length(turn)));
    }
}

} // namespace twoshot
