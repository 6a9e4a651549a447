#include "core/evaluator/rig/walls.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/keep_in_frame.h"

#include <utility>

namespace twoshot {
namespace {

constexpr double skin = ArmProbe::skin;

/// The level, with the moving props if they count.
class Solids final : public Obstacles {
public:
    Solids(const Input& input, const WallAvoidance& settings)
        : m_level(input.obstacles), m_props(settings.countsProps ? input.props : nullptr) {}

    bool exist() const { return m_level || m_props; }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        const std::optional<Hit> level = m_level ? m_level->sweep(from, to, radius) : std::nullopt;
        const std::optional<Hit> prop = m_props ? m_props->sweep(from, to, radius) : std::nullopt;
        return prop && (!level || prop->share < level->share) ? prop : level;
    }

private:
    const Obstacles* m_level;
    const Obstacles* m_props;
};

} // namespace

double probeRadiusOf(const WallAvoidance& settings, double fieldOfView, const Tick& tick) {
    return std::max(settings.probeRadius,
                    tick.rig.nearPlane * length(Lens(fieldOfView, tick.aspect()).rayThrough(Spot(0.5))));
}

Vec3 nudgedClear(const Pose& camera, const Vec3& before, const Tick& tick) {
    const Solids solids(tick.scene.input(), tick.rig.walls);
    const double radius = probeRadiusOf({.probeRadius = 0}, camera.fieldOfView, tick);
    const std::optional<Vec3> free = freePointNear(solids, before, radius);
    return free ? slide(solids, *free, camera.position, radius) : camera.position;
}

CameraPose Walls::keepOut(const CameraPose& camera, double fieldOfView, const std::optional<Aim>& aim,
                          const Tether& tether, const Tick& tick) {
    const auto& [subject, settings] = tether;
    const Solids solids(tick.scene.input(), settings);
    if (!solids.exist()) {
        *this = {};
        return camera;
    }

    // In a space narrower than the probe, a smaller one is better than none.
    double radius = probeRadiusOf(settings, fieldOfView, tick);
    std::optional<Vec3> origin;
    while (radius >= 1 && !(origin = freePointNear(solids, subject, radius))) {
        radius *= 0.7;
    }
    if (!origin) {
        *this = {};
        return camera;
    }
    findFloor(solids, *origin, radius, tick.seconds);
    m_surroundings.origin = settings.enabled ? origin : std::nullopt;
    m_surroundings.radius = radius;
    if (!settings.enabled) {
        forget();
        return camera;
    }

    const Pose& wanted = camera.pose;
    const ArmProbe arm(solids, *origin, wanted.position, radius);
    const bool isMoving = m_position && tick.seconds > instant && wanted.position != m_end;
    const double roomAhead =
        isMoving ? std::min(roomBeforeAPillar(arm, tick.seconds), roomBeforeAnEdge(arm, tick.seconds)) : 1;
    shorten(arm, roomAhead, settings, tick.seconds);
    makeWay(arm, roomAhead, settings, tick.seconds);
    m_position = arm.at(m_share);
    m_origin = *origin;
    m_end = wanted.position;

    CameraPose kept = camera;
    kept.pose.position = climbed(arm, *m_position, std::min(settings.minDistance, distance(subject, wanted.position)),
                                 tether, tick.seconds);
    kept.pose.rotation = aimedAgain(kept.pose, wanted, aim, subject, tick);
    if (kept.pose != wanted) {
        kept.pose = turnedToKeep(kept.pose, subject, wanted, tick.aspect());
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
    m_surroundings.floor = lagBehind(m_surroundings.floor.value_or(floor), floor, floor, easingSpeed, seconds);
}

void Walls::shorten(const ArmProbe& arm, double roomAhead, const WallAvoidance& settings, double seconds) {
    const double clear = arm.reach(0, 1).value_or(0);
    const double oneCentimetre = 1 / arm.length();
    if (!m_position || m_share <= clear) {
        const double goal = std::clamp(roomAhead, std::min(m_share, clear), clear);
        // The last few centimetres go at a steady pace, or the wall would be reported long after it had gone.
        constexpr double lastStretch = 8;
        const double steady = m_share + lastStretch * oneCentimetre * settings.outSpeed * seconds;
        m_share = m_position
                      ? std::min(std::max(lagBehind(m_share, goal, goal, settings.outSpeed, seconds), steady), goal)
                      : clear;
        m_hiddenFor = 0;
        return;
    }

    // Something is between the player and the camera. The camera may stay behind it while it has room there.
    constexpr double longerForAPillar = 4;
    const bool hasWaited =
        m_hiddenFor >= settings.patience * (arm.isBlockedOnlyNarrowly(m_share) ? longerForAPillar : 1) - instant;
    const double wanted = hasWaited ? lagBehind(m_share, clear, clear, settings.inSpeed, seconds) : m_share;
    constexpr double furthestNudge = 30;
    const std::optional<double> room = arm.reach(std::max(wanted - furthestNudge * oneCentimetre, clear), wanted);
    m_share = room && arm.isReachable(*m_position, *room) ? *room : clear;
    m_hiddenFor = m_share > clear + oneCentimetre && !arm.isInSight(m_share) ? m_hiddenFor + seconds : 0;
}

/// Where the arm will be if both of its ends keep going as they did in the last `seconds`.
ArmProbe Walls::armAfter(double time, const ArmProbe& arm, double seconds) const {
    return arm.shifted((arm.at(0) - m_origin) * (time / seconds), (arm.at(1) - m_end) * (time / seconds));
}

/// The share to head for because the camera itself is about to run into something.
double Walls::roomBeforeAPillar(const ArmProbe& arm, double seconds) const {
    constexpr double foresight = 0.45;
    constexpr double grazing = 10;
    const std::optional<double> stopped = arm.stoppedOnTheWayTo(armAfter(foresight, arm, seconds), m_share, grazing);
    if (!stopped) {
        return 1;
    }
    double room = m_share;
    for (const double further : {0.03, 0.1}) {
        room =
            std::min(room, armAfter(*stopped * foresight + further, arm, seconds).reach(0, m_share).value_or(m_share));
    }
    // It counts for more as it nears, so that the camera does not start with a jolt.
    return room < m_share ? lerp(m_share, room, smoothstep(1, 0.6, *stopped)) : 1;
}

/// The share to head for because a door frame, a corner or a ceiling is about to cut the arm, and would leave the
/// camera on the wrong side. It is the longest from which a brisk dolly still gets there in time.
double Walls::roomBeforeAnEdge(const ArmProbe& arm, double seconds) const {
    constexpr double stride = 0.1;
    constexpr int looks = 7;
    constexpr double dollySpeed = 700;
    constexpr double timeInHand = 0.25;
    // With round figures a look may end exactly on a wall, and rounding must not decide that.
    constexpr double tie = 1e-4;
    const auto isClearAfter = [&](double time) { return armAfter(time, arm, seconds).reach(0, 1) == 1.0; };
    if (isClearAfter(stride * looks) && isClearAfter(stride * looks / 2) && isClearAfter(stride)) {
        return 1;
    }
    double room = 1;
    for (int look = 1; look <= looks; ++look) {
        const ArmProbe later = armAfter(stride * look, arm, seconds);
        if (arm.stoppedOnTheWayTo(later, 0, tie)) {
            // The player will have been stopped first.
            break;
        }
        const double allowed =
            later.reach(0, 1).value_or(1) + dollySpeed * std::max(stride * look - timeInHand, 0.0) / arm.length();
        room = allowed < room && !later.isBlockedOnlyNarrowly(1) ? allowed : room;
    }
    return room;
}

/// The camera comes in ahead of trouble, and does not wait to be snapped.
void Walls::makeWay(const ArmProbe& arm, double roomAhead, const WallAvoidance& settings, double seconds) {
    constexpr double topSpeed = 1200;

    const double wanted = std::max(lagBehind(m_share, roomAhead, roomAhead, settings.inSpeed, seconds),
                                   m_share - topSpeed * seconds / arm.length());
    m_share = wanted < m_share && arm.reach(wanted, m_share) == m_share ? wanted : m_share;
}

/// From close behind the player, one who stood well round from them is out of the picture.
Rotation Walls::aimedAgain(const Pose& moved, const Pose& wanted, const std::optional<Aim>& aim, const Vec3& subject,
                           const Tick& tick) {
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
        needed = turnBetween(wanted.rotation, turnedToKeep(seeing, subject, wanted, tick.aspect()).rotation);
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

Vec3 Walls::climbed(const ArmProbe& arm, const Vec3& position, double leastDistance, const Tether& tether,
                    double seconds) {
    const Vec3 offset = position - tether.subject;
    const double across = groundLength(offset);
    const bool isPressed = length(offset) < leastDistance - skin;
    const double needed = isPressed ? std::sqrt(leastDistance * leastDistance - across * across) - offset.z : 0;

    // So near the player a small climb is a large tilt, so it starts early and gently.
    constexpr double headStart = 0.55;
    const double nearness = 1 - smoothstep(leastDistance, std::min(2 * leastDistance, arm.length()), length(offset));
    const double early = m_share < 1 && arm.length() > leastDistance ? leastDistance * headStart * nearness : 0;
    m_climb = std::max(needed, lagBehind(m_climb, early, early, tether.settings.inSpeed, seconds));
    m_climb = needed + early == 0 && m_climb < skin ? 0 : m_climb;
    return m_climb > 0 ? arm.raised(position, m_climb) : position;
}

} // namespace twoshot
