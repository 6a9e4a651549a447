#pragma once

#include "core/evaluator/projection/view.h"

namespace twoshot {

/// A pose with its focus distance, arm length and aperture.
struct CameraPose {
    Pose pose = {};
    /// The depth at which the picture is sharp.
    double focus = 0;
    double arm = 0;
    /// One over the f-number. 0 means no depth of field, so that it can be blended in and out.
    double inverseFStop = 0;

    bool operator==(const CameraPose&) const = default;
};

} // namespace twoshot
