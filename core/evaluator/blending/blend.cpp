#include "core/evaluator/blending/blend.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// The rotation that looks from `camera` at `subject`. Straight above or below, the camera's own yaw is used.
Rotation bearingOf(const Pose& camera, const Vec3& subject) {
    constexpr double overhead = 1e-3;
    const Vec3 line = subject - camera.position;
    return {rotationAlong(line).pitch, groundLength(line) > overhead ? rotationAlong(line).yaw : camera.rotation.yaw};
}

/// The actor whom a blend's path passes too close to, and by how many centimetres.
struct Intrusion {
    double depth = 0;
    std::optional<ActorId> actor = {};
};

Intrusion worstIntrusion(const BlendRoute& route, const CameraPose& from, const CameraPose& to, const Tick& now) {
    constexpr double wantedClearance = 60;
    constexpr double epsilon = 1;
    std::array<Vec3, 32> way;
    OrbitBlend blend(route);
    for (std::size_t i = 0; i < way.size(); ++i) {
        way[i] = blend
                     .between(from, to, pointOf(route.subject, now).value_or(Vec3(0)),
                              static_cast<double>(i) / (way.size() - 1))
                     .pose.position;
    }

    Intrusion worst;
    const auto passBy = [&](const Actor& actor, std::optional<ActorId> id) {
        const Body body = now.scene.bodyOf(actor, now.time);
        const auto clearanceAt = [&](const Vec3& place) {
            return std::max(groundLength(place - body.feet) - body.radius, place.z - body.feet.z - body.height);
        };
        // A blend that starts or ends close to someone may pass just as close.
        const double wanted = std::min({wantedClearance, clearanceAt(way.front()), clearanceAt(way.back())}) - epsilon;
        const double depth = wanted - clearanceAt(std::ranges::min(way, {}, clearanceAt));
        worst = depth > worst.depth ? Intrusion{depth, id} : worst;
    };
    passBy(now.scene.input().player, std::nullopt);
    for (const Actor& other : now.scene.input().others) {
        passBy(other, other.id);
    }
    return worst;
}

} // namespace

CameraPose OrbitBlend::between(const CameraPose& from, const CameraPose& to, const Vec3& subject, double fraction) {
    const Rotation& first = from.pose.rotation;
    const Rotation& last = to.pose.rotation;
    const Rotation firstBearing = bearingOf(from.pose, subject);
    const Rotation lastBearing = bearingOf(to.pose, subject);
    const Vec2 gaps(wrapDegrees(lastBearing.yaw - firstBearing.yaw), wrapDegrees(last.yaw - first.yaw));
    // If both cameras face the subject, the yaw turns in the same direction as the orbit, even past 180°.
    const bool bothFaceIt = !m_route.isStraight && std::abs(wrapDegrees(first.yaw - firstBearing.yaw)) < 90 &&
                            std::abs(wrapDegrees(last.yaw - lastBearing.yaw)) < 90;
    const Vec2 near = m_gaps.value_or(Vec2(gaps.x, bothFaceIt ? gaps.x : gaps.y));
    const Vec2 unwrapped = m_gaps.emplace(unwrapNear(gaps.x, near.x), unwrapNear(gaps.y, near.y));

    const Rotation bearing{lerp(firstBearing.pitch, lastBearing.pitch, fraction),
                           firstBearing.yaw + unwrapped.x * fraction};
    const double away = lerp(distance(from.pose.position, subject), distance(to.pose.position, subject), fraction);
    Pose pose{subject - axesOf(bearing).forward * away,
              {first.pitch + wrapDegrees(last.pitch - first.pitch) * fraction,
               wrapDegrees(first.yaw + unwrapped.y * fraction),
               first.roll + wrapDegrees(last.roll - first.roll) * fraction},
              lerp(from.pose.fieldOfView, to.pose.fieldOfView, fraction)};
    if (m_route.isStraight) {
        pose.position = lerp(from.pose.position, to.pose.position, fraction);
    } else if (m_route.lift > 0) {
        pose.position.z += m_route.lift * 4 * fraction * (1 - fraction);
        pose.rotation.pitch += bearingOf(pose, subject).pitch - bearing.pitch;
    }
    return {pose, lerp(from.focus, to.focus, fraction), lerp(from.arm, to.arm, fraction),
            lerp(from.inverseFStop, to.inverseFStop, fraction)};
}

BlendRoute routeBetween(const CameraPose& from, const CameraPose& to, const Tick& now) {
    constexpr int maxRises = 10;
    constexpr double rise = 50;
    Intrusion least = worstIntrusion({}, from, to, now);
    const std::optional<ActorId> inTheWay = least.actor;
    BlendRoute best;
    for (int rises = 0; rises <= maxRises && least.depth > 0; ++rises) {
        for (const std::optional<ActorId>& subject : {std::optional<ActorId>(), inTheWay}) {
            const BlendRoute route{subject, rises * rise};
            if (const Intrusion intrusion = worstIntrusion(route, from, to, now);
                intrusion.depth < least.depth - timeEpsilon) {
                least = intrusion;
                best = route;
            }
        }
    }
    return best;
}

std::optional<Vec3> pointOf(std::optional<ActorId> blendSubject, const Tick& now) {
    if (!blendSubject) {
        return now.player();
    }
    const Actor* actor = now.scene.find(*blendSubject);
    return actor ? std::optional(now.scene.pointOf(*actor, 0, now.time)) : std::nullopt;
}

CameraPose Blend::towards(const CameraPose& goal, const Vec3& subject) {
    if (!isRunning()) {
        return goal;
    }
    const double left = 1 - m_elapsed / m_duration;
    Framing from = m_from.value;
    for (std::size_t i = 0; i < from.channels.size(); ++i) {
        from.channels[i] += m_from.rate.channels[i] * m_elapsed * left * left;
    }
    return m_orbit.between(cameraOf(from, subject), goal, subject, 1 - fractionLeft());
}

} // namespace twoshot
