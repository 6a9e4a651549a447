#pragma once

#include "core/editing/shot/key_reduction.h"
#include "io/import/model_reading.h"

namespace twoshot {

struct ShotImportOptions {
    /// By name. If empty, the first that moves.
    std::string camera = {};
    Tolerance tolerance = {};
    double scale = 1;
    /// If empty, the rate that its keys fall on; for a .chan, which has no times, 30.
    std::optional<double> frameRate = {};
};

/// The cameras of a file, or the errors that kept them from being read.
struct CameraSource {
    std::optional<Model> model = {};
    Issues issues = {};
    bool countsInFrames = false;
};

CameraSource readCameras(const QString& file, const ReadProgress& progress = {});

struct ImportedShot {
    /// There is none after an error.
    std::optional<Shot> shot = {};
    Issues issues = {};
    /// What was made, and what was dropped on the way.
    std::vector<Phrase> remarks = {};
};

ImportedShot importShot(const CameraSource& source, const ShotImportOptions& options);

} // namespace twoshot
