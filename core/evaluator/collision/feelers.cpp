#include "core/evaluator/collision/feelers.h"

namespace twoshot {
namespace {

struct PredictedArm {
    Vec3 origin;
    Vec3 end;
    double swing;
};

/// The arm a fraction of the way from now to the scene ahead, with its springs run on to then.
PredictedArm armAt(double along, const Feelers::Outlook& outlook, std::optional<double> climb) {
    const ArmScene scene = between(outlook.now, outlook.ahead, along);
    SprungArm arm = outlook.arm;
    arm.turnTowards(outlook.goal, climb, scene, outlook.request, along * outlook.request.settings.looksAhead);
    const Rotation direction = arm.direction(scene);
    return {scene.origin, scene.endAt(direction.yaw, direction.pitch), arm.swing()};
}

} // namespace

void Feelers::feelAtRest(const ArmScene& scene, const ArmGoal& goal, const CollisionRequest& request,
                         const Probe& probe, RoomGauge& gauge) {
    m_climb = climbFor(goal.offsetIn(scene), scene, request, probe, gauge);
}

void Feelers::feel(const Outlook& outlook, bool isInTheOpen, const Probe& probe, RoomGauge& gauge, double seconds) {
    // Trouble that is still some way off allows any length from which a calm dolly gets there in time.
    constexpr double dollySpeed = 375;
    constexpr double timeInHand = 0.22;

    constexpr double holdTime = 0.15;
    constexpr double nearLook = 0.25;
    constexpr double middleLook = 0.6;
    constexpr double leastArm = 160;
    constexpr double leastHeld = 60;
    // A prediction is never exact, so on the move a little is kept in hand.
    const double margin = std::min(distance(outlook.now.origin, outlook.ahead.origin) / 4, 8.0);
    const double length = outlook.now.length * outlook.arm.fraction();
    double longest = HUGE_VAL;

    m_climb.reset();
    if (!isInTheOpen || !m_foundNothing) {
        constexpr double climbLook = 0.65;
        for (const double along : {0.0, climbLook / 2, climbLook}) {
            const ArmScene scene = between(outlook.now, outlook.ahead, along);
            const Vec2 offset(armAt(along, outlook, {}).swing, outlook.goal.riseIn(scene));
            m_climb = std::max(m_climb, climbFor(offset, scene, outlook.request, probe, gauge));
        }
    }
    const auto look = [&](double along, double least) {
        const PredictedArm arm = armAt(along, outlook, m_climb);
        const double fraction = gauge.measure(probe, arm.origin, arm.end);
        const double room = fraction < 1 ? fraction * distance(arm.origin, arm.end) : HUGE_VAL;
        const double spareTime = std::max(along * outlook.request.settings.looksAhead - timeInHand, 0.0);
        longest = std::min(longest, std::max(room - margin, least) + dollySpeed * spareTime);
        return room;
    };
    // Something thin is let by unless the camera itself would run into it.
    const PredictedArm last = armAt(1, outlook, m_climb);
    const double reach = std::min(length / std::max(distance(last.origin, last.end), 1.0), 1.0);
    const Vec3 bound = lerp(last.origin, last.end, reach);
    const std::optional<Hit> hit = probe.sweep(outlook.camera, bound);
    if (hit && hit->share > 0) {
        look(hit->share + probe.radius() / std::max(distance(outlook.camera, bound), probe.radius()) * (1 - hit->share),
             outlook.request.settings.swingUpTo > 0 ? leastArm : leastHeld);
    }
    m_isClearAhead = look(middleLook, leastArm) >= length && !hit;
    if (!isInTheOpen || !m_foundNothing || longest < HUGE_VAL) {
        for (const double along : {nearLook, 1.0}) {
            if (probe.sweepCount() < outlook.request.sweepBudget) {
                look(along, leastArm);
            }
        }
    }
    m_foundNothing = longest == HUGE_VAL;
    m_heldFor = longest <= m_longestArm ? 0 : m_heldFor + seconds;
    m_longestArm = m_heldFor > 0 && m_heldFor < holdTime ? m_longestArm : longest;
}

} // namespace twoshot
