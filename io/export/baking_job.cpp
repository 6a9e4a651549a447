#include "io/export/baking_job.h"

#include "io/project/staging.h"

namespace twoshot {
namespace {

std::vector<Text> droppedByTheFormat(const BakedCamera& camera, ExportTarget target) {
    constexpr Text focus = uiText("Export", "focus and aperture");
    switch (target) {
    case ExportTarget::Gltf:
        return camera.zooms()
                   ? std::vector{focus,
                                 uiText("Export", "the zoom, in a reader that does not know KHR_animation_pointer")}
                   : std::vector{focus};
    case ExportTarget::Chan:
        return {focus,
                camera.cuts()
                    ? uiText("Export",
                             "the frame rate and the picture's shape; each cut, which becomes a move of one frame")
                    : uiText("Export", "the frame rate and the picture's shape")};
    case ExportTarget::Fbx:
    case ExportTarget::Unity:
        return {uiText("Export", "the aperture")};
    case ExportTarget::Godot:
        return {focus};
    case ExportTarget::Usd:
    case ExportTarget::Unreal:
        break;
    }
    return {};
}

} // namespace

BakedCamera bakeAsset(const ExportJob& job, const QString& path) {
    Staging staging = stagingOf(job.library, path, job.fight());
    addModels(staging, job.project, assetAt<Fight>(job.library, path) ? path : job.fight(), job.findModel);
    Take take(std::move(staging), job.choice.fps, job.choice.aspect);
    return bakeCamera(take, displayName(path, *job.library.at(path)).toStdString());
}

QStringList droppedFrom(const BakedCamera& camera, const Asset& asset, ExportTarget target) {
    std::vector<Text> dropped = droppedByTheFormat(camera, target);
    const Shot* shot = std::get_if<Shot>(&asset);
    if (!shot || !std::ranges::all_of(shot->keys, [](const ShotKey& key) { return isPlaced(key); })) {
        dropped.push_back(uiText("Export", "following the fighters"));
    }
    if (shot && !shot->timeScales.empty()) {
        dropped.push_back(uiText("Export", "the slowing of the world"));
    }
    if (shot && !shot->markers.empty()) {
        dropped.push_back(uiText("Export", "markers"));
    }
    if (camera.hasAFault) {
        dropped.push_back(uiText("Export", "composed keys that cannot be solved in this fight, where the pose holds"));
    }
    QStringList words;
    std::ranges::transform(dropped, std::back_inserter(words), [](const Text& text) { return translated(text); });
    return words;
}

} // namespace twoshot
