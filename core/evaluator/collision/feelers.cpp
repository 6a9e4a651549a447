#include "core/evaluator/collision/feelers.h"

namespace twoshot {
namespace {

struct PredictedArm {
    Vec3 origin;
    Vec3 end;
    
};

/// The arm a fraction of the way from now to the scene ahead, with its springs run on to then.
PredictedArm armAt(double along, const Feelers::Outlook& outlook) {
    const ArmScene scene = between(outlook.now, outlook.ahead, along);
    SprungArm arm = outlook.arm;
    arm.turnTowards(outlook.goal, scene, outlook.request, along * outlook.request.settings.looksAhead);
    const Rotation direction = arm.direction(scene);
    return {scene.origin, scene.endAt(direction.yaw, direction.pitch)};
}

} // namespace

void Feelers::feel(const Outlook& outlook, bool isInTheOpen, const Probe& probe, RoomGauge& gauge, double seconds) {
    // Trouble that is still some way off allows any length from which a calm dolly gets there in time.
    constexpr double dollySpeed = 500;
    constexpr double timeInHand = 0.25;
    constexpr double margin = 8;
    constexpr double holdTime = 0.15;
    constexpr double nearLook = 0.25;
    constexpr double middleLook = 0.55;
    constexpr double leastArm = 160;
    const double length = outlook.now.length * outlook.arm.fraction();
    double longest = HUGE_VAL;
    
    const auto look = [&](double along) {
        const PredictedArm arm = armAt(along, outlook);
        const double fraction = gauge.measure(probe, arm.origin, arm.end);
        const double room = fraction < 1 ? fraction * distance(arm.origin, arm.end) : HUGE_VAL;
        const double spareTime = std::max(along * outlook.request.settings.looksAhead - timeInHand, 0.0);
        longest = std::min(longest, std::max(room - margin, leastArm) + dollySpeed * spareTime);
        return room;
    };
    // Something thin is let by unless the camera itself would run into it.
    const PredictedArm last = armAt(1, outlook);
    const double reach = std::min(length / std::max(distance(last.origin, last.end), 1.0), 1.0);
    const Vec3 bound = lerp(last.origin, last.end, reach);
    const std::optional<Hit> hit = probe.sweep(outlook.camera, bound);
    if (hit && hit->share > 0) {
        look(hit->share + probe.radius() / std::max(distance(outlook.camera, bound), probe.radius()) * (1 - hit->share));
    }
    m_isClearAhead = look(middleLook) >= length;
    if (!isInTheOpen || !m_foundNothing || longest < HUGE_VAL) {
        look(nearLook);
        look(1);
    }
    m_foundNothing = longest == HUGE_VAL;
    m_heldFor = longest <= m_longestArm ? 0 : m_heldFor + seconds;
    m_longestArm = m_heldFor > 0 && m_heldFor < holdTime ? m_longestArm : longest;
}

} // namespace twoshot
