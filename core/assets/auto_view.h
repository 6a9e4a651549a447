#pragma once

#include "core/assets/priorities.h"
#include "core/settings/setting.h"

#include <string>

namespace twoshot {

struct AutoFraming {
    double viewAngle = 90;
    bool takesNearerSide = false;
    double margin = 1.2;
    double heightOffset = 50;
    double fieldOfView = 60;
    double minDistance = 250;
    double followSpeed = 5;
    double probeRadius = 12;
    double blendIn = 0.35;
    double blendOut = 0.35;
    double priority = priority::shot;

    bool operator==(const AutoFraming&) const = default;
};

/// A shot with no keys, which frames two roles of a paired action from an angle round the action's anchor.
struct AutoView {
    std::string name = {};
    AutoFraming autoView = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const AutoView&) const = default;
};

/// A shot's file that has this key holds an AutoView.
constexpr std::string_view autoViewKey = "autoView";

const Table& tableOf(TableTag<AutoFraming>);
const Table& tableOf(TableTag<AutoView>);

} // namespace twoshot
