#pragma once

#include "io/project/models.h"

namespace twoshot {

/// Files that could not be read, levels with no mesh, missing textures, clips that do not fit their character, and
/// clips, bones and parts that are not there.
Problems modelProblemsOf(const Project& project, const Library& library, const FindModel& find);

} // namespace twoshot
