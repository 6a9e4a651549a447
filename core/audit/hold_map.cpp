#include "core/audit/hold_map.h"

namespace twoshot {

Vec2 HoldMap::placeOf(const ShotPreview& preview) {
    return {stripFractionOf(preview.gap), std::clamp(0.5 - preview.heightDifference / (2 * greatestRise), 0.0, 1.0)};
}

ShotPreview HoldMap::posedAt(ShotPreview preview, const Vec2& place) {
    preview.gap = std::round(gapAlongStrip(place.x));
    preview.heightDifference = std::round((1 - 2 * std::clamp(place.y, 0.0, 1.0)) * greatestRise);
    return preview;
}

HoldMap::HoldMap(const PosedPair& pair, std::size_t columnCount, std::size_t rowCount) {
    for (std::size_t row = 0; row < rowCount; ++row) {
        const double down = (static_cast<double>(row) + 0.5) / static_cast<double>(rowCount);
        rows.push_back(gapStrip(reposed(pair, posedAt(pair.preview, {0, down})), columnCount));
    }
}

} // namespace twoshot
