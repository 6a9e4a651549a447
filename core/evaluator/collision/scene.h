#pragma once

#include "core/base/easing.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// The lock's target, as collision sees them.
struct KeptTarget {
    Vec3 point{0};
    /// From that point up to the top of their head.
    double headroom = 0;
};

/// What a camera is of, and what it may do to keep that in view.
struct CollisionRequest {
    WallAvoidance settings;
    /// The arm hangs from their frame point. For a shot it may be a bare point, with no size.
    Body subject;
    std::optional<KeptTarget> target = {};
    /// False when the player or a held angle owns the yaw.
    bool ownsYaw = false;
    /// The swing and the rise that it may take to get round a corner that has cut it off, whoever owns the yaw.
    Vec2 cornerLimits{180};
    /// In degrees a second.
    double topTurnRate = 200;
    /// The yaw that the player has steered into the authored camera. The camera follows it even along a wall.
    double steeredYaw = 0;
    /// Degrees that effects and modifiers will add to the lens, which the probe must allow for.
    double lensAdded = 0;
    /// Looking ahead stops for the tick once this many sweeps have been made. What is under way then is finished.
    int sweepBudget = 36;
};

/// The authored arm at one moment, present or predicted.
struct ArmScene {
    /// The free point nearest to the subject's frame point. Every sweep along the arm starts here.
    Vec3 origin{0};
    /// The lowest that a camera can be over the ground beneath it.
    double floor = 0;
    /// From the origin to the camera. The yaw is wound, so that it never steps by a whole turn.
    Rotation direction = {};
    double length = 0;
    std::optional<Vec3> target = {};
    /// 1 when the level hides the target from the player too.
    double targetCover = 0;
    /// The arm grows back slowly, so it can be no longer than this by then.
    double reach = HUGE_VAL;

    /// The end of an arm at another yaw and elevation. One that points into the ground stops there: the ground under
    /// the player is never a reason to leave the authored shot.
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

/// Where the arm is bound.
struct ArmGoal {
    /// A yaw in the world, since that is where the walls are. With none, it is the authored yaw.
    std::optional<double> yaw = {};
    /// Degrees over the authored elevation; negative under it.
    double rise = 0;

    /// No rise makes the arm steeper than this, and no duck flatter than that, however the authored one moves.
    static constexpr Range elevations{4, 48};
    double riseIn(const ArmScene& scene) const {
        const double authored = scene.direction.pitch;
        return std::clamp(rise, std::min(elevations.min - authored, 0.0), std::max(elevations.max - authored, 0.0));
    }

    /// The swing and the rise that it comes to in a scene.
    Vec2 offsetIn(const ArmScene& scene) const {
        return {yaw.value_or(scene.direction.yaw) - scene.direction.yaw, riseIn(scene)};
    }

    bool operator==(const ArmGoal&) const = default;
};

/// A swing within Swing Up To. At 180° there is no limit, and the camera may go right round.
inline double allowedSwing(double swing, const WallAvoidance& settings) {
    return settings.swingUpTo < 180 ? std::clamp(swing, -settings.swingUpTo, settings.swingUpTo) : swing;
}

/// Which of the fixed ticks has just ended, if any. Looking ahead is done only on these, so that it finds the same at
/// every frame rate.
struct CollisionTick {
    bool searches = false;
    /// 30 times a second.
    bool predicts = false;
    /// 10 times a second.
    bool plans = false;
};

class CollisionClock {
public:
    CollisionTick advance(double realSeconds) {
        constexpr double ticksASecond = 60;
        constexpr double cycle = 6;
        constexpr double rounding = 1e-6;
        const double before = m_ticks;
        const double after = before + realSeconds * ticksASecond;
        const auto passes = [&](double period) {
            return std::floor((after + rounding) / period) > std::floor((before + rounding) / period);
        };
        m_ticks = std::fmod(std::abs(after - std::round(after)) < rounding ? std::round(after) : after, cycle);
        return {passes(1), passes(2), passes(cycle)};
    }

private:
    double m_ticks = 0;
};

} // namespace twoshot
