#include "core/evaluator/types/effective_rig.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

double angleAcross(double offset, double distance) {
    return std::asin(softClamp(offset / distance, -0.7, 0.7, 0.1));
}

} // namespace

const Rig& defaultRig() {
    static const Rig defaults;
    return defaults;
}

Vec2 EffectiveRig::steered(const Vec2& heading, const Vec2& turn) const {
    return {heading.x + turn.x, std::clamp(heading.y + turn.y, pitches.min, pitches.max)};
}

double EffectiveRig::lensFor(double fieldOfView, double aspect) const {
    return realFieldOfView(validFieldOfView.clamped(fieldOfView), aspectPolicy, aspect);
}

EffectiveRig effectiveRigOf(const Rig& rig) {
    const ThirdPerson& arm = rig.thirdPerson;
    return {{arm.armLength, arm.socketOffset, arm.tilt, rig.fieldOfView},
            arm.positionLagSpeed,
            {arm.minPitch, arm.maxPitch},
            rig.aspectPolicy,
            rig.nearPlane,
            rig.walls};
}

Vec3 endOfArm(const Vec3& pivot, const Rotation& heading, double armLength, const Vec3& socketOffset) {
    return pivot + axesOf(heading).toWorld(socketOffset - Vec3(armLength, 0, 0));
}

Vec2 turnToSee(double gap, double rise, const Vec3& socketOffset) {
    const double aside = angleAcross(socketOffset.y, gap);
    const double ahead = gap * std::cos(aside);
    return {-toDegrees(aside),
            toDegrees(std::atan2(rise, ahead) - angleAcross(socketOffset.z, std::hypot(ahead, rise)))};
}

} // namespace twoshot
