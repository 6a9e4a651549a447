#pragma once

#include "core/editing/preset/posed_pair.h"

namespace twoshot {

/// How a preset's shot holds at each gap, along the gap strip's scale, against each difference in height.
struct HoldMap {
    /// Either way, in centimetres.
    static constexpr double greatestRise = 600;

    /// Positions are fractions of the map: x from its left edge, and y from its top.
    static Vec2 placeOf(const ShotPreview& preview);
    static ShotPreview posedAt(ShotPreview preview, const Vec2& place);

    HoldMap(const PosedPair& pair, std::size_t columnCount, std::size_t rowCount);

    /// From the top.
    std::vector<std::vector<FramingQuality>> rows;
};

} // namespace twoshot
