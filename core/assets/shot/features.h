#pragma once

#include "core/settings/setting.h"

// The features of a shot's panel.

namespace twoshot::shot_features {

extern const Feature keys;
extern const Feature placement;
extern const Feature aim;
extern const Feature lens;
extern const Feature focus;
extern const Feature tangents;
extern const Feature pace;
extern const Feature blocks;
extern const Feature markers;
extern const Feature shakes;
extern const Feature timeScales;
extern const Feature lensKeys;
extern const Feature focusKeys;
extern const Feature rollKeys;
extern const Feature letterbox;
extern const Feature fade;
extern const Feature sounds;
extern const Feature playing;
extern const Feature walls;
extern const Feature steadying;
extern const Feature screens;
extern const Feature ruler;

} // namespace twoshot::shot_features
