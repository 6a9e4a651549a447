#include "io/export/baking_job.h"

#include "io/project/play_check.h"
#include "io/project/staging.h"

namespace twoshot {
namespace {

std::vector<Text> droppedByFormat(const BakedCamera& camera, ExportTarget target) {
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
    case ExportTarget::Edl:
        return {uiText("Export", "the camera itself")};
    case ExportTarget::Usd:
    case ExportTarget::Unreal:
        break;
    }
    return {};
}

bool coversScreen(const Shot& shot) {
    return !shot.letterboxKeys.empty() || !shot.fadeKeys.empty() ||
           std::ranges::any_of(shot.blocks,
                               [](const ShotBlock& block) { return block.linked && coversScreen(*block.linked); });
}

QStringList droppedFrom(const BakedCamera& camera, const Staging& staging, ExportTarget target) {
    std::vector<Text> dropped = droppedByFormat(camera, target);
    const Shot* shot = staging.solo.get();
    // An engine's folder has the cut list beside the baked camera.
    const bool hasCutList = target == ExportTarget::Edl || (isEngine(target) && shot && !shot->blocks.empty());
    const bool covers =
        shot ? coversScreen(*shot)
             : std::ranges::any_of(staging.shots, [](const auto& played) { return coversScreen(*played.second); });
    for (const auto& [isDropped, what] :
         {std::pair(!shot || hasComposedKeys(*shot), uiText("Export", "following the fighters")),
          std::pair(shot && !shot->timeScales.empty(), uiText("Export", "the slowing of the world")),
          std::pair(shot && !shot->markers.empty() && !hasCutList, uiText("Export", "markers")),
          std::pair(shot && !shot->blocks.empty() && !hasCutList,
                    uiText("Export", "the names of the blocks, which a cut list has")),
          std::pair(covers, uiText("Export", "letterbox and fade")),
          std::pair(shot && !shot->sounds.empty(), uiText("Export", "sound"))}) {
        dropped.insert(dropped.end(), isDropped ? 1 : 0, what);
    }
    QStringList words;
    std::ranges::transform(dropped, std::back_inserter(words), [](const Text& text) { return translated(text); });
    return words;
}

} // namespace

QString stageOf(const ExportJob& job, const QString& shot) {
    return job.choice.fight.empty() && isEngine(job.choice.to) ? bestStageFor(job.library, shot) : job.fight();
}

Baking bakeAsset(const ExportJob& job, const QString& path) {
    const QString stage = assetAt<Fight>(job.library, path) ? path : stageOf(job, path);
    const Staging staging = stagingWithModels(job.project, job.library, path, stage, job.findModel);
    const double frameRate = job.choice.fps.value_or(ownFrameRateOf(staging));
    Take take(staging, previewFrameRate, job.choice.aspect.value_or(staging.fight->aspect));
    Baking baking{.conditions =
                      conditionsOf(staging.solo ? std::optional(stage) : std::nullopt, frameRate, take.aspect())};
    const QString file = job.project.fileOf(path);
    if (const auto frames = static_cast<std::size_t>((take.duration() + timeEpsilon) * frameRate) + 1;
        frames > maxBakedFrames) {
        baking.problems.push_back(
            {file, errorAt("", uiText("Export", "it would bake to %1 frames, and the most is %2; lower the frame rate"),
                           {std::to_string(frames), std::to_string(maxBakedFrames)})});
        return baking;
    }
    for (const UnsolvedSpan& span : unsolvedSpansOf(take)) {
        baking.problems.push_back({file, issueOf(span, span.severity())});
    }
    if (!hasErrors(baking.problems)) {
        baking.camera = bakeCamera(take, frameRate, displayName(path, *job.library.at(path)).toStdString());
        baking.dropped = droppedFrom(*baking.camera, staging, job.choice.to);
    }
    return baking;
}

} // namespace twoshot
