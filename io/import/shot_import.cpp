#include "io/import/shot_import.h"

#include "core/assets/asset.h"
#include "core/base/numbers.h"
#include "io/import/camera_formats.h"
#include "io/project/files.h"

#include <QDir>

namespace twoshot {

namespace {

std::optional<std::size_t> chosenCamera(const Model& model, const std::string& name) {
    for (std::size_t i = 0; i < model.cameras.size(); ++i) {
        if (name.empty() ? isAnimated(model, i) : model.cameras[i].name == name) {
            return i;
        }
    }
    return name.empty() ? std::optional<std::size_t>(0) : std::nullopt;
}

std::string namesOf(const Model& model) {
    std::string names;
    for (const ModelCamera& camera : model.cameras) {
        names += (names.empty() ? "\"" : ", \"") + excerpt(camera.name) + '"';
    }
    return names;
}

CameraSource readWithoutAssimp(const QString& file, bool isChan) {
    const FileContent content = readFile(file);
    if (content.error) {
        return {{}, {*content.error}};
    }
    // A .chan is read at a frame a second, and given its rate later.
    CameraFile read = isChan ? readChan(content.bytes, 1) : readGltfCameras(content.bytes, [&](const QString& name) {
        return readFile(QFileInfo(file).dir().filePath(name)).bytes;
    });
    if (const Issue* error = std::get_if<Issue>(&read)) {
        return {{}, {*error}};
    }
    return {std::get<Model>(std::move(read)), {}, isChan};
}

} // namespace

CameraSource readCameras(const QString& file, const ReadProgress& progress) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    CameraSource source;
    if (suffix == "chan" || suffix == "gltf" || suffix == "glb") {
        source = readWithoutAssimp(file, suffix == "chan");
    } else if (const ReadModel read = readModel(file, progress); read.model) {
        const Model& whole = read.model->model;
        Model& model = source.model.emplace(Model{whole.unit,
                                                  whole.statesUnit,
                                                  whole.axes,
                                                  whole.nodes,
                                                  {},
                                                  {},
                                                  {},
                                                  whole.clips,
                                                  whole.cameras,
                                                  {{ModelLoss::LensAnimation}, {ModelLoss::Tangents}}});
        std::ranges::copy_if(whole.notes, std::back_inserter(model.notes),
                             [](const ModelNote& note) { return note.loss == ModelLoss::NoLens; });
    } else {
        source.issues = read.issues;
    }
    if (source.model && source.model->cameras.empty()) {
        return {{}, {errorAt("", uiText("Import", "it holds no camera with a perspective lens"))}};
    }
    return source;
}

ImportedShot importShot(const CameraSource& source, const ShotImportOptions& options) {
    if (!source.model) {
        return {{}, source.issues};
    }
    Model model = *source.model;
    const std::optional<double> frameRate =
        source.countsInFrames ? options.frameRate.value_or(Shot{}.frameRate) : options.frameRate;
    for (ModelTrack& track : source.countsInFrames ? std::span(model.clips.front().tracks) : std::span<ModelTrack>()) {
        for (double& time : track.times) {
            time /= frameRate.value_or(1);
        }
    }
    const std::optional<std::size_t> camera = chosenCamera(model, options.camera);
    if (!camera) {
        return {{},
                {errorAt("", uiText("Import", "it has no camera called \"%1\"; it has %2"),
                         {excerpt(options.camera), namesOf(model)})}};
    }
    const std::optional<CameraTake> take = sampleCamera(model, *camera, options.scale, frameRate);
    if (!take) {
        return {{}, {errorAt("", uiText("Import", "its camera runs for more than an hour"))}};
    }
    Shot shot = reducedToKeys(*take, options.tolerance);
    if (const Issues issues = checkAsset(shot); const Issue* error = firstError(issues)) {
        return {{},
                {errorAt("", uiText("Import", "its camera makes no valid shot: %1: %2"),
                         {error->pointer, inEnglish(error->message)})}};
    }
    std::vector<Phrase> remarks{
        {take->isStill ? uiText("Import", "the camera does not move, so the shot holds for a second")
                       : uiText("Import", "%1 keys over %2 s at %3 fps, within %4 cm and %5° of every frame"),
         {std::to_string(shot.keys.size()), roundedText(durationOf(shot)), roundedText(shot.frameRate),
          shortestText(options.tolerance.centimetres), shortestText(options.tolerance.degrees)}}};
    if (model.cameras.size() > 1) {
        remarks.push_back({uiText("Import", "it took \"%1\", of the cameras %2"),
                           {excerpt(model.cameras[*camera].name), namesOf(model)}});
    }
    if (source.countsInFrames) {
        remarks.push_back({uiText(
            "Import", "a .chan states no unit, rate, order or sensor, so it is taken as metres, ZXY and 16:9")});
    }
    model.notes.push_back({ModelLoss::Focus});
    for (const ModelNote& note : model.notes) {
        remarks.push_back(phraseOf(note));
    }
    return {std::move(shot), {}, std::move(remarks)};
}

} // namespace twoshot
