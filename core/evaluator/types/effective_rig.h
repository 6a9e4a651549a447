#pragma once

#include "core/assets/rig.h"
#include "core/assets/shot.h"
#include "core/evaluator/projection/view.h"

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

/// The rig's values that states and layers can change.
struct RigValues {
    double armLength = 0;
    Vec3 socketOffset{0};
    double tilt = 0;
    /// As authored.
    double fieldOfView = 0;

    RigValues operator+(const RigValues& other) const {
        return {armLength + other.armLength, socketOffset + other.socketOffset, tilt + other.tilt,
                fieldOfView + other.fieldOfView};
    }
    RigValues operator*(double factor) const {
        return {armLength * factor, socketOffset * factor, tilt * factor, fieldOfView * factor};
    }

    bool operator==(const RigValues&) const = default;
};

/// The active rig's settings after its states, layers and shoulder swap. Locks and shots start from these.
struct EffectiveRig {
    RigValues values;
    double positionLagSpeed;
    Range pitches;
    AspectPolicy aspectPolicy;
    double nearPlane;
    WallAvoidance walls;

    /// Adds look input to a yaw and a pitch, and clamps the pitch. The yaw is not wrapped.
    Vec2 steered(const Vec2& heading, const Vec2& turn) const;
    /// Clamps an authored field of view, and returns the real horizontal angle at `aspect`.
    double lensFor(double fieldOfView, double aspect) const;
};

/// With no states applied. It holds the third-person arm whatever the rig's view, since a lock always uses that.
EffectiveRig effectiveRigOf(const Rig& rig);

Vec3 endOfArm(const Vec3& pivot, const Rotation& heading, double armLength, const Vec3& socketOffset);
/// The yaw off the line, and the pitch, at which a camera with a socket offset has a point in the middle of its
/// picture. The point is `gap` from the pivot over the ground, and `rise` above it.
Vec2 turnToSee(double gap, double rise, const Vec3& socketOffset);

} // namespace twoshot
