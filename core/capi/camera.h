#pragma once

#include "core/capi/input_reader.h"
#include "core/evaluator/step.h"

struct TwoshotCamera {
    TwoshotCamera();

    twoshot::LoadedRig rig;
    twoshot::Preset preset;
    double presetPriority = twoshot::priority::base;
    std::vector<twoshot::LoadedVolume> volumes;
    twoshot::ReferenceFrame reference;
    twoshot::Handle lastHandle = 0;
    std::vector<twoshot::Request> requests;
    /// Those of the last step.
    std::vector<twoshot::Request> doneRequests;
    twoshot::InputReader reader;
    twoshot::CameraState state;
};

/// Queues a request for the next step. A null camera is an error.
TwoshotStatus ask(TwoshotCamera* camera, twoshot::Request request);
/// The same for a request that takes the next handle, which is written to `handle` unless that is null.
TwoshotStatus begin(TwoshotCamera& camera, twoshot::Request request, uint64_t* handle);
