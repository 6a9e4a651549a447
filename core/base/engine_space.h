#pragma once

#include "core/base/space.h"

#include <glm/gtc/quaternion.hpp>

#include <cstdint>

namespace twoshot {

/// The spaces of engines and files. Each keeps a camera aligned with a level that came from the same model.
enum class Space : std::uint8_t {
    /// Twoshot's own.
    Unreal,
    /// Left-handed, Y up, in metres. A camera looks along +Z.
    Unity,
    /// Right-handed, in metres: Godot, glTF and .chan. A camera looks along -Z.
    YUp,
    /// Right-handed, in centimetres: USD and FBX. A camera looks along -Z.
    ZUp
};

double unitsPerCentimetre(Space space);

Vec3 pointIn(Space space, const Vec3& native);
Vec3 nativePoint(Space space, const Vec3& point);

glm::dquat cameraTurnIn(Space space, const Rotation& native);
Rotation nativeCameraRotation(Space space, const glm::dquat& turn);

/// Degrees about X, Y and Z of a Y-up camera, applied as Z, then X, then Y.
Vec3 yUpAnglesOf(const Rotation& native);

} // namespace twoshot
