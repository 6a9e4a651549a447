#pragma once

#include "core/settings/field.h"

// What a lock does without the two-shot: the player's camera turns to look.
namespace twoshot {

struct TurnCurvePoint {
    double angle = 0;
    double scale = 1;
    UnknownKeys unknownKeys = {};

    bool operator==(const TurnCurvePoint&) const = default;
};

enum class AimsAt : std::uint8_t { Target, Between };

struct SteadyClose {
    bool enabled = true;
    double fullWithin = 150;
    double goneBy = 450;
    double minPitch = -20;

    bool operator==(const SteadyClose&) const = default;
};

struct TurnToLook {
    double turnSpeed = 10;
    double holdsAgainstStick = 0.5;
    double glideTime = 0.3;
    AimsAt aimsAt = AimsAt::Target;
    double framingBias = 0.5;
    double aimHeightOffset = 0;
    double minPitch = -55;
    double maxPitch = 35;
    double deadZone = 0;
    std::vector<TurnCurvePoint> turnCurve = {};
    SteadyClose steady = {};

    bool operator==(const TurnToLook&) const = default;
};

struct TwoSubjectFraming {
    bool enabled = false;
    double slide = 0.5;
    bool pullsBack = true;
    double room = 80;
    double pullBackUpTo = 2;

    bool operator==(const TwoSubjectFraming&) const = default;
};

/// What the turn's speed is multiplied by with `angle` degrees still to go.
double turnScaleAt(const TurnToLook& look, double angle);

const Table& tableOf(TableTag<TurnCurvePoint>);
const Table& tableOf(TableTag<SteadyClose>);
const Table& tableOf(TableTag<TurnToLook>);
const Table& tableOf(TableTag<TwoSubjectFraming>);

} // namespace twoshot
