#pragma once

#include "core/fight/replay/staging.h"

namespace twoshot::test {

/// A rig of each view with every feature on, and then their variants. Between them they show every setting.
std::vector<Rig> rigsOfEveryKind();
/// A rig for each kind of modifier, with only that one.
std::vector<Rig> rigsOfEachModifier();

/// A fight that asks everything of a rig: running, leaping, steering, tags, cues, walls, a lock and a rest.
/// It shows the rig again on request, and puts it into a slot in place of another of its kind.
Staging obstacleCourse(const Rig& rig);

} // namespace twoshot::test
