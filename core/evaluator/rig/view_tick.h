#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// What the player has chosen, which outlasts any one view.
struct ViewChoices {
    /// Added to a third-person arm.
    double zoom = 0;
    int zoomSteps = 0;
    int turnSteps = 0;
    /// Of a top-down view's focus, in the world.
    Vec2 pan{0};
    std::optional<double> railPlace = {};
};

/// Whom a view should heed besides its subject.
struct Attention {
    /// The target of a lock that leaves the view the camera.
    std::optional<Vec3> lockTarget = {};
    std::optional<Vec3> softTarget = {};
};

/// One tick, as a view sees it.
struct ViewTick {
    const Rig& rig;
    /// Its steering is after sensitivity and inversion, and is nothing while a lock or a shot has the camera.
    const Tick& tick;
    const LayeredValues& values;
    ViewChoices& choices;
    Body player;
    Vec3 velocity;
    /// The feet of whoever a fixed, rail or top-down view is of. With a lock's target, the point between the two.
    Vec3 subject;
    Attention attention;
    /// The last tick's.
    const View& view;

    /// How much of `lag` a camera that would settle at that place and rotation can have, and still see `point`.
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

/// What a view gives. Its tilt and its lens are left to the caller, unless it narrows the lens.
struct ViewCamera {
    Vec3 position;
    Rotation rotation;
    /// What it is of, and focuses on.
    Vec3 subject;
    /// Where the player is aiming.
    Rotation aim = rotation;
    double widestLens = HUGE_VAL;
};

/// How fast a view turns to the target of a lock that leaves it the camera.
constexpr double turnToLockSpeed = 10;

} // namespace twoshot
