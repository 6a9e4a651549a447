#include "io/audit/plots.h"

namespace twoshot {

double Plot::topFor(const std::vector<Reading>& readings) const {
    double most = std::max(limit * 1.2, 0.01);
    for (const Reading& reading : readings) {
        most = std::max(most, double{reading.*figure});
    }
    const double step = std::pow(10, std::floor(std::log10(most))) / 2;
    return std::ceil(most / step) * step;
}

std::array<Plot, 3> plotsFor(const Thresholds& limits) {
    return {Plot{uiText("Plot", "Turn Rate"), &Reading::turnRate, limits.turnWarning, Unit::DegreesPerSecond},
            Plot{uiText("Plot", "Arm"), &Reading::arm, 0, Unit::Centimetres},
            Plot{uiText("Plot", "Spot Error"), &Reading::spotError, limits.offSpot, Unit::None}};
}

} // namespace twoshot
