#pragma once

#include "io/project/models.h"

namespace twoshot {

struct FollowedLibrary {
    Library library;
    /// Warnings of markers that could not follow.
    Problems problems = {};
};

/// The library with every marker that follows a clip at its moment, in the fight that plays its shot.
FollowedLibrary withMarkersAtTheirClips(const Project& project, const Library& library, const FindModel& find);

} // namespace twoshot
