#pragma once

#include "core/assets/asset.h"

namespace twoshot {

// The numbers of a preset that a search for a fix may change.

/// The settings that may be changed and have an effect in this preset, in the panel's order.
std::vector<std::string_view> tunableSettingsOf(const LockOnPreset& preset);

/// The valid presets that are a move or two of one setting away. `rig` supplies the values that are inherited.
std::vector<LockOnPreset> neighboursOf(const LockOnPreset& preset, const Rig& rig, std::string_view setting);

} // namespace twoshot
