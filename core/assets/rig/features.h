#pragma once

#include "core/settings/setting.h"

// The features of a rig's panel.

namespace twoshot::rig_features {

extern const Feature view;
extern const Feature arm;
extern const Feature eyes;
extern const Feature fixed;
extern const Feature rail;
extern const Feature topDown;
extern const Feature walls;
extern const Feature control;
extern const Feature panning;
extern const Feature zoom;
extern const Feature yawLimits;
extern const Feature recenter;
extern const Feature softFollow;
extern const Feature states;
extern const Feature lag;
extern const Feature idle;
extern const Feature modifiers;
extern const Feature director;

} // namespace twoshot::rig_features
