#pragma once

#include "core/editing/shot/key_reduction.h"
#include "io/import/chan_camera.h"
#include "io/import/model_reading.h"

namespace twoshot {

struct ShotImportOptions {
    /// By name. If empty, the first that moves.
    std::string camera = {};
    Tolerance tolerance = {};
    double scale = 1;
    /// If empty, the file's own, or else the rate that its keys fall on.
    std::optional<double> frameRate = {};
    /// By name. If empty, the likeliest.
    std::string take = {};
    /// Its frame rate gives way to the one above.
    ChanOptions chan = {};
};

/// The cameras of a file, or the errors that kept them from being read.
struct CameraSource {
    std::optional<Model> model = {};
    Issues issues = {};
    /// The text of a .chan, which is read again for each choice of options.
    std::optional<QByteArray> chan = {};
};

bool isChanFile(const QString& file);
CameraSource readCameras(const QString& file, const ReadProgress& progress = {});

/// The camera of that name, or for no name the first that moves.
std::optional<std::size_t> cameraCalled(const Model& model, const std::string& name);

struct ImportedShot {
    /// There is none after an error.
    std::optional<Shot> shot = {};
    Issues issues = {};
    /// What was made, what was assumed, and what was dropped on the way.
    std::vector<Phrase> remarks = {};
    /// The camera at the start, the middle and the end, and the shape of its picture.
    std::vector<Pose> glimpses = {};
    double aspect = 1;
};

ImportedShot importShot(const CameraSource& source, const ShotImportOptions& options);

} // namespace twoshot
