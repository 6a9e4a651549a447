#pragma once

#include "core/settings/field.h"

// What a preset changes in the player's camera. Whatever is absent or off is the rig's.
namespace twoshot {

struct HeldAngle {
    bool enabled = false;
    double pitch = -55;
    double yaw = 45;

    bool operator==(const HeldAngle&) const = default;
};

struct Handheld {
    bool enabled = false;
    double amount = 0.6;
    double frequency = 0.7;

    bool operator==(const Handheld&) const = default;
};

enum class Facing : std::uint8_t { Movement, Aim, Target };

struct CharacterFacing {
    bool enabled = false;
    Facing faces = Facing::Target;

    bool operator==(const CharacterFacing&) const = default;
};

struct PitchResponse {
    bool enabled = false;
    double armUp = 0.75;
    double armDown = 1.25;
    double lensUp = 5;
    double lensDown = -3;

    bool operator==(const PitchResponse&) const = default;
};

struct SteerComposition {
    bool enabled = false;
    Spot lookingUp{0, -0.1};
    Spot lookingDown{0, 0.06};
    Spot turning{-0.08, 0};

    bool operator==(const SteerComposition&) const = default;
};

struct StartingRig {
    bool enabled = false;
    std::string path = {};

    bool operator==(const StartingRig&) const = default;
};

struct CameraChanges {
    std::optional<double> armLength = {};
    std::optional<double> fieldOfView = {};
    HeldAngle holdAngle = {};
    Handheld handheld = {};
    CharacterFacing character = {};
    PitchResponse pitchResponse = {};
    SteerComposition composition = {};
    StartingRig rig = {};

    bool operator==(const CameraChanges&) const = default;
};

const Table& tableOf(TableTag<HeldAngle>);
const Table& tableOf(TableTag<Handheld>);
const Table& tableOf(TableTag<CharacterFacing>);
const Table& tableOf(TableTag<PitchResponse>);
const Table& tableOf(TableTag<SteerComposition>);
const Table& tableOf(TableTag<StartingRig>);
const Table& tableOf(TableTag<CameraChanges>);

} // namespace twoshot
