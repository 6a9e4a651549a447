#include "io/project/play_check.h"

#include "core/base/numbers.h"
#include "io/project/staging.h"

namespace twoshot {
namespace {

/// Every fight and shot to play for `paths`.
std::set<QString> subjectsOf(const Library& library, const std::set<QString>& paths) {
    std::set<QString> subjects;
    std::set<QString> staged;
    for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
        std::set<QString> named = withAllTheyName(library, {fight});
        if (paths.contains(fight) || std::ranges::any_of(named, [&](const QString& path) {
                return paths.contains(path) && assetAt<Shot>(library, path);
            })) {
            subjects.insert(fight);
            staged.merge(named);
        }
    }
    std::ranges::copy_if(paths, std::inserter(subjects, subjects.end()),
                         [&](const QString& path) { return assetAt<Shot>(library, path) && !staged.contains(path); });
    return subjects;
}

} // namespace

Staging stagingWithModels(const Project& project, const Library& library, const QString& path, const QString& stage,
                          const FindModel& find) {
    Staging staging = stagingOf(library, path, stage);
    addModels(staging, project, assetAt<Fight>(library, path) ? path : stage, find);
    return staging;
}

Issue issueOf(const UnsolvedSpan& span, Severity severity) {
    return {severity,
            "",
            {uiText("ShotFault", "from %1 to %2 s a shot cannot be solved. %3"),
             {roundedText(span.times.from), roundedText(span.times.to), translated(span.reason).toStdString()}}};
}

Problems warningsOf(const QString& file, const std::vector<UnsolvedSpan>& spans) {
    Problems problems;
    for (const UnsolvedSpan& span : spans) {
        problems.push_back({file, issueOf(span, Severity::Warning)});
    }
    return problems;
}

Problems playedProblemsOf(const Project& project, const Library& library, const std::set<QString>& paths,
                          const FindModel& find) {
    Problems problems;
    for (const QString& path : subjectsOf(library, paths)) {
        Staging staging = stagingWithModels(project, library, path, {}, find);
        const Fight& fight = *staging.fight;
        // A mannequin in a model's place would lack its bones. The model's own error says more.
        if (std::ranges::any_of(fight.actors, [&](const FightActor& actor) {
                return hasModel(actor) && !staging.models.contains(actor.model.path);
            })) {
            continue;
        }
        const Take take(staging, previewFrameRate, fight.aspect);
        for (const UnsolvedSpan& span : unsolvedSpansOf(take)) {
            const bool isUpToGame = staging.solo && span.fault != ShotFault::NeedsAnotherAnchor;
            problems.push_back({path, issueOf(span, isUpToGame ? Severity::Warning : span.severity())});
        }
    }
    return problems;
}

} // namespace twoshot
