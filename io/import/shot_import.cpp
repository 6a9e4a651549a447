#include "io/import/shot_import.h"

#include "core/assets/asset.h"
#include "core/base/numbers.h"
#include "core/evaluator/shot/blocks.h"
#include "core/model/camera_takes.h"
#include "io/project/files.h"

namespace twoshot {
namespace {

/// The first few, in quotes.
std::string listOf(const auto& items, auto nameOf) {
    constexpr std::size_t most = 12;
    std::string names;
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i) {
        names += (i == 0 ? "\"" : ", \"") + excerpt(std::invoke(nameOf, items[i])) + '"';
    }
    return items.size() > most ? names + ", …" : names;
}

/// Blender's takes are called Object|Action, and the action's name alone will do.
const ModelClip* takeCalled(const std::vector<const ModelClip*>& takes, const std::string& name) {
    auto found = std::ranges::find(takes, name, &ModelClip::name);
    if (found == takes.end()) {
        found = std::ranges::find_if(takes, [&](const ModelClip* take) { return take->name.ends_with('|' + name); });
    }
    return found == takes.end() ? nullptr : *found;
}

ImportedShot refusedImport(Text text, std::vector<std::string> arguments = {}) {
    return {{}, {errorAt("", text, std::move(arguments))}};
}

CameraSource cameraSourceOf(std::variant<Model, Issue> read) {
    if (const Issue* error = std::get_if<Issue>(&read)) {
        return {{}, {*error}};
    }
    if (std::get<Model>(read).cameras.empty()) {
        return {{}, {errorAt("", uiText("Import", "it holds no camera with a perspective lens"))}};
    }
    return {std::get<Model>(std::move(read))};
}

ImportedShot shotOf(const CameraTake& take, const Tolerance& tolerance) {
    Shot shot = reducedToKeys(take, tolerance);
    if (const Issues issues = checkAsset(shot); const Issue* error = firstError(issues)) {
        return refusedImport(uiText("Import", "its camera makes no valid shot: %1: %2"),
                             {error->pointer, inEnglish(error->message)});
    }
    const Phrase made{take.isStill
                          ? uiText("Import", "the camera does not move, so the shot holds for a second")
                          : uiText("Import", "%1 keys over %2 s at %3 fps, within %4 cm and %5° of every frame"),
                      {std::to_string(shot.keys.size()), roundedText(durationOf(shot)), roundedText(shot.frameRate),
                       shortestText(tolerance.centimetres), shortestText(tolerance.degrees)}};
    const std::vector<CameraSample>& samples = take.samples;
    std::vector remarks{made};
    if (const std::uint32_t cuts = cutsBetween(shot, 0, durationOf(shot)); cuts > 0) {
        remarks.push_back({uiText("Import", "cuts found: %1"), {std::to_string(cuts)}});
    }
    return {std::move(shot),
            {},
            std::move(remarks),
            {samples.front().pose, samples[samples.size() / 2].pose, samples.back().pose}};
}

ImportedShot importFrom(const Model& model, const ShotImportOptions& options) {
    const std::optional<std::size_t> camera = cameraCalled(model, options.camera);
    if (!camera) {
        return refusedImport(uiText("Import", "it has no camera called \"%1\"; it has %2"),
                             {excerpt(options.camera), listOf(model.cameras, &ModelCamera::name)});
    }
    const std::vector<const ModelClip*> takes = takesOf(model, *camera);
    const ModelClip* chosen = options.take.empty() ? nullptr : takeCalled(takes, options.take);
    if (!chosen && !options.take.empty()) {
        return refusedImport(takes.empty() ? uiText("Import", "the camera has no take called \"%1\", nor any other")
                                           : uiText("Import", "the camera has no take called \"%1\"; it has %2"),
                             {excerpt(options.take), listOf(takes, &ModelClip::name)});
    }
    const CameraMotion motion = motionOf(model, *camera, chosen);
    const std::optional<CameraTake> take = sampleCamera(model, *camera, motion.clip, options.scale, options.frameRate);
    if (!take) {
        return refusedImport(uiText("Import", "its camera runs for more than an hour"));
    }
    ImportedShot result = shotOf(*take, options.tolerance);
    const ModelCamera& own = model.cameras[*camera];
    result.aspect = own.aspect;
    if (model.cameras.size() > 1) {
        result.remarks.push_back({uiText("Import", "it took \"%1\", of the cameras %2"),
                                  {excerpt(own.name), listOf(model.cameras, &ModelCamera::name)}});
    }
    if (motion.hasRivals && !chosen) {
        result.remarks.push_back(
            {uiText("Import", "the take \"%1\" is a guess, since these move the camera differently: %2"),
             {excerpt(motion.clip.name), listOf(takes, &ModelClip::name)}});
    }
    for (const ModelNote& note : model.notes) {
        if (note.isOfCamera() && note.subject == own.name) {
            result.remarks.push_back(phraseOf(note));
        }
    }
    return result;
}

} // namespace

bool isChanFile(const QString& file) {
    return file.endsWith(".chan", Qt::CaseInsensitive);
}

CameraSource readCameras(const QString& file, const ReadProgress& progress) {
    if (!isChanFile(file)) {
        return cameraSourceOf(readCamerasIn(file, progress));
    }
    const FileContent content = readFile(file);
    CameraSource source = cameraSourceOf(content.error ? *content.error : readChan(content.bytes, {}));
    source.chan = content.bytes;
    return source;
}

std::optional<std::size_t> cameraCalled(const Model& model, const std::string& name) {
    for (std::size_t i = 0; i < model.cameras.size(); ++i) {
        if (name.empty() ? isAnimated(model, i) : model.cameras[i].name == name) {
            return i;
        }
    }
    return name.empty() ? std::optional<std::size_t>(0) : std::nullopt;
}

ImportedShot importShot(const CameraSource& source, const ShotImportOptions& options) {
    if (!source.model || !source.chan) {
        return source.model ? importFrom(*source.model, options) : ImportedShot{{}, source.issues};
    }
    ChanOptions chan = options.chan;
    chan.frameRate = options.frameRate.value_or(chan.frameRate);
    ImportedShot result = importShot(cameraSourceOf(readChan(*source.chan, chan)), options);
    result.remarks.push_back(
        {uiText("Import", "a .chan does not say how to read it, so it is taken as %1 fps, the order %2, a sensor of %3 "
                          "by %4 mm and a unit of %5 cm; Blender's usual order and sensor are XYZ and 36 by 24"),
         {shortestText(chan.frameRate), chan.order, shortestText(chan.sensor.x), shortestText(chan.sensor.y),
          shortestText(chan.unit)}});
    return result;
}

} // namespace twoshot
