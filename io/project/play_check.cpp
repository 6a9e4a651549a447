#include "io/project/play_check.h"

#include "core/base/numbers.h"
#include "core/fight/figures/appearance.h"
#include "io/project/staging.h"

namespace twoshot {
namespace {

/// A fallback plays only where a wall is in the way, so each is tried here in the place of its shot.
Problems fallbackProblemsOf(const Library& library, const Staging& staging) {
    Problems problems;
    for (const auto& [shot, fallback] : staging.solo ? decltype(staging.fallbacks)() : staging.fallbacks) {
        const auto file = std::ranges::find(library, fallback.get(),
                                            [](const auto& entry) { return std::get_if<Shot>(entry.second.get()); });
        if (!fallback || file == library.end()) {
            continue;
        }
        Staging exchanged = staging;
        for (auto& [path, played] : exchanged.shots) {
            played = played == shot ? fallback : played;
        }
        for (const UnsolvedSpan& span : unsolvedSpansOf(Take(exchanged, previewFrameRate, staging.fight->aspect))) {
            if (span.lacksRoleOrBone()) {
                problems.push_back({file->first, issueOf(span, span.severity())});
            }
        }
    }
    return problems;
}

/// Every fight and shot to play for `paths`.
std::set<QString> subjectsOf(const Library& library, const std::set<QString>& paths) {
    std::set<QString> subjects;
    std::set<QString> staged;
    for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
        std::set<QString> named = shotsPlayedBy(library, fight);
        if (paths.contains(fight) ||
            std::ranges::any_of(named, [&](const QString& path) { return paths.contains(path); })) {
            subjects.insert(fight);
            staged.merge(named);
        }
    }
    std::ranges::copy_if(paths, std::inserter(subjects, subjects.end()),
                         [&](const QString& path) { return assetAt<Shot>(library, path) && !staged.contains(path); });
    return subjects;
}

} // namespace

std::set<QString> shotsPlayedBy(const Library& library, const QString& fight) {
    std::set<QString> shots;
    for (const Link& link : linksOf(fight, *library.at(fight))) {
        if (assetAt<Shot>(library, link.target)) {
            shots.insert(link.target);
            std::ranges::transform(linksOf(link.target, *library.at(link.target)), std::inserter(shots, shots.end()),
                                   &Link::target);
        }
    }
    return shots;
}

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
                return !Appearance(actor, staging).missingFiles().empty() ||
                       (!actor.character.empty() && !staging.characters.contains(actor.id));
            })) {
            continue;
        }
        const Take take(staging, previewFrameRate, fight.aspect);
        for (const UnsolvedSpan& span : unsolvedSpansOf(take)) {
            const bool isUpToGame = staging.solo && span.fault != ShotFault::NeedsAnotherAnchor;
            problems.push_back({path, issueOf(span, isUpToGame ? Severity::Warning : span.severity())});
        }
        std::ranges::move(fallbackProblemsOf(library, staging), std::back_inserter(problems));
    }
    return problems;
}

} // namespace twoshot
