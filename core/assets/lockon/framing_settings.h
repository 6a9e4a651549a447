#pragma once

#include "core/settings/field.h"

// A preset's main settings: the two spots, the timing, and the limits on the camera.
namespace twoshot {

struct TwoShot {
    bool enabled = true;
    Spot playerSpot{-0.15, -0.12};
    Spot targetSpot{0.1, 0.04};

    bool operator==(const TwoShot&) const = default;
};

struct CloseUp {
    bool enabled = false;
    Spot playerSpot{-0.1, -0.1};
    Spot targetSpot{0.06, -0.02};
    double fullWithin = 150;
    double goneBy = 450;

    bool operator==(const CloseUp&) const = default;
};

enum class WhoTurns : std::uint8_t { Lock, Player };

struct LockTiming {
    /// For locking on and letting go.
    double framingBlendTime = 0.4;
    bool timeFollowsTheTurn = true;
    /// The mean rate of a long turn, in degrees per second.
    double turningAt = 90;
    /// The most time that such a turn may take.
    double noLongerThan = 1.4;
    /// For changing to this preset during a lock.
    double blendTime = 0.5;
    WhoTurns whoTurns = WhoTurns::Lock;
    double styleChangeTime = 2;

    bool operator==(const LockTiming&) const = default;
};

struct Limits {
    /// The largest yaw from the line of action.
    double comeRound = 60;
    double minPitch = -35;
    double maxPitch = 25;
    double softness = 5;
    double closeRange = 150;
    double maxArmLength = 900;
    bool limitsWorldYaw = false;
    double minYaw = -60;
    double maxYaw = 60;
    double lowTargetPitch = -20;

    bool operator==(const Limits&) const = default;
};

struct GroupFraming {
    bool enabled = false;
    double mostMembers = 3;
    double radius = 800;
    double pullBackUpTo = 1.5;

    bool operator==(const GroupFraming&) const = default;
};

constexpr std::size_t largestGroup = 8;

const Table& tableOf(TableTag<TwoShot>);
const Table& tableOf(TableTag<CloseUp>);
const Table& tableOf(TableTag<LockTiming>);
const Table& tableOf(TableTag<Limits>);
const Table& tableOf(TableTag<GroupFraming>);

} // namespace twoshot
