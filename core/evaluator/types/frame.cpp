#include "core/evaluator/types/frame.h"

#include <limits>

namespace twoshot {

double spotErrorInPixels(const Frame& frame, double aspect) {
    constexpr double width = 1920;
    constexpr double unknown = std::numeric_limits<double>::infinity();
    const auto miss = [&](const std::optional<Spot>& seen, const Spot& wanted) {
        return seen ? length((*seen - wanted) * Vec2(width, width / aspect)) : unknown;
    };
    if (!frame.wanted) {
        return unknown;
    }
    const WantedSpots& wanted = *frame.wanted;
    return wanted.holdsMidpointOnly
               ? miss(frame.middleSpot, (wanted.player + wanted.target) / 2.0)
               : std::max(miss(frame.playerSpot, wanted.player), miss(frame.targetSpot, wanted.target));
}

} // namespace twoshot
