#pragma once

#include "core/base/curve.h"
#include "core/settings/field.h"

namespace twoshot {

/// Where the lift, deck or planet that a whole fight stands in is at one time.
struct ReferencePoint {
    double time = 0;
    Vec3 position{0};
    Rotation rotation = {};
    Interpolation interpolation = Interpolation::Smooth;
    UnknownKeys unknownKeys = {};

    bool operator==(const ReferencePoint&) const = default;
};

const Table& tableOf(TableTag<ReferencePoint>);

} // namespace twoshot
