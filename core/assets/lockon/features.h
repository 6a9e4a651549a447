#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/assets/shared_settings.h"

// The features of a preset's panel, and the conditions under which its settings apply.
namespace twoshot {

inline bool solvesTwoShot(const LockOnPreset& preset) {
    return preset.twoShot.enabled;
}

inline bool hasNoTwoShot(const LockOnPreset& preset) {
    return !preset.twoShot.enabled;
}

inline bool turnsToLook(const LockOnPreset& preset) {
    return hasNoTwoShot(preset) && rotationOwnerOf(preset) == RotationOwner::Lock;
}

inline bool holdsNoAngle(const LockOnPreset& preset) {
    return !preset.camera.holdAngle.enabled;
}

inline bool pullsBackToFit(const TwoSubjectFraming& framing) {
    return framing.enabled && framing.pullsBack;
}

inline bool followsWithZones(const Follow& follow) {
    return follow.enabled && follow.usesZones;
}

extern const Feature twoShotFeature;
extern const Feature closeUpFeature;
extern const Feature timingFeature;
extern const Feature limitsFeature;
extern const Feature groupFeature;
extern const Feature cameraFeature;

extern const Feature lookFeature;
extern const Feature steadyFeature;
extern const Feature twoSubjectFeature;

extern const Feature lineFeature;
extern const Feature stickFeature;
extern const Feature bigTargetsFeature;
extern const Feature framingFeature;
extern const Feature followFeature;
extern const Feature dynamicsFeature;

extern const Feature transitionsFeature;
extern const Feature focusFeature;
extern const Feature effectsFeature;
extern const Feature markersFeature;

extern const Feature styleFeature;
extern const Feature choiceFeature;
extern const Feature standingFeature;
extern const Feature hooksFeature;

} // namespace twoshot
