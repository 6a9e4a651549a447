#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/projection/keep_in_frame.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// The player's adjustments, which persist from one view to the next.
struct PlayerViewState {
    /// Added to a third-person arm.
    double zoom = 0;
    int zoomSteps = 0;
    int turnSteps = 0;
    /// The top-down pan, in world axes.
    Vec2 pan{0};
    std::optional<double> railPlace = {};
};

/// Points that a view may turn towards, besides its subject.
struct LookTargets {
    /// The target of a lock that has not taken the camera from this view.
    std::optional<Vec3> lockTarget = {};
    std::optional<Vec3> softTarget = {};
};

/// The input to a view's camera for one tick.
struct ViewTick {
    const Rig& rig;
    /// Its look input has had sensitivity and inversion applied, and is zero while a lock or a shot has the camera.
    const Tick& tick;
    const RigValues& values;
    PlayerViewState& choices;
    Body player;
    Vec3 velocity;
    /// The feet of a fixed, rail or top-down view's subject. With a lock's target, the midpoint of the two.
    Vec3 subject;
    LookTargets lookTargets;
    /// The view on the last tick.
    const View& view;

    /// The fraction of `lag` that a camera resting at `settled` can have and still see `point`.
    double lagAllowed(Pose settled, const Vec3& lag, const Vec3& point) const {
        if (lag == Vec3(0)) {
            return 1;
        }
        settled.rotation.pitch += values.tilt;
        settled.fieldOfView =
            tick.rig.lensFor(values.fieldOfView + tick.scene.input().options.lensOffset, tick.aspect());
        View seen = view;
        seen.moveTo(settled, tick.aspect());
        return twoshot::lagAllowed(seen, lag, point);
    }
};

/// The output of a view's camera. PlayerView adds the tilt and the lens.
struct ViewPose {
    Vec3 position;
    Rotation rotation;
    /// The point that it looks at and focuses on.
    Vec3 subject;
    /// Where the player is aiming.
    Rotation aim = rotation;
    double widestLens = HUGE_VAL;
};

inline ViewPose lookingAt(const Vec3& point, const Vec3& position) {
    return {position, rotationAlong(point - position), point};
}

/// For a view with no subject. It focuses a fixed distance ahead.
inline ViewPose lookingAlong(const Rotation& rotation, const Vec3& position) {
    constexpr double defaultFocus = 500;
    return {position, rotation, position + axesOf(rotation).forward * defaultFocus};
}

/// The damping speed with which a view turns to the target of a lock that has not taken the camera.
constexpr double turnToLockSpeed = 10;

} // namespace twoshot
