#include "core/evaluator/lockon/player_in_frame.h"

#include "core/base/easing.h"
#include "core/evaluator/projection/keep_in_frame.h"

namespace twoshot {

Vec3 keptInFrame(const Vec3& player, const Lens& lens, const Spot& safeFrame) {
    if (isWithin(lens.spotOf(player), safeFrame)) {
        return player;
    }
    Spot spot = nearestSpotWithin(lens, player, Spot(1));
    for (const int axis : {0, 1}) {
        const double edge = std::max(frameEdge, safeFrame[axis]);
        spot[axis] = softClamp(spot[axis], -edge, edge, edge - safeFrame[axis]);
    }
    return normalize(lens.rayThrough(spot)) * std::max(length(player), nearPlane);
}

} // namespace twoshot
