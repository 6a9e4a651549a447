#pragma once

#include "core/settings/field.h"

// How a two-shot behaves once the fighters move.
namespace twoshot {

enum class SideChoice : std::uint8_t { SmallerTurn, AsAuthored };

struct LineRules {
    SideChoice side = SideChoice::SmallerTurn;
    double hysteresis = 20;
    double crossingTime = 0.7;
    double holdWithin = 70;

    bool operator==(const LineRules&) const = default;
};

struct StickRules {
    bool enabled = true;
    double yawRange = 30;
    double pitchRange = 20;
    double returnDelay = 0.6;
    double returnTime = 0.8;

    bool operator==(const StickRules&) const = default;
};

struct BigTargets {
    bool enabled = true;
    double tallerThan = 250;
    double standBackUpTo = 400;
    double liftUpTo = 80;

    bool operator==(const BigTargets&) const = default;
};

enum class Subject : std::uint8_t { Player, Target };

enum class RemedyOrder : std::uint8_t {
    PullWidenTilt,
    PullTiltWiden,
    WidenPullTilt,
    WidenTiltPull,
    TiltPullWiden,
    TiltWidenPull
};

struct FramingDetail {
    Subject keepsSpot = Subject::Player;
    double safeMargin = 0.05;
    RemedyOrder remedies = RemedyOrder::PullWidenTilt;
    double widenUpTo = 0;
    double tiltUpTo = 0;

    bool operator==(const FramingDetail&) const = default;
};

struct Follow {
    bool enabled = true;
    double acrossSpeed = 20;
    double alongSpeed = 12;
    double upSpeed = 10;
    bool usesZones = false;
    Vec2 deadZone{0.03, 0.05};
    Vec2 softZone{0.12, 0.16};

    bool operator==(const Follow&) const = default;
};

struct Dynamics {
    bool enabled = true;
    double maxTurnRate = 200;
    double yawTime = 0.12;
    double pitchTime = 0.18;
    double armOutTime = 0.15;
    double armInTime = 0.4;
    double armHoldTime = 3.2;

    bool operator==(const Dynamics&) const = default;
};

const Table& tableOf(TableTag<LineRules>);
const Table& tableOf(TableTag<StickRules>);
const Table& tableOf(TableTag<BigTargets>);
const Table& tableOf(TableTag<FramingDetail>);
const Table& tableOf(TableTag<Follow>);
const Table& tableOf(TableTag<Dynamics>);

} // namespace twoshot
