#include "core/base/engine_space.h"

#include <array>

namespace twoshot {
namespace {

struct Convention {
    /// Where the native X, Y and Z lie.
    Axes world;
    /// Where a camera that is not turned has its forward, right and up.
    Axes camera;
    double unitsPerCentimetre;
};

Convention conventionOf(Space space) {
    constexpr Vec3 x(1, 0, 0);
    constexpr Vec3 y(0, 1, 0);
    constexpr Vec3 z(0, 0, 1);
    const std::array all{Convention{{x, y, z}, {x, y, z}, 1}, Convention{{-x, z, y}, {z, x, y}, 0.01},
                         Convention{{x, z, y}, {-z, x, y}, 0.01}, Convention{{x, -y, z}, {-z, x, y}, 1}};
    return all[static_cast<std::size_t>(space)];
}

glm::dmat3 matrixOf(const Axes& axes) {
    return {axes.forward, axes.right, axes.up};
}

} // namespace

double unitsPerCentimetre(Space space) {
    return conventionOf(space).unitsPerCentimetre;
}

Vec3 pointIn(Space space, const Vec3& native) {
    return conventionOf(space).world.toWorld(native) * unitsPerCentimetre(space);
}

Vec3 nativePoint(Space space, const Vec3& point) {
    return conventionOf(space).world.toLocal(point) / unitsPerCentimetre(space);
}

glm::dquat cameraTurnIn(Space space, const Rotation& native) {
    const Convention convention = conventionOf(space);
    return glm::quat_cast(matrixOf(convention.world) * matrixOf(axesOf(native)) *
                          transpose(matrixOf(convention.camera)));
}

Rotation nativeCameraRotation(Space space, const glm::dquat& turn) {
    const Convention convention = conventionOf(space);
    const glm::dmat3 axes =
        transpose(matrixOf(convention.world)) * glm::mat3_cast(normalize(turn)) * matrixOf(convention.camera);
    return rotationOf({axes[0], axes[1], axes[2]});
}

Vec3 yUpAnglesOf(const Rotation& native) {
    return {native.pitch, -90 - native.yaw, -native.roll};
}

} // namespace twoshot
