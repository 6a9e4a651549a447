#pragma once

#include "core/capi/conversion.h"
#include "core/evaluator/evaluator.h"

struct TwoshotCamera {
    twoshot::Rig defaultRig;
    std::shared_ptr<twoshot::Asset> rig;
    twoshot::Preset preset;
    double presetPriority = twoshot::priority::base;
    std::vector<twoshot::PresetVolume> volumes;
    /// The shot that is playing and those that are asked for, kept alive.
    std::vector<std::shared_ptr<twoshot::Asset>> shots;
    std::vector<twoshot::Request> requests;
    /// Kept between steps only for its capacity.
    twoshot::Cast cast;
    twoshot::CameraState state;
};
