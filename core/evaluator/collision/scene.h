#pragma once

#include "core/base/easing.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// The lock-on target, which collision keeps in view.
struct KeptTarget {
    Vec3 point{0};
    /// The height from that point to the top of their head.
    double headroom = 0;
};

/// The input to Collision: what the camera is looking at, and what it may do to keep that in view.
struct CollisionRequest {
    WallAvoidance settings;
    /// The arm starts at their frame point. For a shot this may be a bare point with no size.
    Body subject;
    std::optional<KeptTarget> target = {};
    /// Whether collision may change the yaw. False when the player or a held angle controls it.
    bool ownsYaw = false;
    /// The most swing and rise allowed while recovering round a corner, even when `ownsYaw` is false.
    Vec2 cornerLimits{180};
    /// In degrees per second.
    double topTurnRate = 200;
    /// The yaw that the player's look input has added to the authored camera. The camera follows it even along a wall.
    double steeredYaw = 0;
    /// Degrees that effects and modifiers will add to the lens, which the probe must allow for.
    double lensAdded = 0;
    /// The camera is not pulled in ahead of time to less than this fraction of the authored arm. If an obstacle comes
    /// between at less than that, it first waits for the obstacle to pass.
    double keptArm = 0;
    /// Prediction and planning stop for the tick after this many sweeps. A test that has started is finished.
    int sweepBudget = 36;
};

/// The authored arm at one moment, present or predicted.
struct ArmScene {
    /// The subject's frame point, moved out of any geometry. Every sweep along the arm starts here.
    Vec3 origin{0};
    /// The lowest height at which a camera clears the ground under the origin.
    double floor = 0;
    /// From the origin to the camera. The yaw is unwrapped, so it never jumps by 360°.
    Rotation direction = {};
    double length = 0;
    std::optional<Vec3> target = {};
    /// 1 when the level hides the target from the player too.
    double targetCover = 0;
    /// The longest that the arm can be at this moment, since it grows back slowly.
    double reach = HUGE_VAL;
    /// The framing cost of the authored camera, which the planner measures its candidates against.
    double authoredCost = 0;

    /// The end of the arm at another yaw and elevation. An arm that points into the ground is shortened, so that the
    /// ground alone never makes the planner leave the authored shot.
    Vec3 endAt(double yaw, double elevation) const {
        const Vec3 arm = axesOf({elevation, yaw}).forward * length;
        const double drop = std::max(origin.z - floor, 0.0);
        return origin + (-arm.z > drop ? arm * (drop / -arm.z) : arm);
    }
};

inline ArmScene between(ArmScene from, const ArmScene& to, double fraction) {
    from.origin = lerp(from.origin, to.origin, fraction);
    from.floor = lerp(from.floor, to.floor, fraction);
    from.direction.yaw = lerp(from.direction.yaw, to.direction.yaw, fraction);
    from.reach = std::isfinite(from.reach) ? lerp(from.reach, to.reach, fraction) : from.reach;
    from.targetCover = lerp(from.targetCover, to.targetCover, fraction);
    if (from.target && to.target) {
        from.target = lerp(*from.target, *to.target, fraction);
    }
    return from;
}

/// The direction that the planner has chosen for the arm.
struct ArmGoal {
    /// A world yaw, so that it stays put relative to the walls. Empty means the authored yaw.
    std::optional<double> yaw = {};
    /// Degrees over the authored elevation; negative under it.
    double rise = 0;

    /// A rise never takes the arm above the maximum, and a negative rise never below the minimum.
    static constexpr Range elevations{4, 48};
    double riseIn(const ArmScene& scene) const {
        const double authored = scene.direction.pitch;
        return std::clamp(rise, std::min(elevations.min - authored, 0.0), std::max(elevations.max - authored, 0.0));
    }

    /// The goal as a swing and a rise from the authored arm of `scene`.
    Vec2 offsetIn(const ArmScene& scene) const {
        return {yaw.value_or(scene.direction.yaw) - scene.direction.yaw, riseIn(scene)};
    }

    bool operator==(const ArmGoal&) const = default;
};

/// Clamps a swing to Swing Up To. At 180° there is no limit, and the camera may go all the way round.
inline double allowedSwing(double swing, const WallAvoidance& settings) {
    return settings.swingUpTo < 180 ? std::clamp(swing, -settings.swingUpTo, settings.swingUpTo) : swing;
}

/// Which periodic jobs are due on this tick. They run on a fixed clock, so the results are the same at every frame
/// rate.
struct CollisionTick {
    /// 60 times a second: carry on the planner's search.
    bool searches = false;
    /// 30 times a second.
    bool predicts = false;
    /// 10 times a second: begin a new search.
    bool plans = false;
};

class CollisionClock {
public:
    CollisionTick advance(double realSeconds) {
        constexpr double ticksASecond = 60;
        constexpr double cycle = 6;
        constexpr double epsilon = 1e-6;
        const double before = m_ticks;
        const double after = before + realSeconds * ticksASecond;
        const auto passes = [&](double period) {
            return std::floor((after + epsilon) / period) > std::floor((before + epsilon) / period);
        };
        m_ticks = std::fmod(std::abs(after - std::round(after)) < epsilon ? std::round(after) : after, cycle);
        return {passes(1), passes(2), passes(cycle)};
    }

private:
    double m_ticks = 0;
};

} // namespace twoshot
