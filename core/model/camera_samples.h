#pragma once

#include "core/evaluator/projection/view.h"
#include "core/model/model.h"

namespace twoshot {

/// Keys that are closer than this, in seconds, are the two sides of a cut.
constexpr double cutGap = 2e-3;

struct CameraSample {
    double time = 0;
    Pose pose = {};
    /// The picture holds from here, and cuts to the next sample.
    bool holds = false;
    /// In centimetres, if the file has one.
    std::optional<double> focus = {};
};

struct CameraTake {
    /// From time 0, with angles that run on past a turn. There are two at least.
    std::vector<CameraSample> samples;
    double frameRate = 30;
    bool isStill = false;
};

/// The camera as `clip` moves it: on every frame, at every key and on either side of every cut. `scale` multiplies the
/// file's unit. With no `frameRate` it takes the file's, or else the one that the keys fall on. It gives nothing for a
/// take that is longer than a shot may be.
std::optional<CameraTake> sampleCamera(const Model& model, std::size_t camera, const ModelClip& clip, double scale,
                                       std::optional<double> frameRate);

/// Whether anything moves or zooms it.
bool isAnimated(const Model& model, std::size_t camera);

} // namespace twoshot
