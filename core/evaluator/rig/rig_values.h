#pragma once

#include "core/assets/rig.h"
#include "core/assets/shot.h"
#include "core/evaluator/view.h"

#include <memory>

namespace twoshot {

const Rig& defaultRig();

/// A rig with the shot that its Idle names, if it names one. Whoever holds it keeps both alive.
struct LoadedRig {
    std::shared_ptr<const Rig> asset = {};
    std::shared_ptr<const Shot> idleShot = {};

    explicit operator bool() const { return asset != nullptr; }
    const Rig& settings() const { return asset ? *asset : defaultRig(); }

    bool operator==(const LoadedRig&) const = default;
};

/// The values that states and layers change.
struct LayeredValues {
    double armLength = 0;
    Vec3 socketOffset{0};
    double tilt = 0;
    /// As authored.
    double fieldOfView = 0;

    LayeredValues operator+(const LayeredValues& other) const {
        return {armLength + other.armLength, socketOffset + other.socketOffset, tilt + other.tilt,
                fieldOfView + other.fieldOfView};
    }
    LayeredValues operator*(double factor) const {
        return {armLength * factor, socketOffset * factor, tilt * factor, fieldOfView * factor};
    }

    bool operator==(const LayeredValues&) const = default;
};

/// The player's camera as a lock or a shot finds it: after its states, its layers and the shoulder.
struct RigInForce {
    LayeredValues values;
    double positionLagSpeed;
    Range pitches;
    AspectPolicy aspectPolicy;
    double nearPlane;
    WallAvoidance walls;

    /// A yaw and a pitch after the player has turned them, as far as the pitch may go. The yaw is not wrapped.
    Vec2 steered(const Vec2& heading, const Vec2& turn) const;
    /// The real horizontal angle for an authored one, which is first brought within range.
    double lensFor(double fieldOfView, double aspect) const;
};

/// With no state in force. Whatever the view, a lock over it hangs from the third-person arm.
RigInForce rigInForceOf(const Rig& rig);

Vec3 endOfArm(const Vec3& pivot, const Rotation& heading, double armLength, const Vec3& socketOffset);
/// The yaw off the line, and the pitch, at which a camera with a socket offset has a point in the middle of its
/// picture. The point is `gap` from the pivot over the ground, and `rise` above it.
Vec2 turnToSee(double gap, double rise, const Vec3& socketOffset);

} // namespace twoshot
