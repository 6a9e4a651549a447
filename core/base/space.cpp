#include "core/base/space.h"

#include "core/base/angles.h"

namespace twoshot {

Axes axesOf(const Rotation& rotation) {
    const Angle pitch = rotation.pitch == 0 ? Angle{} : Angle::ofDegrees(rotation.pitch);
    const Angle yaw = Angle::ofDegrees(rotation.yaw);
    const Axes level{.forward = {pitch.cosine * yaw.cosine, pitch.cosine * yaw.sine, pitch.sine},
                     .right = {-yaw.sine, yaw.cosine, 0},
                     .up = {-pitch.sine * yaw.cosine, -pitch.sine * yaw.sine, pitch.cosine}};
    if (rotation.roll == 0) {
        return level;
    }
    const Angle roll = Angle::ofDegrees(rotation.roll);
    return {level.forward, level.right * roll.cosine - level.up * roll.sine,
            level.up * roll.cosine + level.right * roll.sine};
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

} // namespace twoshot
