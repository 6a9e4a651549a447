#include "core/evaluator/collision/feelers.h"

namespace twoshot {
namespace {

struct PredictedArm {
    Vec3 origin;
    Vec3 end;
    double swing;
};

/// Predicts the arm a fraction `along` of the way from now to the predicted scene.
PredictedArm armAt(double along, const Feelers::Context& context, std::optional<double> climb) {
    const ArmScene scene = between(context.now, context.ahead, along);
    SpringArm arm = context.arm;
    arm.turnTowards(context.goal, climb, scene, context.request, along * context.request.settings.looksAhead);
    const Rotation direction = arm.direction(scene);
    return {scene.origin, scene.endAt(direction.yaw, direction.pitch), arm.swing()};
}

} // namespace

void Feelers::feelAtRest(const ArmScene& scene, const ArmGoal& goal, const CollisionRequest& request,
                         const Probe& probe, ClearanceMeter& meter) {
    m_climb = climbFor(goal.offsetIn(scene), scene, request, probe, meter);
}

void Feelers::feel(const Context& context, bool isInTheOpen, const Probe& probe, ClearanceMeter& meter,
                   double seconds) {
    // An obstacle that is still some way off need not shorten the arm yet, if a dolly at this speed can get there in
    // time.
    constexpr double dollySpeed = 375;
    constexpr double timeInHand = 0.22;

    constexpr double holdTime = 0.15;
    constexpr double nearLook = 0.25;
    constexpr double middleLook = 0.6;
    constexpr double minArm = 160;
    constexpr double minArmWithoutSwing = 60;
    // Predictions are inexact, so a moving subject gets a small margin.
    const double margin = std::min(distance(context.now.origin, context.ahead.origin) / 4, 8.0);
    const double length = context.now.length * context.arm.fraction();
    const double kept = context.now.length * context.request.keptArm;
    double longest = HUGE_VAL;

    m_climb.reset();
    if (!isInTheOpen || !m_foundNothing) {
        constexpr double climbLook = 0.65;
        for (const double along : {0.0, climbLook / 2, climbLook}) {
            const ArmScene scene = between(context.now, context.ahead, along);
            const Vec2 offset(armAt(along, context, {}).swing, context.goal.riseIn(scene));
            m_climb = std::max(m_climb, climbFor(offset, scene, context.request, probe, meter));
        }
    }
    const auto look = [&](double along, double least) {
        const PredictedArm arm = armAt(along, context, m_climb);
        const double fraction = meter.measure(probe, arm.origin, arm.end);
        const double room = fraction < 1 ? fraction * distance(arm.origin, arm.end) : HUGE_VAL;
        const double spareTime = std::max(along * context.request.settings.looksAhead - timeInHand, 0.0);
        longest = std::min(longest, std::max({room - margin, least, kept}) + dollySpeed * spareTime);
        return room;
    };
    // Thin obstacles are ignored, unless the camera's own path runs into one.
    const PredictedArm last = armAt(1, context, m_climb);
    const double reach = std::min(length / std::max(distance(last.origin, last.end), 1.0), 1.0);
    const Vec3 bound = lerp(last.origin, last.end, reach);
    const std::optional<Hit> hit = probe.sweep(context.camera, bound);
    if (hit && hit->fraction > 0) {
        look(hit->fraction +
                 probe.radius() / std::max(distance(context.camera, bound), probe.radius()) * (1 - hit->fraction),
             context.request.settings.swingUpTo > 0 ? minArm : minArmWithoutSwing);
    }
    m_isClearAhead = look(middleLook, minArm) >= length && !hit;
    if (!isInTheOpen || !m_foundNothing || longest < HUGE_VAL) {
        for (const double along : {nearLook, 1.0}) {
            if (probe.sweepCount() < context.request.sweepBudget) {
                look(along, minArm);
            }
        }
    }
    m_foundNothing = longest == HUGE_VAL;
    m_heldFor = longest <= m_longestArm ? 0 : m_heldFor + seconds;
    m_longestArm = m_heldFor > 0 && m_heldFor < holdTime ? m_longestArm : longest;
}

} // namespace twoshot
