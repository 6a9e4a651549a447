#include "core/evaluator/blend.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// The way that a camera would have to look to see `subject`. From straight above or below, it has its own yaw.
Rotation bearingOf(const Pose& camera, const Vec3& subject) {
    constexpr double overhead = 1e-3;
    const Vec3 line = subject - camera.position;
    return {rotationAlong(line).pitch, groundLength(line) > overhead ? rotationAlong(line).yaw : camera.rotation.yaw};
}

/// Whom a route comes closest to, and by how much that is too close.
struct Graze {
    double depth = 0;
    std::optional<ActorId> actor = {};
};

Graze worstGraze(const BlendRoute& route, const CameraPose& from, const CameraPose& to, const Tick& now) {
    constexpr double elbowRoom = 60;
    constexpr double rounding = 1;
    std::array<Vec3, 32> way;
    RoundBlend blend(route);
    for (std::size_t i = 0; i < way.size(); ++i) {
        way[i] = blend
                     .between(from, to, pointOf(route.subject, now).value_or(Vec3(0)),
                              static_cast<double>(i) / (way.size() - 1))
                     .pose.position;
    }

    Graze worst;
    const auto passBy = [&](const Actor& actor, std::optional<ActorId> id) {
        const Body body = now.scene.bodyOf(actor, now.time);
        const auto clearanceAt = [&](const Vec3& place) {
            return std::max(groundLength(place - body.feet) - body.radius, place.z - body.feet.z - body.height);
        };
        // It need not keep further off than its own ends do.
        const double wanted = std::min({elbowRoom, clearanceAt(way.front()), clearanceAt(way.back())}) - rounding;
        const double depth = wanted - clearanceAt(std::ranges::min(way, {}, clearanceAt));
        worst = depth > worst.depth ? Graze{depth, id} : worst;
    };
    passBy(now.scene.input().player, std::nullopt);
    for (const Actor& other : now.scene.input().others) {
        passBy(other, other.id);
    }
    return worst;
}

} // namespace

CameraPose RoundBlend::between(const CameraPose& from, const CameraPose& to, const Vec3& subject, double share) {
    const Rotation& first = from.pose.rotation;
    const Rotation& last = to.pose.rotation;
    const Rotation firstBearing = bearingOf(from.pose, subject);
    const Rotation lastBearing = bearingOf(to.pose, subject);
    const Vec2 gaps(wrapDegrees(lastBearing.yaw - firstBearing.yaw), wrapDegrees(last.yaw - first.yaw));
    // Two cameras that both face the subject turn with the way round, however far that is.
    const bool bothFaceIt = !m_route.isStraight && std::abs(wrapDegrees(first.yaw - firstBearing.yaw)) < 90 &&
                            std::abs(wrapDegrees(last.yaw - lastBearing.yaw)) < 90;
    const Vec2 near = m_gaps.value_or(Vec2(gaps.x, bothFaceIt ? gaps.x : gaps.y));
    const Vec2 wound = m_gaps.emplace(windNear(gaps.x, near.x), windNear(gaps.y, near.y));

    const Rotation bearing{lerp(firstBearing.pitch, lastBearing.pitch, share), firstBearing.yaw + wound.x * share};
    const double away = lerp(distance(from.pose.position, subject), distance(to.pose.position, subject), share);
    Pose pose{subject - axesOf(bearing).forward * away,
              {first.pitch + wrapDegrees(last.pitch - first.pitch) * share, wrapDegrees(first.yaw + wound.y * share),
               first.roll + wrapDegrees(last.roll - first.roll) * share},
              lerp(from.pose.fieldOfView, to.pose.fieldOfView, share)};
    if (m_route.isStraight) {
        pose.position = lerp(from.pose.position, to.pose.position, share);
    } else if (m_route.lift > 0) {
        pose.position.z += m_route.lift * 4 * share * (1 - share);
        pose.rotation.pitch += bearingOf(pose, subject).pitch - bearing.pitch;
    }
    return {pose, lerp(from.focus, to.focus, share), lerp(from.arm, to.arm, share),
            lerp(from.opening, to.opening, share)};
}

BlendRoute routeBetween(const CameraPose& from, const CameraPose& to, const Tick& now) {
    constexpr int mostRises = 10;
    constexpr double rise = 50;
    Graze least = worstGraze({}, from, to, now);
    const std::optional<ActorId> inTheWay = least.actor;
    BlendRoute best;
    for (int rises = 0; rises <= mostRises && least.depth > 0; ++rises) {
        for (const std::optional<ActorId>& subject : {std::optional<ActorId>(), inTheWay}) {
            const BlendRoute route{subject, rises * rise};
            if (const Graze graze = worstGraze(route, from, to, now); graze.depth < least.depth - instant) {
                least = graze;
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
    return m_round.between(cameraOf(from, subject), goal, subject, 1 - shareLeft());
}

} // namespace twoshot
