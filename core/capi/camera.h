#pragma once

#include "core/capi/input_reader.h"
#include "core/evaluator/evaluator.h"

struct TwoshotCamera {
    TwoshotCamera();

    twoshot::LoadedRig rig;
    twoshot::Preset preset;
    double presetPriority = twoshot::priority::base;
    std::vector<twoshot::LoadedVolume> volumes;
    twoshot::ReferenceFrame reference;
    twoshot::Handle lastHandle = 0;
    std::vector<twoshot::Request> requests;
    twoshot::InputReader reader;
    twoshot::CameraState state;
};

/// Keeps a request for the next step. The camera may be null, which is an error.
TwoshotStatus ask(TwoshotCamera* camera, twoshot::Request request);
/// The same for a request that has been given the next handle, which goes to `handle` unless that is null.
TwoshotStatus begin(TwoshotCamera& camera, twoshot::Request request, uint64_t* handle);
