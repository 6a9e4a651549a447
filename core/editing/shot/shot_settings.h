#pragma once

#include "core/editing/shot/shot_edit.h"

// The panel's edits of a shot that mean more than writing one value.

namespace twoshot {

/// Empty for a setting that is simply written.
std::optional<ShotEdit> setShotSetting(const Shot& shot, std::string_view pointer, const Json& value,
                                       const SceneAt& sceneAt);

/// After a setting has been written, keeps the key's picture through a change of mode, and gives a centre its roles.
void adjustKeyAfterEdit(const Shot& before, Shot& after, std::string_view pointer, const SceneAt& sceneAt);

/// The track whose list this is.
std::optional<Track> trackAt(std::string_view list);

} // namespace twoshot
