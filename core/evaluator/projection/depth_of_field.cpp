#include "core/evaluator/projection/depth_of_field.h"

#include <limits>

namespace twoshot {
namespace {

constexpr double sensorCentimetres = 3.6;
constexpr double unseenBlur = 0.003;

/// How far one over a depth may differ from one over the focus, at f/1.
double toleranceOf(double fieldOfView) {
    const double focalLength = sensorCentimetres / Lens(fieldOfView, 1).frustumSize().x;
    return unseenBlur / (focalLength * focalLength);
}

constexpr double endless = std::numeric_limits<double>::infinity();

} // namespace

SharpRange sharpRangeOf(const CameraPose& camera) {
    if (camera.inverseFStop <= 0) {
        return {0, endless};
    }
    const double tolerance = toleranceOf(camera.pose.fieldOfView) / camera.inverseFStop;
    const double nearness = 1 / std::max(camera.focus, nearPlane);
    return {1 / (nearness + tolerance), nearness > tolerance ? 1 / (nearness - tolerance) : endless};
}

double blurScaleOf(const CameraPose& camera) {
    return camera.inverseFStop * unseenBlur / (sensorCentimetres * toleranceOf(camera.pose.fieldOfView));
}

double focusBetween(double first, double second) {
    return 2 * first * second / (first + second);
}

double maxInverseFStopFor(double first, double second, double fieldOfView) {
    return first == second ? endless : 2 * toleranceOf(fieldOfView) / std::abs(1 / first - 1 / second);
}

} // namespace twoshot
