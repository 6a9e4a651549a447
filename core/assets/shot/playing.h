#pragma once

#include "core/assets/priorities.h"
#include "core/base/easing.h"
#include "core/settings/field.h"

namespace twoshot {

constexpr double defaultShotBlendTime = 0.35;

/// How a shot takes the camera and gives it back, unless whoever plays it says otherwise.
struct ShotPlaying {
    double blendIn = defaultShotBlendTime;
    Ease curveIn = Ease::Smooth;
    double blendOut = defaultShotBlendTime;
    Ease curveOut = Ease::Smooth;
    double priority = priority::shot;

    bool operator==(const ShotPlaying&) const = default;
};

const Table& tableOf(TableTag<ShotPlaying>);

} // namespace twoshot
