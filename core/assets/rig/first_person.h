#pragma once

#include "core/assets/rig/third_person.h"

namespace twoshot {

struct FirstPerson {
    Vec3 eyeOffset{0};
    double heightSmoothing = 0.12;
    double pitchLimit = 85;
    YawMode yawMode = YawMode::FollowsCharacter;
    bool headset = false;

    bool operator==(const FirstPerson&) const = default;
};

const Table& tableOf(TableTag<FirstPerson>);

} // namespace twoshot
