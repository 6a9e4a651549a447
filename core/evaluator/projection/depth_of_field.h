#pragma once

#include "core/evaluator/projection/camera_pose.h"

// A thin lens over a sensor 36 mm wide, on which a blur of 0.03 mm still counts as sharp.
namespace twoshot {

struct SharpRange {
    double from = 0;
    /// Infinite when all beyond the focus is sharp.
    double to = 0;
};

SharpRange sharpRangeOf(const CameraPose& camera);

/// The width of the blur of a point, as a fraction of the picture's width, is this times how far one over its depth is
/// from one over the focus.
double blurScaleOf(const CameraPose& camera);

/// The focus at which two depths are blurred alike.
double focusBetween(double first, double second);

/// The widest aperture, as one over the f-number, at which both depths are sharp.
double maxInverseFStopFor(double first, double second, double fieldOfView);

} // namespace twoshot
