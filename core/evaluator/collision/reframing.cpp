#include "core/evaluator/collision/reframing.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// The distance from the centre of the screen, as a fraction of its size, within which a fighter is well framed.
constexpr double comfortableSpot = 0.32;
/// The distance within which they are still on screen.
constexpr double outermostSpot = 0.485;

/// The angles of a direction from the centre of a view: x to the right and y up, in degrees.
Vec2 anglesTo(const Rotation& view, const Vec3& direction) {
    const Vec3 local = axesOf(view).toLocal(direction);
    return {toDegrees(std::atan2(local.y, std::hypot(local.x, local.z))), toDegrees(std::atan2(local.z, local.x))};
}

/// The half angles of a frustum with half size `extent`. The horizontal one is taken `above` degrees over the centre.
Vec2 anglesOf(const Vec2& extent, double above) {
    const double top = toDegrees(std::atan(extent.y));
    return {toDegrees(std::atan(extent.x * Angle::ofDegrees(std::min(std::abs(above), top)).cosine)), top};
}

/// A point that must stay on screen after collision has moved the camera.
class KeptPoint {
public:
    KeptPoint(const Vec3& point, const Pose& authored, const Vec3& eye, double aspect) : m_direction(point - eye) {
        const Vec2 had = anglesTo({authored.rotation.pitch, authored.rotation.yaw}, point - authored.position);
        m_outside = glm::max(
            glm::abs(had) - anglesOf(Lens(authored.fieldOfView, aspect).frustumSize() * outermostSpot, had.y), 0.0);
    }

    /// 1 if the point is on screen for the authored camera, falling to 0 when it is well outside.
    double presence() const { return 1 - smoothstep(0, 25, length(m_outside)); }

    /// Clamps `turn`, which is added to `rotation`, so that the point stays inside a frustum with half size `extent`. A
    /// point that the authored camera had off screen may stay off screen.
    Vec2 limit(Vec2 turn, const Rotation& rotation, const Vec2& extent) const {
        const Rotation along = rotationAlong(m_direction);
        const auto aboveAt = [&](double turnRight) {
            const Vec3 level = axesOf({.yaw = rotation.yaw + turnRight}).toLocal(m_direction);
            return toDegrees(std::atan2(level.z, std::abs(level.x))) - rotation.pitch;
        };
        const Vec2 reach = anglesOf(extent, aboveAt(turn.x) - turn.y) + 2.0 * m_outside;
        // The steeper the direction, the less a yaw moves it on screen.
        const double sine = Angle::ofDegrees(std::min(reach.x, 90.0)).sine /
                            std::max(Angle::ofDegrees(along.pitch).cosine, timeEpsilon);
        const double most = sine < 1 ? toDegrees(std::asin(sine)) : std::min(90 * sine + 2 * length(m_outside), 180.0);
        const double aside = wrapDegrees(along.yaw - rotation.yaw - turn.x);
        turn.x += aside - std::clamp(aside, -most, most);
        const double above = aboveAt(turn.x);
        return {turn.x, std::clamp(turn.y, above - reach.y, above + reach.y)};
    }

private:
    Vec3 m_direction;
    /// How far off screen the authored camera had the point, in degrees.
    Vec2 m_outside;
};

/// The rotation that looks midway between two points, and the angle between them.
std::pair<Rotation, double> lookBetween(const Vec3& eye, const Vec3& first, const Vec3& second) {
    const auto towards = [&](const Vec3& point) { return (point - eye) / std::max(distance(point, eye), timeEpsilon); };
    const Vec3 middle = towards(first) + towards(second);
    return {rotationAlong(middle), 2 * toDegrees(std::acos(std::min(length(middle) / 2, 1.0)))};
}

/// The turn from `moved` that keeps the midpoint of the two fighters where it was on screen, or nearer the centre as
/// they spread apart. It fades out for a target far off screen, whom the lock-on is still turning towards.
Vec2 turnToKeepMidpoint(const Pose& authored, const Pose& moved, const Vec3& subject, const Vec3& target) {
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

/// The factor by which the frustum must widen to frame `point` as well as the authored camera did.
double wideningToFit(const Vec3& point, const View& authored, const View& moved) {
    constexpr double nearest = 1;
    const std::optional<Spot> was = authored.spotOf(point);
    if (!was) {
        return 0;
    }
    const Vec3 local = moved.axes().toLocal(point - moved.eye());
    const Spot spot = Spot(local.y, local.z) / (moved.lens().frustumSize() * std::max(local.x, nearest));
    const Spot excess = glm::abs(spot) / glm::max(glm::abs(*was), comfortableSpot);
    return std::max(excess.x, excess.y);
}

Vec2 since(const Vec2& last, const Vec2& now) {
    return {wrapDegrees(now.x - last.x), now.y - last.y};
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
    constexpr double aimTime = 0.02;
    constexpr double widenTime = 0.08;
    constexpr double narrowTime = 0.8;
    constexpr double widestLens = 170;
    constexpr double steepestPitch = -62;
    const Pose& authored = moved.authored;
    const Vec3 subject = request.subject.framePoint();
    const View before(authored, aspect);
    const KeptPoint keptSubject(subject, authored, moved.position, aspect);

    // Turning with the arm leaves the subject where they were on screen.
    Pose pose{moved.position, authored.rotation, authored.fieldOfView};
    pose.rotation.yaw += moved.swing;
    const double tilt =
        rotationAlong(subject - moved.position).pitch - rotationAlong(subject - authored.position).pitch;
    pose.rotation.pitch += tilt;

    // When no lens holds both, the target matters more: the player knows where they themselves are.
    const auto holdingTarget = [&](const Vec2& turn, double fieldOfView) {
        constexpr double targetSpot = 0.47;
        constexpr double centredFrom = 100;
        constexpr double centredBy = 170;
        if (!request.target) {
            return turn;
        }
        const double apart = lookBetween(moved.position, subject, request.target->point).second;
        const double spot = targetSpot * (1 - smoothstep(centredFrom, centredBy, apart));
        return KeptPoint(request.target->point, authored, moved.position, aspect)
            .limit(turn, pose.rotation, Lens(fieldOfView, aspect).frustumSize() * spot);
    };

    Vec2 turn(request.ownsYaw ? 0 : -moved.swing, 0);
    turn = request.target ? turn + turnToKeepMidpoint(authored, pose, subject, request.target->point)
                          : lerp(Vec2(-moved.swing, -tilt), turn, keptSubject.presence());
    turn.y = std::max(turn.y, std::min(steepestPitch, authored.rotation.pitch) - pose.rotation.pitch);
    turn = holdingTarget(turn, moved.widestFieldOfView);
    m_yaw.setState(wrapDegrees(m_yaw.value()), m_yaw.velocity());
    settle(m_yaw, unwrapNear(turn.x, m_yaw.value()), request.ownsYaw || request.target ? aimTime : 0, seconds);
    settle(m_pitch, turn.y, aimTime, seconds);

    const double time = seconds.value_or(HUGE_VAL);
    holdToRate(pose.rotation, authored.rotation, request.topTurnRate * time);
    // Keeping both fighters on screen may exceed Top Turn Rate, up to a higher limit that still rules out a whip pan.
    if (time > timeEpsilon) {
        constexpr double whipRate = 340;
        const double lens = seconds ? authored.fieldOfView + widening() : moved.widestFieldOfView;
        const Vec2 extent = Lens(lens, aspect).frustumSize() * outermostSpot;
        holdTurnTo(holdingTarget(keptSubject.limit({m_yaw.value(), m_pitch.value()}, pose.rotation, extent), lens));
        holdToRate(pose.rotation, authored.rotation, std::max(whipRate, request.topTurnRate) * time);
        holdToAcceleration(pose.rotation, authored.rotation, time);
    }
    pose.rotation.yaw = wrapDegrees(pose.rotation.yaw + m_yaw.value());
    pose.rotation.pitch = std::clamp(pose.rotation.pitch + m_pitch.value(), -90.0, 90.0);
    note(pose.rotation, authored.rotation, seconds.value_or(0));

    const View view(pose, aspect);
    double broadening = std::max(wideningToFit(request.subject.eyes(), before, view), 1.0);
    if (const std::optional<KeptTarget>& target = request.target) {
        broadening = std::max({broadening, wideningToFit(target->point, before, view),
                               wideningToFit(target->point + Vec3(0, 0, target->headroom / 2), before, view),
                               wideningToFit(subject, before, view)});
    }
    const double needed = 2 * toDegrees(std::atan(before.lens().frustumSize().x * broadening / 2));
    const double goal = std::min(needed, moved.widestFieldOfView) - authored.fieldOfView;
    const double widenedBefore = std::min(widening(), widestLens - authored.fieldOfView);
    settle(m_widening, goal,
           goal > widening() ? widenTime
                             : (moved.widestFieldOfView > authored.fieldOfView ? narrowTime : 2 * widenTime),
           seconds);
    // If the limit on widening has just been lowered, ease down to it instead of snapping.
    m_widening.setState(
        std::clamp(widening(), 0.0, std::max(moved.widestFieldOfView - authored.fieldOfView, widenedBefore)),
        m_widening.velocity());
    pose.fieldOfView += widening();
    return pose;
}

void Reframing::holdTurnTo(const Vec2& turn) {
    m_yaw.setState(turn.x, turn.x == m_yaw.value() ? m_yaw.velocity() : 0);
    m_pitch.setState(turn.y, turn.y == m_pitch.value() ? m_pitch.velocity() : 0);
}

void Reframing::note(const Rotation& shown, const Rotation& authored, double seconds) {
    if (seconds > timeEpsilon) {
        m_addedRate = (since(m_last, turnOf(shown)) - since(m_lastAuthored, turnOf(authored))) / seconds;
    }
    m_last = turnOf(shown);
    m_lastAuthored = turnOf(authored);
}

/// Limits the angular acceleration that reframing adds, so that a sudden wall never jerks the view.
void Reframing::holdToAcceleration(const Rotation& unturned, const Rotation& authored, double seconds) {
    constexpr double maxAcceleration = 5000;
    if (std::isinf(seconds)) {
        return;
    }
    const Vec2 added(m_yaw.value(), m_pitch.value());
    const Vec2 change =
        since(m_last, turnOf(unturned) + added) - since(m_lastAuthored, turnOf(authored)) - m_addedRate * seconds;
    holdTurnTo(added + (clampLength(change, maxAcceleration * seconds * seconds) - change));
}

/// Limits what reframing adds, so that the total turn in this tick is at most `maxTurn`, or the authored camera's own
/// turn.
void Reframing::holdToRate(const Rotation& unturned, const Rotation& authored, double maxTurn) {
    const Vec2 added(m_yaw.value(), m_pitch.value());
    const Vec2 turn = since(m_last, turnOf(unturned) + added);
    const double most = std::max(maxTurn, length(since(m_lastAuthored, turnOf(authored))));
    if (length(turn) > most + timeEpsilon) {
        holdTurnTo(added + (clampLength(turn, most) - turn));
    }
}

} // namespace twoshot
