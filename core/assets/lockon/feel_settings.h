#pragma once

#include "core/base/easing.h"
#include "core/settings/field.h"

// What a lock looks and feels like, beyond where the camera stands.
namespace twoshot {

struct Transitions {
    Ease lockCurve = Ease::Smooth;
    Ease releaseCurve = Ease::Smooth;
    Ease switchCurve = Ease::Smooth;
    bool movesOn = true;

    bool operator==(const Transitions&) const = default;
};

enum class Sharp : std::uint8_t { Target, Player, Both };

struct Focus {
    bool enabled = false;
    Sharp sharp = Sharp::Target;
    double aperture = 2;
    double pullTime = 0.3;

    bool operator==(const Focus&) const = default;
};

struct Effect {
    double lensKick = 0;
    double shake = 0;
    std::string cue = {};

    bool operator==(const Effect&) const = default;
};

struct Effects {
    bool enabled = false;
    double scale = 1;
    Effect onLock{.lensKick = -3};
    Effect onSwitch{.lensKick = -1.5};
    Effect onRelease{.lensKick = 2};
    Effect onBreak{.shake = 0.8};
    double kickTime = 0.4;
    double shakeTime = 0.45;
    double shakeFrequency = 14;

    bool operator==(const Effects&) const = default;
};

enum class MarkerStyle : std::uint8_t { Diamond, Dot, Ring, Brackets };

struct Markers {
    bool enabled = true;
    MarkerStyle style = MarkerStyle::Diamond;
    double size = 0.03;
    double fadeTime = 0.15;
    bool showsCandidates = false;
    double candidateScale = 0.6;

    bool operator==(const Markers&) const = default;
};

const Table& tableOf(TableTag<Transitions>);
const Table& tableOf(TableTag<Focus>);
const Table& tableOf(TableTag<Effect>);
const Table& tableOf(TableTag<Effects>);
const Table& tableOf(TableTag<Markers>);

} // namespace twoshot
