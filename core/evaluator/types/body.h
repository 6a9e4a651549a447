#pragma once

#include "core/base/space.h"

namespace twoshot {

/// An actor's position and size at one moment.
struct Body {
    Vec3 feet{0};
    double yaw = 0;
    double frameHeight = 0;
    double height = 0;
    double radius = 0;

    Vec3 framePoint() const { return feet + Vec3(0, 0, frameHeight); }
    Vec3 eyes() const { return feet + Vec3(0, 0, height * 0.93); }
};

} // namespace twoshot
