#pragma once

#include "core/fight/preview/unsolved.h"
#include "io/project/models.h"

namespace twoshot {

/// The asset at `path` on a stage, as stagingOf gives it, with the fight's models.
Staging stagingWithModels(const Project& project, const Library& library, const QString& path, const QString& stage,
                          const FindModel& find);

/// Says when and why, for the file that was played.
Issue issueOf(const UnsolvedSpan& span, Severity severity);
/// For a command that shows the camera as it is, faults and all.
Problems warningsOf(const QString& file, const std::vector<UnsolvedSpan>& spans);

/// The shots that a fight's events and paired actions play, and their fallbacks.
std::set<QString> shotsPlayedBy(const Library& library, const QString& fight);

/// What only playing shows: shots that cannot be solved. A fight is played as it is, and a shot in the fights of
/// `library` that play it. One that none plays gets the default stage, where a missing role or bone is only a warning,
/// since a game may supply it.
Problems playedProblemsOf(const Project& project, const Library& library, const std::set<QString>& paths,
                          const FindModel& find);

} // namespace twoshot
