#pragma once

#include "core/evaluator/view.h"

namespace twoshot {

/// A camera, with what is reported beside it.
struct CameraPose {
    Pose pose = {};
    /// The depth at which the picture is sharp.
    double focus = 0;
    double arm = 0;
    /// One over the f-number, which blends down to 0 for no depth of field.
    double opening = 0;

    bool operator==(const CameraPose&) const = default;
};

} // namespace twoshot
