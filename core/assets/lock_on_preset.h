#pragma once

#include "core/assets/lineage.h"
#include "core/assets/lockon/advanced_settings.h"
#include "core/assets/lockon/behaviour_settings.h"
#include "core/assets/lockon/camera_changes.h"
#include "core/assets/lockon/feel_settings.h"
#include "core/assets/lockon/framing_settings.h"
#include "core/assets/lockon/turn_to_look.h"
#include "core/base/issue.h"

namespace twoshot {

/// Where on the screen the player and the target sit during a lock, and how far the camera may go to put them there.
struct LockOnPreset {
    std::string name;
    std::string description;
    TwoShot twoShot;
    CloseUp closeUp;
    LockTiming timing;
    Limits limits;
    GroupFraming group;
    CameraChanges camera;
    TurnToLook look;
    TwoSubjectFraming twoSubject;
    LineRules line;
    StickRules stick;
    BigTargets bigTargets;
    FramingDetail framing;
    Follow follow;
    Dynamics dynamics;
    Transitions transitions;
    Focus focus;
    Effects effects;
    Markers markers;
    TargetChoice choice;
    LockStanding director;
    Hooks hooks;
    Lineage basedOn;
    UnknownKeys unknownKeys;

    bool operator==(const LockOnPreset&) const = default;
};

/// What decides the camera's rotation during a lock.
enum class RotationOwner : std::uint8_t { Lock, Player, HeldAngle };

inline RotationOwner rotationOwnerOf(const LockOnPreset& preset) {
    if (preset.camera.holdAngle.enabled) {
        return RotationOwner::HeldAngle;
    }
    return preset.timing.whoTurns == WhoTurns::Player ? RotationOwner::Player : RotationOwner::Lock;
}

/// Whether the two-shot is solved in full, rotation and all.
inline bool choosesAngle(const LockOnPreset& preset) {
    return preset.twoShot.enabled && rotationOwnerOf(preset) == RotationOwner::Lock;
}

const Table& tableOf(TableTag<LockOnPreset>);

void checkRules(const LockOnPreset& preset, Issues& issues);

} // namespace twoshot
