#pragma once

#include "core/capi/conversion.h"
#include "core/evaluator/evaluator.h"

struct TwoshotCamera {
    twoshot::Rig defaultRig;
    std::shared_ptr<twoshot::Asset> rig;
    twoshot::Preset preset;
    double presetPriority = twoshot::priority::base;
    std::vector<twoshot::PresetVolume> volumes;
    twoshot::ShotHandle lastHandle = 0;
    std::vector<twoshot::Request> requests;
    /// Kept between steps only for its capacity.
    twoshot::Cast cast;
    twoshot::CameraState state;
};

/// Keeps a request for the next step. The camera may be null, which is an error.
TwoshotStatus ask(TwoshotCamera* camera, twoshot::Request request);
