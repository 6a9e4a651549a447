#include "io/audit/plots.h"

namespace twoshot {

double Plot::topFor(const std::vector<FrameMetrics>& readings) const {
    double most = std::max(limit * 1.2, 0.01);
    for (const FrameMetrics& reading : readings) {
        most = std::max(most, double{reading.*figure});
    }
    const double step = std::pow(10, std::floor(std::log10(most))) / 2;
    return std::ceil(most / step) * step;
}

std::array<Plot, 3> plotsFor(const Thresholds& limits) {
    return {Plot{uiText("Plot", "Turn Rate"), &FrameMetrics::turnRate, limits.turnWarning, Unit::DegreesPerSecond},
            Plot{uiText("Plot", "Arm"), &FrameMetrics::arm, 0, Unit::Centimetres},
            Plot{uiText("Plot", "Spot Error"), &FrameMetrics::spotError, limits.offSpot, Unit::None}};
}

} // namespace twoshot
