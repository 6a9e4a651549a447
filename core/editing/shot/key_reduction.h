#pragma once

#include "core/assets/shot.h"
#include "core/model/camera_samples.h"

namespace twoshot {

struct Tolerance {
    double centimetres = 0.05;
    /// For the rotation, and for the lens.
    double degrees = 0.01;
};

/// Below it, rounding the keys to short numbers would count.
constexpr Range validTolerance{0.001, 100};

/// A shot with few keys that passes within the tolerance of every sample. A stretch is straight where that will do, and
/// otherwise a cubic with fitted tangents.
Shot reducedToKeys(const CameraTake& take, const Tolerance& tolerance);

} // namespace twoshot
