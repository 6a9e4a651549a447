#pragma once

#include "core/assets/lock_on_preset.h"

namespace twoshot {

/// The changes to arm, lens and composition from the Pitch Response and Composition As You Steer settings.
struct SteerResponse {
    double armScale = 1;
    double lensChange = 0;
    Spot shift{0};

    /// `steer` is how far the view is from rest, from -1 to 1 on each axis.
    SteerResponse(const CameraChanges& camera, const Vec2& steer);

    double fieldOfView(double atRest) const;
};

/// Converts a free-look offset in degrees to a stick position from -1 to 1, by the stick's default ranges.
Vec2 steerOf(const Vec2& degreesFromRest);

} // namespace twoshot
