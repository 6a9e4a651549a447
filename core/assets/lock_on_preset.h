#pragma once

#include "core/base/issue.h"
#include "core/settings/field.h"

namespace twoshot {

struct TwoShot {
    bool enabled = true;
    Spot playerSpot{-0.15, -0.12};
    Spot targetSpot{0.1, 0.04};

    bool operator==(const TwoShot&) const = default;
};

struct LockTiming {
    double framingBlendTime = 0.4;
    bool timeFollowsTheTurn = true;
    double turningAt = 90;
    double noLongerThan = 1.4;

    bool operator==(const LockTiming&) const = default;
};

struct Limits {
    double comeRound = 60;
    double minPitch = -35;
    double maxPitch = 25;
    double softness = 5;
    double closeRange = 150;
    double maxArmLength = 900;

    bool operator==(const Limits&) const = default;
};

/// What the preset changes in the player's camera. Absent values are the rig's.
struct CameraChanges {
    std::optional<double> armLength;
    std::optional<double> fieldOfView;

    bool operator==(const CameraChanges&) const = default;
};

/// Where on the screen the player and the target sit during a lock, and how far the camera may go to put them there.
struct LockOnPreset {
    std::string name;
    TwoShot twoShot;
    LockTiming timing;
    Limits limits;
    CameraChanges camera;
    UnknownKeys unknownKeys;

    bool operator==(const LockOnPreset&) const = default;
};

const Table& tableOf(TableTag<TwoShot>);
const Table& tableOf(TableTag<LockTiming>);
const Table& tableOf(TableTag<Limits>);
const Table& tableOf(TableTag<CameraChanges>);
const Table& tableOf(TableTag<LockOnPreset>);

void checkRules(const LockOnPreset& preset, Issues& issues);

} // namespace twoshot
