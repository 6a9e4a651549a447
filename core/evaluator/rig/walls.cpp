#include "core/evaluator/rig/walls.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/keep_in_frame.h"

#include <utility>

namespace twoshot {
namespace {

/// What is left between a sphere and the surface that stopped it, so that its next sweep starts free.
constexpr double skin = 0.05;

/// As near to `to` as a sphere gets from `from`, sliding along what it meets.
Vec3 slide(const Obstacles& obstacles, Vec3 from, Vec3 to, double radius) {
    constexpr int mostSurfaces = 3;
    for (int i = 0; i < mostSurfaces; ++i) {
        const std::optional<Hit> hit = obstacles.sweep(from, to, radius);
        if (!hit) {
            return to;
        }
        if (hit->share <= 0) {
            break;
        }
        from = lerp(from, to, hit->share) + hit->normal * skin;
        to -= hit->normal * dot(to - from, hit->normal);
    }
    return from;
}

/// The place nearest to `point` where the sphere is known to be free.
std::optional<Vec3> freePointNear(const Obstacles& obstacles, const Vec3& point, double radius) {
    constexpr int mostTries = 12;
    Vec3 trial = point;
    double stride = radius / 2;
    for (int i = 0; i < mostTries; ++i) {
        const std::optional<Hit> hit = obstacles.sweep(trial, trial, radius);
        if (!hit) {
            return i == 0 ? point : slide(obstacles, trial, point, radius);
        }
        trial += hit->normal * stride;
        stride *= 1.5;
    }
    return std::nullopt;
}

} // namespace

/// The line from a free point at the player to where the camera wants to be.
class Walls::Arm {
public:
    Arm(const Obstacles& obstacles, const Vec3& origin, const Vec3& end, double radius)
        : m_obstacles(obstacles), m_origin(origin), m_end(end), m_radius(radius) {}

    double length() const { return std::max(distance(m_origin, m_end), skin); }
    Vec3 at(double share) const { return lerp(m_end, m_origin, 1 - share); }

    /// How far out the probe gets on its way between two shares of the arm. Nothing if it cannot start.
    std::optional<double> reach(double from, double to) const {
        const std::optional<Hit> hit = m_obstacles.sweep(at(from), at(to), m_radius);
        if (!hit) {
            return to;
        }
        return hit->share > 0 ? std::optional(std::max(lerp(from, to, hit->share) - skin / length(), from))
                              : std::nullopt;
    }

    /// Whether a camera can go from `position` to that share without passing through anything.
    bool isReachable(const Vec3& position, double share) const {
        return !m_obstacles.sweep(position, at(share), m_radius / 2);
    }

    /// The same arm after each end has travelled over the ground.
    Arm shifted(const Vec3& originTravel, const Vec3& endTravel) const {
        return {m_obstacles, m_origin + originTravel * Vec3(1, 1, 0), m_end + endTravel * Vec3(1, 1, 0), m_radius};
    }

    /// How much of the way a camera at `share` gets to the same share of another arm, if it is stopped.
    std::optional<double> stoppedOnTheWayTo(const Arm& other, double share) const {
        const std::optional<Hit> hit = m_obstacles.sweep(at(share), other.at(share), m_radius);
        return hit ? std::optional(hit->share) : std::nullopt;
    }

    Vec3 raised(const Vec3& position, double height) const {
        return slide(m_obstacles, position, position + Vec3(0, 0, height), m_radius);
    }

private:
    const Obstacles& m_obstacles;
    Vec3 m_origin;
    Vec3 m_end;
    double m_radius;
};

double probeRadiusOf(const WallAvoidance& settings, double fieldOfView, double aspect) {
    return std::max(settings.probeRadius, nearPlane * length(Lens(fieldOfView, aspect).rayThrough(Spot(0.5))));
}

CameraPose Walls::keepOut(const CameraPose& camera, double fieldOfView, const std::optional<Aim>& aim,
                          const Tick& tick) {
    const Obstacles* obstacles = tick.scene.input().obstacles;
    const WallAvoidance& settings = tick.rig.walls;
    const Vec3 player = tick.player();

    // In a space narrower than the probe, a smaller one is better than none.
    double radius = probeRadiusOf(settings, fieldOfView, tick.aspect());
    std::optional<Vec3> origin;
    while (obstacles && radius >= 1 && !(origin = freePointNear(*obstacles, player, radius))) {
        radius *= 0.7;
    }
    if (!origin) {
        *this = {};
        return camera;
    }
    findFloor(*obstacles, *origin, radius, tick.seconds);
    if (!settings.enabled) {
        forget();
        return camera;
    }

    const Pose& wanted = camera.pose;
    const Arm arm(*obstacles, *origin, wanted.position, radius);
    shorten(arm, settings, tick.seconds);
    makeWay(arm, settings, tick.seconds);
    m_position = arm.at(m_share);
    m_origin = *origin;
    m_end = wanted.position;

    CameraPose kept = camera;
    kept.pose.position =
        climbed(arm, *m_position, std::min(settings.minDistance, distance(player, wanted.position)), tick);
    kept.pose.rotation = aimedAgain(kept.pose, wanted, aim, tick);
    if (kept.pose != wanted) {
        kept.pose = turnedToKeep(kept.pose, player, wanted, tick.aspect());
        const double advance = dot(kept.pose.position - wanted.position, axesOf(wanted.rotation).forward);
        kept.focus = std::max(camera.focus - advance, nearPlane);
    }
    return kept;
}

void Walls::findFloor(const Obstacles& obstacles, const Vec3& origin, double radius, double seconds) {
    // No arm is longer, so a floor further down than this could never be met.
    constexpr double deepest = 10000;
    // Eased, so that a stair under the player does not bump the camera.
    constexpr double easingSpeed = 10;
    constexpr double headroom = 1;
    const std::optional<Hit> hit = obstacles.sweep(origin, origin - Vec3(0, 0, deepest), radius);
    const double floor = origin.z - deepest * (hit ? hit->share : 1) + headroom;
    m_floor = lagBehind(m_floor.value_or(floor), floor, floor, easingSpeed, seconds);
}

void Walls::shorten(const Arm& arm, const WallAvoidance& settings, double seconds) {
    const double clear = arm.reach(0, 1).value_or(0);
    const double oneCentimetre = 1 / arm.length();
    if (!m_position || m_share <= clear) {
        m_share = m_position ? lagBehind(m_share, clear, clear, settings.outSpeed, seconds) : clear;
        m_share = clear - m_share < oneCentimetre * skin ? clear : m_share;
        m_hiddenFor = 0;
        return;
    }

    // Something is between the player and the camera. The camera may stay behind it while it has room there.
    const bool hasWaited = m_hiddenFor >= settings.patience - instant;
    const double wanted = hasWaited ? lagBehind(m_share, clear, clear, settings.inSpeed, seconds) : m_share;
    constexpr double furthestNudge = 30;
    const std::optional<double> room = arm.reach(std::max(wanted - furthestNudge * oneCentimetre, clear), wanted);
    m_share = room && arm.isReachable(*m_position, *room) ? *room : clear;
    m_hiddenFor = m_share > clear + oneCentimetre ? m_hiddenFor + seconds : 0;
}

/// A camera that is about to run into something comes in ahead of it, and does not wait to be snapped.
void Walls::makeWay(const Arm& arm, const WallAvoidance& settings, double seconds) {
    constexpr double foresight = 0.35;
    if (!m_position || seconds <= instant || arm.at(1) == m_end) {
        return;
    }
    const auto armAfter = [&](double time) {
        return arm.shifted((arm.at(0) - m_origin) * (time / seconds), (arm.at(1) - m_end) * (time / seconds));
    };
    const std::optional<double> stopped = arm.stoppedOnTheWayTo(armAfter(foresight), m_share);
    if (!stopped) {
        return;
    }
    double room = m_share;
    for (const double further : {0.03, 0.1}) {
        room = std::min(room, armAfter(*stopped * foresight + further).reach(0, m_share).value_or(m_share));
    }
    // It gathers speed as the obstacle nears, so that it does not start with a jolt.
    const double urgency = smoothstep(1, 0.6, *stopped);
    const double wanted = lerp(m_share, lagBehind(m_share, room, room, settings.inSpeed, seconds), urgency);
    m_share = arm.reach(wanted, m_share) == m_share ? wanted : m_share;
}

/// From close behind the player, one who stood well round from them is out of the picture.
Rotation Walls::aimedAgain(const Pose& moved, const Pose& wanted, const std::optional<Aim>& aim, const Tick& tick) {
    constexpr double speed = 12;
    constexpr double settled = 1e-3;
    const auto turnBetween = [](const Rotation& from, const Rotation& to) {
        return Vec2(wrapDegrees(to.yaw - from.yaw), to.pitch - from.pitch);
    };
    const double turned = length(turnBetween(std::exchange(m_rotation, wanted.rotation), wanted.rotation));

    Vec2 needed(0);
    if (aim && moved.position != wanted.position) {
        // With a margin in hand, since it takes a moment to get there.
        const Pose seeing = turnedToKeep(moved, aim->point, wanted, tick.aspect(), 0.38);
        needed = turnBetween(wanted.rotation, turnedToKeep(seeing, tick.player(), wanted, tick.aspect()).rotation);
    }
    if (needed == Vec2(0) && length(m_reaim) < settled) {
        m_reaim = Vec2(0);
        return wanted.rotation;
    }
    const Vec2 change = lagBehind(m_reaim, needed, needed, speed, tick.seconds) - m_reaim;
    const double spare = aim ? std::max(aim->topRate * tick.seconds - turned, 0.0) : length(change);
    m_reaim += length(change) > spare ? normalize(change) * spare : change;
    return {wanted.rotation.pitch + m_reaim.y, wrapDegrees(wanted.rotation.yaw + m_reaim.x)};
}

Vec3 Walls::climbed(const Arm& arm, const Vec3& position, double leastDistance, const Tick& tick) {
    const Vec3 offset = position - tick.player();
    const double across = groundLength(offset);
    const bool isPressed = length(offset) < leastDistance - skin;
    const double needed = isPressed ? std::sqrt(leastDistance * leastDistance - across * across) - offset.z : 0;
    m_climb = std::max(needed, lagBehind(m_climb, 0.0, 0.0, tick.rig.walls.inSpeed, tick.seconds));
    m_climb = m_climb < skin ? 0 : m_climb;
    return m_climb > 0 ? arm.raised(position, m_climb) : position;
}

} // namespace twoshot
