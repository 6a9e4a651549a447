#pragma once

#include "core/evaluator/projection/view.h"
#include "core/model/model.h"

namespace twoshot {

struct CameraSample {
    double time = 0;
    Pose pose = {};
    /// The picture holds from here, and cuts to the next sample.
    bool holds = false;
};

struct CameraTake {
    /// From time 0, with angles that run on past a turn. There are two at least.
    std::vector<CameraSample> samples;
    double frameRate = 30;
    bool isStill = false;
};

/// The model's camera on every frame, at every key and on either side of every cut. `scale` multiplies the file's unit.
/// With no `frameRate` it takes the one that the keys fall on. It gives nothing for a take that is longer than a shot
/// may be.
std::optional<CameraTake> sampleCamera(const Model& model, std::size_t camera, double scale,
                                       std::optional<double> frameRate);

/// Whether anything moves or zooms it.
bool isAnimated(const Model& model, std::size_t camera);

} // namespace twoshot
