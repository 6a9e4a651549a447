#include "core/base/space.h"

#include "core/base/angles.h"

namespace twoshot {

Axes axesOf(const Rotation& rotation) {
    const double sinPitch = std::sin(toRadians(rotation.pitch));
    const double cosPitch = std::cos(toRadians(rotation.pitch));
    const double sinYaw = std::sin(toRadians(rotation.yaw));
    const double cosYaw = std::cos(toRadians(rotation.yaw));
    const double sinRoll = std::sin(toRadians(rotation.roll));
    const double cosRoll = std::cos(toRadians(rotation.roll));

    const Vec3 levelRight{-sinYaw, cosYaw, 0};
    const Vec3 levelUp{-sinPitch * cosYaw, -sinPitch * sinYaw, cosPitch};
    return {.forward = {cosPitch * cosYaw, cosPitch * sinYaw, sinPitch},
            .right = levelRight * cosRoll - levelUp * sinRoll,
            .up = levelUp * cosRoll + levelRight * sinRoll};
}

Rotation rotationOf(const Axes& axes) {
    Rotation rotation = rotationAlong(axes.forward);
    const Axes level = axesOf(rotation);
    rotation.roll = toDegrees(std::atan2(-dot(axes.right, level.up), dot(axes.right, level.right)));
    return rotation;
}

Rotation rotationAlong(const Vec3& direction) {
    return {.pitch = toDegrees(std::atan2(direction.z, groundLength(direction))),
            .yaw = toDegrees(std::atan2(direction.y, direction.x))};
}

double groundLength(const Vec3& offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

} // namespace twoshot
