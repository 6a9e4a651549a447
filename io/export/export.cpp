#include "io/export/export.h"

#include "io/export/baked/formats.h"
#include "io/export/baking_job.h"
#include "io/export/game_export.h"
#include "io/export/godot/demo_game.h"
#include "io/project/clip_following.h"
#include "io/project/files.h"
#include "io/project/model_problems.h"

#include <QCoreApplication>
#include <QDir>

namespace twoshot {
namespace {

/// The fights that the job plays, and the asset if it is not one.
std::set<QString> pathsPlayedBy(const ExportJob& job) {
    std::set<QString> paths{job.asset(), job.fight()};
    if (isEngine(job.choice.to)) {
        for (const QString& path : subjectsOf(job)) {
            paths.insert(assetAt<Shot>(job.library, path) ? stageOf(job, path) : QString());
        }
        paths.merge(fightsTracedBy(job));
    }
    return paths;
}

Problems problemsOf(const ExportJob& job) {
    std::set<QString> played = pathsPlayedBy(job);
    played.erase(QString());
    Problems problems = job.project.problemsOf(job.library);
    if (!job.isWholeProject()) {
        std::set<QString> used = withAllTheyName(job.library, played);
        used.merge(subjectsOf(job));
        // A shot's own fight may be one that does not load.
        if (isEngine(job.choice.to) && job.choice.fight.empty() && assetAt<Shot>(job.library, job.asset())) {
            std::ranges::copy(job.project.brokenFilesNaming(job.asset(), AssetKind::Fight),
                              std::inserter(used, used.end()));
        }
        std::erase_if(problems, [&](const Problem& problem) {
            return !used.contains(problem.path) && !job.covers(problem.path);
        });
    }

    // Models matter only to the fights that are played.
    Library fights = job.library;
    std::erase_if(fights, [&](const auto& entry) { return !played.contains(entry.first); });
    std::ranges::move(modelProblemsOf(job.project, fights, job.findModel), std::back_inserter(problems));

    const auto require = [&](const QString& path, bool holds, Text complaint) {
        if (!holds && !hasErrors(problems)) {
            problems.push_back({path, errorAt("", complaint)});
        }
    };
    const QString asset = job.asset();
    require(asset, asset.isEmpty() || job.library.contains(asset),
            uiText("Export", "there is no such asset any longer"));
    require(job.folder, !subjectsOf(job).empty(), uiText("Export", "there are no assets here"));
    require(asset,
            isEngine(job.choice.to) ||
                (!asset.isEmpty() && !assetAt<Rig>(job.library, asset) && !assetAt<LockOnPreset>(job.library, asset)),
            uiText("Export", "only a shot or a fight can be baked; export anything else for unreal, unity or godot"));
    require(asset, !job.choice.demo || (job.choice.to == ExportTarget::Godot && assetAt<Fight>(job.library, asset)),
            uiText("Export", "a demo is made of one fight, for Godot"));
    require(job.fight(), job.fight().isEmpty() || assetAt<Fight>(job.library, job.fight()),
            uiText("Export", "this is not a fight"));
    require(asset, job.fight().isEmpty() || !assetAt<Fight>(job.library, asset),
            uiText("Export", "this is a fight itself; only a shot is baked against another"));
    for (Problem& problem : problems) {
        problem.path = job.project.fileOf(problem.path);
    }
    return problems;
}

QByteArray encode(const BakedCamera& camera, const ExportJob& job) {
    switch (job.choice.to) {
    case ExportTarget::Fbx:
        return encodeFbx(camera, job.choice.ascii ? Encoding::Text : Encoding::Binary);
    case ExportTarget::Usd:
        return encodeUsd(camera);
    case ExportTarget::Chan:
        return encodeChan(camera);
    case ExportTarget::Edl:
        return encodeEdl(camera);
    default:
        return encodeGltf(camera,
                          job.destination().endsWith(".glb", Qt::CaseInsensitive) ? Encoding::Binary : Encoding::Text);
    }
}

ExportResult exportBaked(const ExportJob& job) {
    const QString file = job.destination();
    if (!fitsFormat(file, job.choice.to)) {
        return {{{file, errorAt("", uiText("Export", "the file's name must end in one of: %1"),
                                {suffixesOf(job.choice.to).join(", ").toStdString()})}}};
    }
    if (const std::optional<Problem> refusal = guardOf(job, job.isForced).refusalOf(file)) {
        return {{*refusal}};
    }
    const Baking baking = bakeAsset(job, job.asset());
    if (!baking.camera) {
        return {baking.problems};
    }
    const BakedCamera& camera = *baking.camera;
    if (const std::optional<Issue> error = writeFile(file, encode(camera, job))) {
        return {{{file, *error}}};
    }
    const QStringList& dropped = baking.dropped;
    return {baking.problems,
            {QCoreApplication::translate("Export", "Wrote %1, baked %2.")
                 .arg(QDir::toNativeSeparators(file), baking.conditions),
             dropped.isEmpty() ? QCoreApplication::translate("Export", "Nothing was dropped.")
                               : QCoreApplication::translate("Export", "Dropped: %1.").arg(dropped.join("; "))}};
}

} // namespace

ExportResult runExport(const ExportJob& job) {
    Problems problems = problemsOf(job);
    if (hasErrors(problems)) {
        return {problems};
    }
    // An animator may have changed a clip since the shots were saved.
    const FollowedLibrary followed = withMarkersAtTheirClips(job.project, job.library, job.findModel);
    const ExportJob current = job.with(followed.library);
    ExportResult result = isEngine(job.choice.to) ? exportForGame(current) : exportBaked(current);
    result.problems.insert(result.problems.begin(), problems.begin(), problems.end());
    return result;
}

QString plugInFolderOf(const ExportChoice& choice, const Project& project) {
    const QString destination = project.fileOf(QString::fromStdString(choice.destination));
    return choice.demo ? destination + '/' + godotAddOnFolder : destination;
}

OutputGuard guardOf(const ExportJob& job, bool replacesAssets) {
    QStringList inputs;
    for (const QString& path : {job.asset(), job.fight()}) {
        inputs += path.isEmpty() ? QStringList() : QStringList{job.project.fileOf(path)};
    }
    OutputGuard guard(inputs, replacesAssets, job.findModel);
    guard.addProject(job.project, job.library);
    guard.allowForeignFiles(job.mayReplaceForeignFile);
    return guard;
}

QStringList suffixesOf(ExportTarget target) {
    const std::array<QStringList, 5> ofFormat{
        QStringList{".gltf", ".glb"}, {".fbx"}, {".usda", ".usd"}, {".chan"}, {".edl"}};
    return isEngine(target) ? QStringList() : ofFormat[static_cast<std::size_t>(target)];
}

bool fitsFormat(const QString& destination, ExportTarget target) {
    return isEngine(target) || std::ranges::any_of(suffixesOf(target), [&](const QString& suffix) {
               return destination.endsWith(suffix, Qt::CaseInsensitive);
           });
}

} // namespace twoshot
