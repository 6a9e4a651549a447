#include "io/export/export.h"

#include "io/export/baked/formats.h"
#include "io/export/baking_job.h"
#include "io/export/game_assets.h"
#include "io/export/game_export.h"
#include "io/project/files.h"

#include <QCoreApplication>
#include <QDir>

namespace twoshot {
namespace {

/// The asset and its fight, or all that the project holds, with whatever those name.
std::set<QString> pathsUsedBy(const ExportJob& job) {
    std::set<QString> paths{job.asset(), job.fight()};
    if (job.asset().isEmpty()) {
        std::ranges::transform(job.library, std::inserter(paths, paths.end()), &Library::value_type::first);
        std::ranges::copy(job.project.brokenPaths(), std::inserter(paths, paths.end()));
    } else if (job.choice.traces && isAnEngine(job.choice.to)) {
        std::ranges::copy(fightsTracedBy(job), std::inserter(paths, paths.end()));
    }
    paths.erase(QString());
    return withAllTheyName(job.library, std::move(paths));
}

Problems problemsOf(const ExportJob& job) {
    const std::set<QString> used = pathsUsedBy(job);
    Problems problems = job.project.problemsOf(job.library);
    std::erase_if(problems, [&](const Problem& problem) { return !used.contains(problem.path); });

    // Models matter only to the fights that are played.
    const std::set<QString> traced =
        job.choice.traces && isAnEngine(job.choice.to) ? fightsTracedBy(job) : std::set<QString>();
    Library played = job.library;
    std::erase_if(played, [&](const auto& entry) {
        return entry.first != job.asset() && entry.first != job.fight() && !traced.contains(entry.first);
    });
    std::ranges::move(modelProblemsOf(job.project, played, job.findModel), std::back_inserter(problems));

    const auto require = [&](const QString& path, bool holds, Text complaint) {
        if (!holds && !hasErrors(problems)) {
            problems.push_back({path, errorAt("", complaint)});
        }
    };
    const QString asset = job.asset();
    require(asset, asset.isEmpty() || job.library.contains(asset),
            uiText("Export", "there is no such asset any longer"));
    require(asset, !job.library.empty(), uiText("Export", "there are no assets here"));
    require(asset,
            isAnEngine(job.choice.to) ||
                (!asset.isEmpty() && !assetAt<Rig>(job.library, asset) && !assetAt<LockOnPreset>(job.library, asset)),
            uiText("Export", "only a shot or a fight can be baked; export anything else for unreal, unity or godot"));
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
    default:
        return encodeGltf(camera,
                          job.destination().endsWith(".glb", Qt::CaseInsensitive) ? Encoding::Binary : Encoding::Text);
    }
}

ExportResult exportBaked(const ExportJob& job) {
    const QString file = job.destination();
    if (!fitsTheFormat(file, job.choice.to)) {
        return {{{file, errorAt("", uiText("Export", "the file's name must end in one of: %1"),
                                {suffixesOf(job.choice.to).join(", ").toStdString()})}}};
    }
    const BakedCamera camera = bakeAsset(job, job.asset());
    if (const std::optional<Issue> error = writeFile(file, encode(camera, job))) {
        return {{{file, *error}}};
    }
    const QStringList dropped = droppedFrom(camera, *job.library.at(job.asset()), job.choice.to);
    return {{},
            {QCoreApplication::translate("Export", "Wrote %1.").arg(QDir::toNativeSeparators(file)),
             dropped.isEmpty() ? QCoreApplication::translate("Export", "Nothing was dropped.")
                               : QCoreApplication::translate("Export", "Dropped: %1.").arg(dropped.join("; "))}};
}

} // namespace

ExportResult runExport(const ExportJob& job) {
    Problems problems = problemsOf(job);
    if (hasErrors(problems)) {
        return {problems};
    }
    ExportResult result = isAnEngine(job.choice.to) ? exportForAGame(job) : exportBaked(job);
    result.problems.insert(result.problems.begin(), problems.begin(), problems.end());
    return result;
}

QStringList suffixesOf(ExportTarget target) {
    const std::array<QStringList, 4> ofFormat{QStringList{".gltf", ".glb"}, {".fbx"}, {".usda", ".usd"}, {".chan"}};
    return isAnEngine(target) ? QStringList() : ofFormat[static_cast<std::size_t>(target)];
}

bool fitsTheFormat(const QString& destination, ExportTarget target) {
    return isAnEngine(target) || std::ranges::any_of(suffixesOf(target), [&](const QString& suffix) {
               return destination.endsWith(suffix, Qt::CaseInsensitive);
           });
}

} // namespace twoshot
