#include "core/evaluator/projection/shot_space.h"

namespace twoshot {
namespace {

Vec3 flipped(const Vec3& point, bool flips) {
    return {point.x, flips ? -point.y : point.y, point.z};
}

Rotation flipped(const Rotation& rotation, bool flips) {
    return flips ? Rotation{rotation.pitch, -rotation.yaw, -rotation.roll} : rotation;
}

template <class Turn>
Rotation turnedBy(const Rotation& rotation, Turn turn) {
    const Axes axes = axesOf(rotation);
    return rotationOf({turn(axes.forward), turn(axes.right), turn(axes.up)});
}

bool isUpright(const Rotation& rotation) {
    return rotation.pitch == 0 && rotation.roll == 0;
}

} // namespace

Vec3 ShotSpace::toWorld(const Vec3& point) const {
    return origin + axesOf(rotation).toWorld(flipped(point, isMirrored));
}

Vec3 ShotSpace::toLocal(const Vec3& point) const {
    return flipped(axesOf(rotation).toLocal(point - origin), isMirrored);
}

Pose ShotSpace::toWorld(const Pose& pose) const {
    Rotation turned = flipped(pose.rotation, isMirrored);
    if (isUpright(rotation)) {
        turned.yaw += rotation.yaw;
    } else {
        turned = turnedBy(turned, [axes = axesOf(rotation)](const Vec3& axis) { return axes.toWorld(axis); });
    }
    return {toWorld(pose.position), turned, pose.fieldOfView};
}

Pose ShotSpace::toLocal(const Pose& pose) const {
    Rotation turned = pose.rotation;
    if (isUpright(rotation)) {
        turned.yaw -= rotation.yaw;
    } else {
        turned = turnedBy(turned, [axes = axesOf(rotation)](const Vec3& axis) { return axes.toLocal(axis); });
    }
    return {toLocal(pose.position), flipped(turned, isMirrored), pose.fieldOfView};
}

} // namespace twoshot
