#pragma once

#include "core/assets/asset.h"
#include "core/assets/character.h"

namespace twoshot::test {

/// A preset for each kind of camera that a lock can be, with every feature on. Between them they show every setting.
std::vector<LockOnPreset> presetsOfEveryKind();

/// A fight that shows every setting, with an event of each kind and two rows in every other list.
Fight fightWithEverything();
Character characterWithEverything();

} // namespace twoshot::test
