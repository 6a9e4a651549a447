#pragma once

#include "core/settings/setting.h"

namespace twoshot {

struct FixedView {
    Vec3 position{-400, -500, 350};
    bool tracks = true;
    Rotation rotation{-20, 50, 0};
    Vec3 targetOffset{0, 0, 100};
    double trackingTime = 0.15;
    bool framesTarget = false;
    double framedHeight = 300;

    bool operator==(const FixedView&) const = default;
};

const Table& tableOf(TableTag<FixedView>);

} // namespace twoshot
